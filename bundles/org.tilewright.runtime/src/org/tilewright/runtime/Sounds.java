package org.tilewright.runtime;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.values.AssetPath;

/** The sounds that a game's scripts have started. */
final class Sounds {
    Speakers speakers = Speakers.SILENT;

    /** Those that never end by themselves. */
    private final List<Sound> loops = new ArrayList<>();

    /** What a script holds. */
    final class Sound {
        private final AssetPath file;
        private final boolean kept;
        private final Speakers.Voice voice;
        private double volume;
        private double pitch;

        private Sound(AssetPath file, boolean kept, Speakers.Voice voice) {
            this.file = file;
            this.kept = kept;
            this.voice = voice;
        }

        double volume() {
            return volume;
        }

        double pitch() {
            return pitch;
        }

        void adjust(double newVolume, double newPitch) {
            volume = newVolume;
            pitch = newPitch;
            voice.adjust(volume, pitch);
        }

        void stop() {
            voice.stop();
            loops.remove(this);
        }
    }

    /** @param keep whether a loop outlives the scene. Such a one that is playing already is not started again */
    Sound play(AssetPath file, boolean loop, boolean keep, double volume, double pitch) {
        Sound sound = loops.stream()
                .filter(each -> loop && keep && each.kept && each.file.equals(file))
                .findFirst()
                .orElseGet(() -> new Sound(file, keep, speakers.play(file, loop, volume, pitch)));
        sound.adjust(volume, pitch);
        if (loop && !loops.contains(sound)) {
            loops.add(sound);
        }
        return sound;
    }

    void leaveScene() {
        loops.stream().filter(each -> !each.kept).toList().forEach(Sound::stop);
    }
}

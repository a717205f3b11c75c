package org.tilewright.runtime;

import java.util.stream.Stream;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;

/** The module {@code audio}, and the handle of a sound. */
final class AudioApi {
    private static final String[] SPELLINGS = Stream.of("", "sounds/", "audio/")
            .flatMap(folder -> Stream.of(".wav", ".ogg", "").map(extension -> folder + "%s" + extension))
            .toArray(String[]::new);

    private AudioApi() {}

    static void declare(Api api) {
        Binding<Game> it = api.module("audio");
        TableType options = it.table("SoundOptions")
                .key("loop: boolean?", "Plays it until it is stopped or the scene changes.")
                .key(
                        "keep: boolean?",
                        "Lets a loop play on through changes of scene. Asking for it again does not restart it.")
                .key("volume: number?", "From 0 to 1.")
                .key("pitch: number?", "A factor on its speed, from 0.1 to 10.");
        it.function(
                "play(name: SoundName, options: SoundOptions?): Sound",
                "Plays a WAV or Ogg file. The extension, and a `sounds` or `audio` folder, may be left out.",
                "audio.play('coin', { volume = 0.5 })",
                in -> {
                    Arg given = in.at(1).options(options);
                    return api.sounds.wrap(api.game.sounds.play(
                            api.file(in.at(0), in.at(0).text(), "a WAV or Ogg file", SPELLINGS),
                            given.get("loop").flagOr(false),
                            given.get("keep").flagOr(false),
                            volume(given.get("volume")),
                            pitch(given.get("pitch"))));
                });
        api.sounds.action(
                "stop()", "Ends it.", "audio.play('coin', { loop = true }):stop()", (sound, in) -> sound.stop());
        api.sounds.field(
                "volume: number",
                "From 0 to 1.",
                "audio.play('coin').volume = 0.25",
                Sounds.Sound::volume,
                (sound, value) -> sound.adjust(volume(value), sound.pitch()));
        api.sounds.field(
                "pitch: number",
                "A factor on its speed, from 0.1 to 10.",
                "audio.play('coin').pitch = 2",
                Sounds.Sound::pitch,
                (sound, value) -> sound.adjust(sound.volume(), pitch(value)));
    }

    /** A fade that overshoots is not an error. */
    private static double volume(Arg given) {
        return Math.clamp(given.numberOr(1), 0, 1);
    }

    private static double pitch(Arg given) {
        return given.isNil() ? 1 : given.number(0.1, 10);
    }
}

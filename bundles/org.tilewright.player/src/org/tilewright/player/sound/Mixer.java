package org.tilewright.player.sound;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Assets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Speakers;

/** Plays a project's sounds. Without a device it is silent, and still reports the files that cannot be read. */
public final class Mixer implements Speakers, AutoCloseable {
    private final Assets assets;
    private final Map<AssetPath, Loaded> clips = new HashMap<>();

    /** Null once it has been asked, which is at the first sound. */
    private @Nullable Supplier<Optional<Device>> opener;

    private Optional<Device> device = Optional.empty();
    private boolean held;

    /** @param stamp the file's time and size, so that one that is saved again is read again */
    private record Loaded(List<Long> stamp, Optional<Clip> clip) {}

    Mixer(Assets assets, Supplier<Optional<Device>> opener) {
        this.assets = assets;
        this.opener = opener;
    }

    public static Mixer silent(Assets assets) {
        return new Mixer(assets, Optional::empty);
    }

    public static Mixer onDefaultDevice(Assets assets) {
        return new Mixer(assets, Device::openDefault);
    }

    @Override
    public Voice play(AssetPath file, boolean loop, double volume, double pitch) {
        Optional<Clip> clip = clipOf(file);
        Supplier<Optional<Device>> first = opener;
        opener = null;
        try {
            device = first == null ? device : first.get();
        } catch (LinkageError | IllegalStateException noLibrary) {
            device = Optional.empty();
        }
        return clip.flatMap(found -> device.map(open -> open.play(found, loop, volume, pitch)))
                .orElse(Voice.SILENT);
    }

    private Optional<Clip> clipOf(AssetPath path) {
        Path file = assets.files().fileOf(path);
        List<Long> stamp = List.of(file.toFile().lastModified(), file.toFile().length());
        Loaded known = clips.get(path);
        if (known == null || !known.stamp.equals(stamp)) {
            try {
                known = new Loaded(stamp, Optional.of(Clip.read(file)));
            } catch (ProblemException e) {
                assets.report(path, e.problem());
                known = new Loaded(stamp, Optional.empty());
            }
            clips.put(path, known);
        }
        return known.clip;
    }

    /** Holds the sounds that are playing, or lets them go on. */
    public void hold(boolean value) {
        if (held || value) {
            device.ifPresent(open -> open.hold(value));
        }
        held = value;
    }

    @Override
    public void close() {
        device.ifPresent(Device::close);
        device = Optional.empty();
    }
}

package org.tilewright.player;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.PngWriter;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.sound.Mixer;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of {@code tilewright play}, which an exported game takes as well, and playing by them. */
@NonNullByDefault({})
public final class PlayOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--headless",
            description = "With no window or sound, as fast as it can. It needs --frames or --input.")
    boolean headless;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after this many ticks, of which a second has 60.")
    Long frames;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Replay this input, and stop at its end unless --frames is given.")
    Path input;

    @Option(names = "--record", paramLabel = "FILE", description = "Write the input, for --input.")
    Path record;

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Draw the last frame. It needs a display.")
    Path screenshot;

    /** Refuses a wrong call. */
    public void check() {
        if (frames != null && frames < 0) {
            throw wrongCall("--frames must be 0 or more");
        }
        if (headless && frames == null && input == null) {
            throw wrongCall("--headless needs --frames or --input, to know when to stop");
        }
        if (screenshot != null
                && !FileNames.extension(String.valueOf(screenshot.getFileName()))
                        .equals("png")) {
            throw wrongCall("--screenshot writes a PNG, so its name must end in .png");
        }
        // Said before the run, since what was played could not be recorded again.
        if (record != null && Files.exists(record) && !isRecording(record)) {
            throw wrongCall(record + " is there already and is not a recording; give --record another name");
        }
    }

    private static boolean isRecording(Path file) {
        try {
            InputLog.read(file);
            return true;
        } catch (ProblemException other) {
            return false;
        }
    }

    /** @param setUp is given the loop before its first frame, unless there is no window */
    public void play(Game game, Consumer<GameLoop> setUp) throws ProblemException, OpenGlException {
        InputLog log = input == null ? new InputLog() : InputLog.read(input);
        long ticks = frames != null ? frames : input != null ? log.length() : Long.MAX_VALUE;
        try (Mixer mixer = headless ? Mixer.silent(game.assets()) : Mixer.onDefaultDevice(game.assets())) {
            game.connect(mixer);
            if (headless) {
                while (game.ticks() < ticks && !game.isOver()) {
                    log.tick(game);
                }
            } else {
                try (GameLoop loop = new GameLoop(game, log, input == null, mixer::hold)) {
                    setUp.accept(loop);
                    loop.run(ticks);
                }
            }
        }
        if (record != null) {
            log.write(record, game.ticks());
        }
        if (screenshot != null) {
            Pixels picture = GamePicture.screenshot(game);
            AtomicFiles.replace(screenshot, out -> PngWriter.write(picture, out));
        }
    }

    private CommandLine.ParameterException wrongCall(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }
}

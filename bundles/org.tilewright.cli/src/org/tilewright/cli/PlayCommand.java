package org.tilewright.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.PngWriter;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.GameWindow;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Run a game. The same input gives the same run.")
@NonNullByDefault({})
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROJECT or SCENE", description = "A project starts with its start scene.")
    Path place;

    @Option(names = "--headless", description = "With no window, as fast as it can. It needs --frames or --input.")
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

    @Override
    public Integer call() throws ProblemException, OpenGlException {
        checkCall();
        InputLog log = input == null ? new InputLog() : InputLog.read(input);
        long ticks = frames != null ? frames : input != null ? log.length() : Long.MAX_VALUE;
        Game game = Games.open(place, spec.commandLine());
        if (headless) {
            while (game.ticks() < ticks && !game.isOver()) {
                log.tick(game);
            }
        } else {
            new GameWindow(game).play(log, input == null, ticks, () -> {});
        }
        if (record != null) {
            log.write(record, game.ticks());
        }
        if (screenshot != null) {
            Pixels picture = new GameWindow(game).screenshot();
            AtomicFiles.replace(screenshot, out -> PngWriter.write(picture, out));
        }
        return Games.status(game, spec.commandLine());
    }

    private void checkCall() {
        if (frames != null && frames < 0) {
            throw wrongCall("--frames must be 0 or more");
        }
        if (headless && frames == null && input == null) {
            throw wrongCall("--headless needs --frames or --input, to know when to stop");
        }
        for (Path output :
                Stream.of(record, screenshot).filter(Objects::nonNull).toList()) {
            String name = String.valueOf(output.getFileName());
            if (FileKind.ofName(name).isPresent() || name.endsWith(".lua")) {
                throw wrongCall(output + " is named like a project's own file; give it another name");
            }
        }
    }

    private CommandLine.ParameterException wrongCall(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }
}

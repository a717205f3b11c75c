package org.tilewright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.format.Export;
import org.tilewright.format.Exporters;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.export.GameExport;
import org.tilewright.player.export.Os;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write a game that runs by itself, or a scene in another program's format.")
@NonNullByDefault({})
final class ExportCommand implements Callable<Integer> {
    private static final String GAME = "game";

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "A .scene file in a project, or a project for its start scene.")
    Path source;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "game, or tmx or tmj for a Tiled map.")
    String format;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "A game's folder, or a map's file, whose images go in a folder beside it.")
    Path output;

    @Option(
            names = "--os",
            paramLabel = "OS",
            description = "A game's system: linux, windows or macos. By default, this one.")
    String os;

    @Option(
            names = "--runtime",
            paramLabel = "DIR",
            description = "A Java runtime for that system, to go with the game. Without it, a game for another system "
                    + "uses the player's own Java.")
    Path runtime;

    @Override
    public Integer call() throws ProblemException {
        if (format.equalsIgnoreCase(GAME)) {
            return exportGame();
        }
        Exporters.Entry exporter = Exporters.withId(format)
                .orElseThrow(() -> wrongCall("there is no format \"" + format + "\"; choose from "
                        + Stream.concat(
                                        Stream.of(GAME),
                                        Exporters.all().stream().map(Exporters.Entry::id))
                                .collect(Collectors.joining(", "))));
        if (os != null || runtime != null) {
            throw wrongCall("--os and --runtime are only for --format game");
        }
        ProjectFiles files = ProjectFiles.around(source);
        AssetPath scene = Games.sceneAt(source, files);
        Path target = Files.isDirectory(output) ? output.resolve(scene.stem() + "." + exporter.extension()) : output;
        List<Problem> notes;
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            notes = Export.of(files, scene).run(exporter, target, progress);
        }
        return done(target, notes);
    }

    private int exportGame() throws ProblemException {
        Os system = os == null
                ? Os.here()
                : Os.named(os)
                        .orElseThrow(() ->
                                wrongCall("there is no system \"" + os + "\"; choose from linux, windows, macos"));
        ProjectFiles files = ProjectFiles.around(source);
        GameExport.Result result;
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            result = new GameExport(files.folder(), Games.sceneAt(source, files), system, Optional.ofNullable(runtime))
                    .run(output, progress);
        }
        return done(result.launcher(), result.notes());
    }

    private int done(Path written, List<Problem> notes) {
        notes.forEach(spec.commandLine().getErr()::println);
        spec.commandLine().getOut().println(written);
        return Tilewright.SUCCESS;
    }

    private CommandLine.ParameterException wrongCall(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }
}

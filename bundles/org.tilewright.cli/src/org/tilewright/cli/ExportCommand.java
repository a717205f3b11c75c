package org.tilewright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.format.Export;
import org.tilewright.format.Exporters;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write a scene in another program's format.")
@NonNullByDefault({})
final class ExportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "A .scene file in a project, or a project for its start scene.")
    Path source;

    @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "tmx or tmj for a Tiled map.")
    String format;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "The file to write. Its images go in a folder beside it.")
    Path output;

    @Override
    public Integer call() throws ProblemException {
        Exporters.Entry exporter = Exporters.withId(format)
                .orElseThrow(() -> new CommandLine.ParameterException(
                        spec.commandLine(),
                        "there is no format \"" + format + "\"; choose from "
                                + Exporters.all().stream()
                                        .map(Exporters.Entry::id)
                                        .collect(Collectors.joining(", "))));
        ProjectFiles files = ProjectFiles.around(source);
        AssetPath scene = files.pathOf(source).orElse(ProjectFiles.SETTINGS);
        if (scene.equals(ProjectFiles.SETTINGS)) {
            scene = Optional.ofNullable(files.load(scene, Project.class).getStartScene())
                    .orElseThrow(() -> new ProblemException(source, 0, "the project has no start scene; name a scene"));
        }
        Path target = Files.isDirectory(output) ? output.resolve(scene.stem() + "." + exporter.extension()) : output;
        List<Problem> notes;
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            notes = Export.of(files, scene).run(exporter, target, progress);
        }
        notes.forEach(spec.commandLine().getErr()::println);
        spec.commandLine().getOut().println(target);
        return Tilewright.SUCCESS;
    }
}

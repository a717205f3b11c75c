package org.tilewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.format.Import;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = "Import Tiled, LDtk and Aseprite files, or merge in their changes, and print each scene's path.")
@NonNullByDefault({})
final class ImportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The files to import.")
    List<Path> sources;

    @Option(names = "--into", required = true, paramLabel = "DIR", description = "The project. It is made if need be.")
    Path folder;

    @Override
    public Integer call() throws ProblemException {
        Import.Outcome outcome;
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            outcome = Import.run(sources, folder, progress);
        }
        outcome.notes().forEach(spec.commandLine().getErr()::println);
        outcome.scenes().forEach(scene -> spec.commandLine().getOut().println(folder.resolve(scene.path())));
        return Tilewright.SUCCESS;
    }
}

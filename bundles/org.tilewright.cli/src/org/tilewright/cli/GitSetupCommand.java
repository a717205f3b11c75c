package org.tilewright.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.editing.GitSetup;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "git-setup",
        description = "Have git merge a project's scenes and tilesets with Tilewright, in this clone.")
@NonNullByDefault({})
final class GitSetupCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "The project's folder, which is in a git repository.")
    Path place;

    @Override
    public Integer call() throws ProblemException {
        GitSetup.register(ProjectFiles.around(place).folder(), GitSetup.launcher());
        spec.commandLine().getOut().println("Git now merges scenes and tilesets with " + GitSetup.launcher());
        return Tilewright.SUCCESS;
    }
}

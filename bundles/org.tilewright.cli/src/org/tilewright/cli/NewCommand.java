package org.tilewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.editing.ProjectTemplate;
import org.tilewright.editing.Templates;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Make a project.")
@NonNullByDefault({})
final class NewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The project's folder. It is made if need be.")
    Path folder;

    @Option(
            names = "--template",
            paramLabel = "NAME",
            description = "What to start from: empty, starter, platformer or topdown.")
    String template = "empty";

    @Override
    public Integer call() throws ProblemException {
        List<String> names =
                Stream.of(ProjectTemplate.values()).map(ProjectTemplate::id).toList();
        if (!names.contains(template)) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(),
                    "there is no template \"" + template + "\"; choose from " + String.join(", ", names));
        }
        Templates.createProject(folder, ProjectTemplate.values()[names.indexOf(template)]);
        spec.commandLine().getOut().println(folder.resolve(ProjectFiles.SETTINGS.path()));
        return Tilewright.SUCCESS;
    }
}

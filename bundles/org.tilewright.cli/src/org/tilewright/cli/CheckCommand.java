package org.tilewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.ProjectCheck;
import org.tilewright.editing.check.Validators;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "List missing files, dead references, half-drawn terrains and other problems.")
@NonNullByDefault({})
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "The project's folder, or any file in it.")
    Path place;

    @Option(names = "--allow-warnings", description = "Exit with 0 unless there is an error.")
    boolean allowWarnings;

    @Override
    public Integer call() throws ProblemException {
        ProjectCheck check = new ProjectCheck(ProjectFiles.around(place).folder(), Validators.all());
        List<Finding> findings;
        try (TerminalProgress progress = new TerminalProgress(spec.commandLine().getErr())) {
            findings = check.update(path -> true, Map.of(), progress);
        }
        int warnings = 0;
        for (Finding finding : findings) {
            Problem problem = finding.problem();
            boolean mild = finding.severity() == Finding.Severity.WARNING;
            warnings += mild ? 1 : 0;
            spec.commandLine()
                    .getErr()
                    .println(
                            new Problem(problem.file(), problem.line(), (mild ? "warning: " : "") + problem.message()));
        }
        int errors = findings.size() - warnings;
        spec.commandLine()
                .getOut()
                .println("Files: " + check.fileCount() + ", errors: " + errors + ", warnings: " + warnings);
        return errors == 0 && (warnings == 0 || allowWarnings) ? Tilewright.SUCCESS : Tilewright.BAD_FILES;
    }
}

package org.tilewright.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.values.ProblemException;
import org.tilewright.plugins.PluginFolder;
import org.tilewright.render.OpenGlException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. The launcher calls this with the arguments, and exits with the result. */
@Command(
        name = "tilewright",
        customSynopsis = {"tilewright [PROJECT or FILE]", "       tilewright COMMAND [OPTIONS]"},
        description = "An IDE for 2D games. With no command, it opens the IDE.",
        commandListHeading = "%nCommands:%n",
        optionListHeading = "%nOptions:%n",
        footer = {
            "",
            "Exit status: 0 success, 1 a problem in your files, 2 a wrong call.",
            "TILEWRIGHT_HOME moves the workspace, plugins and caches."
        })
public final class Tilewright implements ToIntFunction<String[]> {
    static final int SUCCESS = 0;
    static final int BAD_FILES = 1;
    static final int WRONG_CALL = 2;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Override
    public int applyAsInt(String[] arguments) {
        return run(
                new PrintWriter(System.out, true, System.out.charset()),
                new PrintWriter(System.err, true, System.err.charset()),
                arguments);
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        // Setting the model up takes as long as reading the arguments does, so the two go side by side.
        CompletableFuture<?> model =
                CompletableFuture.supplyAsync(() -> ModelPackage.eINSTANCE, task -> new Thread(task).start());
        CommandLine line = new CommandLine(new Tilewright());
        commandsFor(arguments).forEach(line::addSubcommand);
        line.setExpandAtFiles(false)
                .setExecutionStrategy(parsed -> {
                    if (parsed.hasSubcommand()
                            && !parsed.subcommand().commandSpec().name().equals(PluginCommand.NAME)) {
                        PluginFolder.ofUser()
                                .broken()
                                .forEach(plugin -> err.println("tilewright: " + plugin.complaint()));
                    }
                    model.join();
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((failure, given) -> wrongCall(failure))
                .setExecutionExceptionHandler((failure, failed, parsed) -> failed(failure, err));
        line.getCommandSpec().versionProvider(() -> {
            Version version = FrameworkUtil.getBundle(Tilewright.class).getVersion();
            return new String[] {
                "Tilewright " + version.getMajor() + "." + version.getMinor() + "." + version.getMicro()
            };
        });
        return line.execute(arguments);
    }

    /** Picocli takes a while over each command's options, so it gets only those that the call can need. */
    private static List<Object> commandsFor(String[] arguments) {
        if (List.of(arguments).equals(List.of("--version"))) {
            return List.of();
        }
        List<Object> all = List.of(
                new NewCommand(),
                new ImportCommand(),
                new RenderCommand(),
                new ScriptCommand(),
                new PlayCommand(),
                new ExportCommand(),
                new CheckCommand(),
                new DiffCommand(),
                new MergeCommand(),
                new GitSetupCommand(),
                new CompleteCommand(),
                new PluginCommand());
        for (Object command : all) {
            if (arguments.length > 0
                    && command.getClass().getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return all;
    }

    private static int wrongCall(CommandLine.ParameterException failure) {
        CommandLine line = failure.getCommandLine();
        String name = line.getCommandSpec().qualifiedName();
        String message = failure instanceof CommandLine.UnmatchedArgumentException unknown
                        && line.getParent() == null
                        && !unknown.isUnknownOption()
                ? "\"" + unknown.getUnmatched().getFirst() + "\" is neither a command nor a project or file to open"
                : failure.getMessage();
        line.getErr().println(name + ": " + message);
        line.getErr().println("Try '" + name + " --help'.");
        return WRONG_CALL;
    }

    private static int failed(Exception failure, PrintWriter err) throws Exception {
        switch (failure) {
            case ProblemException known -> err.println(known.problem());
            case DamagedCellsException known -> err.println(known.problem());
            case OpenGlException known -> err.println("tilewright: OpenGL is not available: " + known.getMessage());
            case InvalidPathException known ->
                err.println("tilewright: this system, in its present locale, cannot name the file " + known.getInput());
            default -> throw failure;
        }
        return BAD_FILES;
    }
}

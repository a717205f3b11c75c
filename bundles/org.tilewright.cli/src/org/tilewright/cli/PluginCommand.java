package org.tilewright.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.values.ProblemException;
import org.tilewright.plugins.Plugin;
import org.tilewright.plugins.PluginBuild;
import org.tilewright.plugins.PluginFolder;
import org.tilewright.plugins.PluginTemplate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = PluginCommand.NAME,
        description = "Make, build and install plugins.",
        synopsisSubcommandLabel = "COMMAND")
@NonNullByDefault({})
final class PluginCommand {
    static final String NAME = "plugin";

    @Spec
    CommandSpec spec;

    @Command(name = "new", description = "Write a plugin project.")
    void create(
            @Parameters(paramLabel = "DIR", description = "A new or empty folder.") Path folder,
            @Option(names = "--id", paramLabel = "ID", description = "Such as com.example.traps (default: from DIR).")
                    String id)
            throws ProblemException {
        if (id != null && !PluginTemplate.isId(id)) {
            throw new CommandLine.ParameterException(
                    spec.subcommands().get("new"),
                    "--id must do as a Java package of your own, such as com.example.traps");
        }
        PluginTemplate.create(folder, id == null ? PluginTemplate.idFor(folder) : id);
        out().println(folder.resolve("plugin.xml"));
    }

    @Command(name = "build", description = "Compile a plugin project into a jar.")
    void build(@Parameters(paramLabel = "DIR", description = "The project's folder.") Path folder)
            throws ProblemException {
        out().println(built(folder));
    }

    @Command(name = "add", description = "Install a plugin for this user, or replace it. It can do all that you can.")
    void add(@Parameters(paramLabel = "JAR", description = "A jar, or a plugin project to build first.") Path given)
            throws ProblemException {
        out().println(lineOf(PluginFolder.ofUser().add(Files.isDirectory(given) ? built(given) : given)));
    }

    @Command(name = "list", description = "Show the installed plugins, and why any does not work.")
    int list() {
        List<Plugin> all = PluginFolder.ofUser().list();
        all.forEach(plugin -> out().println(lineOf(plugin)));
        return all.stream().allMatch(Plugin::works) ? Tilewright.SUCCESS : Tilewright.BAD_FILES;
    }

    @Command(name = "remove", description = "Uninstall a plugin. Scenes keep its components.")
    void remove(@Parameters(paramLabel = "ID", description = "As the list shows it.") String id)
            throws ProblemException {
        PluginFolder folder = PluginFolder.ofUser();
        List<Plugin> found =
                folder.list().stream().filter(plugin -> plugin.id().equals(id)).toList();
        if (found.isEmpty()) {
            throw new ProblemException(
                    folder.folder(), 0, "there is no plugin " + id + "; 'tilewright plugin list' shows them");
        }
        for (Plugin plugin : found) {
            folder.remove(plugin);
        }
    }

    private Path built(Path project) throws ProblemException {
        return PluginBuild.run(
                project, PluginFolder.ofUser(), spec.commandLine().getErr());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private static String lineOf(Plugin plugin) {
        String note = !plugin.works()
                ? "does not work: " + plugin.fault()
                : plugin.ideOnly() ? "in the IDE only, not in commands or games" : "";
        return (plugin.id() + " " + plugin.version()).strip() + (note.isEmpty() ? "" : " (" + note + ")");
    }
}

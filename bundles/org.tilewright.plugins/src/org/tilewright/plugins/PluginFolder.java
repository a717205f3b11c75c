package org.tilewright.plugins;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** The user's plugins: a folder of jars, which each start of Tilewright loads. Nothing is ever taken from a project. */
public record PluginFolder(Path folder) {
    public static PluginFolder ofUser() {
        return new PluginFolder(Path.of(System.getProperty("tilewright.home", ""), "plugins"));
    }

    private List<Path> files() {
        File[] files = folder.toFile().listFiles(file -> file.getName().endsWith(".jar"));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }

    /**
     * Those that do not work. Where each is loaded and resolved, as is usual, this reads no jar, so every command can
     * afford it.
     */
    public List<Plugin> broken() {
        boolean well = files().stream()
                .allMatch(file -> Installation.loaded(FileNames.stem(file))
                        .filter(bundle -> Installation.isResolved(bundle)
                                && bundle.adapt(File.class).length()
                                        == file.toFile().length())
                        .isPresent());
        return well
                ? List.of()
                : list().stream().filter(plugin -> !plugin.works()).toList();
    }

    public List<Plugin> list() {
        List<Plugin> all = new ArrayList<>();
        List<PluginJar> jars = read(all::add);
        for (PluginJar jar : jars) {
            all.add(describe(jar, jars));
        }
        all.sort(Comparator.comparing(Plugin::id));
        return all;
    }

    private List<PluginJar> read(Consumer<Plugin> unreadable) {
        List<PluginJar> jars = new ArrayList<>();
        for (Path file : files()) {
            try {
                jars.add(PluginJar.read(file, file));
            } catch (ProblemException e) {
                unreadable.accept(new Plugin(
                        FileNames.stem(file), "", "", file, e.problem().message(), false));
            }
        }
        return jars;
    }

    private static Plugin describe(PluginJar jar, List<PluginJar> all) {
        Needs needs = Needs.of(
                jar, all.stream().filter(other -> !other.id().equals(jar.id())).toList());
        PluginJar first = all.stream()
                .filter(other -> other.id().equals(jar.id()))
                .findFirst()
                .orElse(jar);
        String fault = "";
        if (Installation.bundles().containsKey(jar.id())) {
            fault = "Tilewright has a bundle of that name itself";
        } else if (first != jar) {
            fault = first.file().getFileName() + " is the same plugin, and is used instead";
        } else if (!needs.missing().isEmpty()) {
            fault = "it needs " + String.join(" and ", needs.missing());
        }
        Plugin plugin = pluginOf(jar, jar.file(), fault, needs.ide());
        boolean clashes = plugin.works()
                && !needs.ide()
                && plugin.isLoaded()
                && Installation.loaded(jar.id())
                        .filter(Installation::isResolved)
                        .isEmpty();
        return clashes
                ? pluginOf(
                        jar,
                        jar.file(),
                        "what it needs was missing at the start, or clashes with another version",
                        false)
                : plugin;
    }

    private static Plugin pluginOf(PluginJar jar, Path file, String fault, boolean ideOnly) {
        return new Plugin(
                jar.id(),
                jar.revision().getVersion().toString(),
                jar.headers().getOrDefault("Bundle-Name", ""),
                file,
                fault,
                ideOnly);
    }

    /** Installs a jar in place of any earlier version. One that could not work is refused, and nothing changes. */
    public Plugin add(Path file) throws ProblemException {
        PluginJar jar = PluginJar.read(file, file);
        List<PluginJar> present = read(unreadable -> {});
        Plugin plugin = describe(
                jar,
                present.stream().filter(other -> !other.id().equals(jar.id())).toList());
        if (!plugin.works()) {
            throw new ProblemException(file, 0, "not added, since " + plugin.fault());
        }
        Path place = folder.resolve(jar.id() + ".jar");
        AtomicFiles.replace(place, out -> Files.copy(file, out));
        for (PluginJar earlier : present) {
            if (earlier.id().equals(jar.id()) && !earlier.file().equals(place)) {
                delete(earlier.file());
            }
        }
        return pluginOf(jar, place, "", plugin.ideOnly());
    }

    public void remove(Plugin plugin) throws ProblemException {
        delete(plugin.file());
    }

    private static void delete(Path file) throws ProblemException {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw new ProblemException(file, e);
        }
    }

    /** The jars that a build may compile against, by their ids. */
    Map<String, Path> jars() {
        return read(unreadable -> {}).stream()
                .collect(Collectors.toMap(PluginJar::id, PluginJar::file, (one, other) -> one));
    }
}

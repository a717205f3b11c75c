package org.tilewright.player.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.resource.Namespace;
import org.tilewright.model.values.ProblemException;

/** Copies the part of the running product that a game needs: the launcher, the player and its bundles, and plugins. */
final class Engine {
    private static final String BUNDLE_LIST = "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";

    /** A plugin that extends one of these has a part in a game. */
    private static final Pattern GAME_POINTS = Pattern.compile(
            "org\\.tilewright\\.(model|render|runtime)\\..*|org\\.eclipse\\.emf\\.ecore\\.(generated|dynamic)_package");

    private Engine() {}

    /** Gives a note for each plugin that cannot be part of a game. */
    static List<String> copy(Path to, Os os, Copier copier) throws IOException {
        String installed = System.getProperty("tilewright.install");
        if (installed == null) {
            throw new ProblemException(to, 0, "games are exported from an installed Tilewright, which this is not");
        }
        Path install = Path.of(installed);
        Bundle player = FrameworkUtil.getBundle(Engine.class);
        Set<Bundle> bundles = new TreeSet<>(Comparator.comparing(Bundle::getSymbolicName));
        gather(player, bundles);
        List<String> notes = new ArrayList<>();
        for (Bundle plugin : plugins(player)) {
            Set<Bundle> needed = new HashSet<>();
            gather(plugin, needed);
            if (needed.stream().anyMatch(each -> each.getSymbolicName().equals("org.eclipse.swt"))) {
                notes.add("the plugin " + plugin.getSymbolicName() + " needs the IDE, so the game goes without it");
            } else {
                bundles.addAll(needed);
            }
        }
        StringBuilder list = new StringBuilder();
        for (Bundle bundle : bundles) {
            File file = bundle.adapt(File.class);
            String place = "plugins/" + bundle.getSymbolicName() + (file.isDirectory() ? "" : ".jar");
            copier.copy(
                    file.toPath(),
                    to.resolve(place),
                    path -> !path.toString().contains("natives-")
                            || path.toString().contains(os.natives));
            // The launcher keeps its cache until this list changes, so it has a checksum as well.
            list.append(String.join(
                            ",",
                            bundle.getSymbolicName(),
                            bundle.getVersion().toString(),
                            place,
                            String.valueOf(file.isFile() ? Arrays.hashCode(Files.readAllBytes(file.toPath())) : 0)))
                    .append('\n');
        }
        Files.createDirectories(to.resolve(BUNDLE_LIST).getParent());
        Files.writeString(to.resolve(BUNDLE_LIST), list);
        try (DirectoryStream<Path> launcher =
                Files.newDirectoryStream(install.resolve("plugins"), "org.tilewright.launcher_*.jar")) {
            Files.copy(launcher.iterator().next(), to.resolve("launcher.jar"));
        }
        for (String name : List.of("framework.jar", "LICENSE", "THIRD-PARTY.md")) {
            Files.copy(install.resolve(name), to.resolve(name));
        }
        return notes;
    }

    private static List<Bundle> plugins(Bundle player) {
        Set<String> names = Stream.of(RegistryFactory.getRegistry().getExtensionPoints())
                .filter(point ->
                        GAME_POINTS.matcher(point.getUniqueIdentifier()).matches())
                .flatMap(point -> Stream.of(point.getExtensions()))
                .map(extension -> extension.getContributor().getName())
                .filter(name -> !name.startsWith("org.eclipse."))
                .collect(Collectors.toSet());
        // The player may not have been started, but the registry always has.
        return Stream.of(FrameworkUtil.getBundle(RegistryFactory.class)
                        .getBundleContext()
                        .getBundles())
                .filter(bundle -> bundle != player && names.contains(bundle.getSymbolicName()))
                .toList();
    }

    /** A bundle and all that it cannot do without, the framework aside. */
    private static void gather(Bundle bundle, Set<Bundle> found) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        if (bundle.getBundleId() != 0 && wiring != null && found.add(bundle)) {
            for (BundleWire wire : wiring.getRequiredWires(null)) {
                String resolution =
                        wire.getRequirement().getDirectives().get(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE);
                if (resolution == null || resolution.equals(Namespace.RESOLUTION_MANDATORY)) {
                    gather(wire.getProvider().getBundle(), found);
                }
            }
        }
    }
}

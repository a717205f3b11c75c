package org.tilewright.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/**
 * The jars in the user's plugins folder. Each launch runs copies of them, so they can be replaced or removed at any
 * time. One that cannot be loaded is passed over here, and the command or the IDE says why.
 */
record UserPlugins(List<Path> jars) {
    static final UserPlugins NONE = new UserPlugins(List.of());
    /** Of sets of plugins. An earlier one's state may still be in use by an IDE that is open. */
    private static final int STATES_KEPT = 12;

    record Found(String id, Version version, Path jar) {}

    static UserPlugins in(Places places) {
        File[] files = places.home().resolve("plugins").toFile().listFiles();
        List<Path> jars = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().endsWith(".jar")) {
                jars.add(file.toPath());
            }
        }
        Collections.sort(jars);
        return new UserPlugins(jars);
    }

    /** The folder for what one kind of launch derives from the product and these very jars. */
    Path state(Places places, String kind) throws IOException {
        if (jars.isEmpty()) {
            return places.cache().resolve(kind);
        }
        List<Object> stamps = new ArrayList<>();
        for (Path jar : jars) {
            stamps.addAll(
                    List.of(jar.toString(), jar.toFile().length(), jar.toFile().lastModified()));
        }
        String prefix = kind.concat("-");
        Path state = places.cache().resolve(prefix.concat(Integer.toHexString(stamps.hashCode())));
        if (!Files.exists(state)) {
            try (Stream<Path> others = Files.list(places.cache())) {
                others.map(Path::toFile)
                        .filter(other -> other.getName().startsWith(prefix))
                        .sorted(Comparator.comparingLong(File::lastModified).reversed())
                        .skip(STATES_KEPT)
                        .toList()
                        .forEach(Places::deleteQuietly);
            }
        }
        return state;
    }

    /** The first bundle of each name, unless the product has one of that name. */
    List<Found> loadable(Places places) throws IOException {
        Set<String> taken = new HashSet<>(places.bundles().keySet());
        return jars.stream()
                .flatMap(jar -> read(jar).stream())
                .filter(found -> taken.add(found.id()))
                .toList();
    }

    private static Optional<Found> read(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Attributes headers = Objects.requireNonNullElseGet(file.getManifest(), Manifest::new)
                    .getMainAttributes();
            Version version = Version.parseVersion(headers.getValue("Bundle-Version"));
            return Optional.ofNullable(headers.getValue("Bundle-SymbolicName"))
                    .map(name -> name.replaceFirst(";.*", "").strip())
                    .filter(id -> id.matches("[\\w.-]+"))
                    .map(id -> new Found(id, version, jar));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}

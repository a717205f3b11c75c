package org.tilewright.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The folders that a launch uses.
 *
 * @param install the product, which is only ever read
 * @param home all per-user state
 * @param cache what is derived from this very build of the product, under the home
 */
record Places(Path install, Path home, Path cache) {
    static final String BUNDLE_LIST = "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";

    static Places of(Path given) throws IOException {
        Path install = given.toRealPath();
        Path home = findHome().toAbsolutePath().normalize();
        Path builds = home.resolve("cache")
                .resolve(Integer.toHexString(install.toString().hashCode()));
        // Every build gives our bundles new versions, which the list holds.
        Path cache =
                builds.resolve(Integer.toHexString(Arrays.hashCode(Files.readAllBytes(install.resolve(BUNDLE_LIST)))));
        if (!Files.isDirectory(cache)) {
            Files.createDirectories(cache);
            for (File build : Objects.requireNonNull(builds.toFile().listFiles())) {
                if (!build.equals(cache.toFile())) {
                    deleteQuietly(build);
                }
            }
        }
        return new Places(install, home, cache);
    }

    private static Path findHome() {
        Path user = Path.of(System.getProperty("user.home"));
        String os = System.getProperty("os.name", "");
        return variable("TILEWRIGHT_HOME").orElseGet(() -> {
            if (os.startsWith("Windows")) {
                return variable("LOCALAPPDATA").orElse(user).resolve("Tilewright");
            }
            Path own = variable("HOME").orElse(user);
            return os.startsWith("Mac")
                    ? own.resolve("Library/Application Support/Tilewright")
                    : variable("XDG_DATA_HOME")
                            .orElse(own.resolve(".local/share"))
                            .resolve("tilewright");
        });
    }

    private static Optional<Path> variable(String name) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
    }

    /** Each installed bundle's location, by its symbolic name. */
    Map<String, Path> bundles() throws IOException {
        Map<String, Path> bundles = new TreeMap<>();
        for (String line : Files.readAllLines(install.resolve(BUNDLE_LIST))) {
            if (!line.startsWith("#")) {
                String[] fields = line.split(",");
                bundles.put(fields[0], install.resolve(fields[2]));
            }
        }
        return bundles;
    }

    /** Gives a finished cache its name, unless another process has just done the same. */
    static void publish(Path staging, Path cache) throws IOException {
        if (!staging.toFile().renameTo(cache.toFile())) {
            deleteQuietly(staging.toFile());
            if (!Files.isDirectory(cache)) {
                throw new IOException("cannot make " + cache);
            }
        }
    }

    /** Removes a cache. What cannot be removed only takes up room. */
    static void deleteQuietly(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (File child : children == null ? new File[0] : children) {
            deleteQuietly(child);
        }
        file.delete();
    }
}

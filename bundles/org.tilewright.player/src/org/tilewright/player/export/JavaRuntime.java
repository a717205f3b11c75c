package org.tilewright.player.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.tilewright.model.values.ProblemException;

/** Makes the Java runtime that goes with a game. */
final class JavaRuntime {
    private static final int OLDEST = 21;
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.management,java.xml,jdk.unsupported";

    /** What only a compiler or a reader needs. */
    private static final Set<Path> FOR_DEVELOPERS = Stream.of(
                    "jmods", "include", "man", "demo", "lib/src.zip", "lib/ct.sym")
            .map(Path::of)
            .collect(Collectors.toSet());

    private JavaRuntime() {}

    /** The home of the runtime in a folder that the user has named, if that will run the game on a system. */
    static Path homeIn(Path folder, Os os) throws IOException {
        Path home = Files.isDirectory(folder.resolve("Contents/Home")) ? folder.resolve("Contents/Home") : folder;
        if (!Files.isRegularFile(home.resolve("release"))) {
            throw new ProblemException(folder, 0, "this is not a Java runtime: it has no file named release");
        }
        Properties release = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
            release.load(in);
        }
        String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
        if (Integer.parseInt("0" + version.replaceFirst("^(\\d{0,4}).*", "$1")) < OLDEST) {
            throw new ProblemException(
                    folder, 0, "this is Java " + version + ", and a game needs " + OLDEST + " or newer");
        }
        if (!Files.isRegularFile(home.resolve(os == Os.WINDOWS ? "bin/java.exe" : "bin/java"))
                || !release.getProperty("OS_NAME", os.releaseName).contains(os.releaseName)) {
            throw new ProblemException(folder, 0, "this Java runtime is not for " + os);
        }
        return home;
    }

    static void copy(Path home, Path to, Copier copier) throws IOException {
        copier.copy(home, to, path -> !FOR_DEVELOPERS.contains(path));
    }

    /** Trims the Java that this runs on. One without jlink is a runtime already, and is copied. */
    static void trimOwn(Path to, Copier copier) throws IOException {
        Path home = Path.of(System.getProperty("java.home"));
        Path jlink = home.resolve(Os.here() == Os.WINDOWS ? "bin/jlink.exe" : "bin/jlink");
        if (!Files.isExecutable(jlink)) {
            copy(home, to, copier);
            return;
        }
        Path log = to.resolveSibling("jlink.log");
        Process process = new ProcessBuilder(
                        jlink.toString(),
                        "--add-modules",
                        MODULES,
                        "--no-header-files",
                        "--no-man-pages",
                        "--compress",
                        "zip-6",
                        "--output",
                        to.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                if (copier.monitor().isCanceled()) {
                    throw new OperationCanceledException();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new OperationCanceledException();
        } finally {
            process.destroyForcibly().onExit().join();
        }
        if (process.exitValue() != 0) {
            throw new ProblemException(
                    jlink,
                    0,
                    "Java could not be trimmed, so name a runtime to copy: "
                            + new String(Files.readAllBytes(log), Charset.defaultCharset())
                                    .strip()
                                    .lines()
                                    .findFirst()
                                    .orElse(""));
        }
        Files.delete(log);
    }
}

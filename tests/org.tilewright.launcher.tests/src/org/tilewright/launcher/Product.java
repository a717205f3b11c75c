package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.tilewright.fixtures.Checkout;

/** Runs the built product's script as real processes, with all their state and output in one folder. */
final class Product {
    static final Path PRODUCTS = Checkout.resolve("product/target/products");
    static final Path LINUX = PRODUCTS.resolve("tilewright/linux/gtk/x86_64");

    private final Path script;
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    /** How a process ended. */
    record Result(int status, String out, String err) {}

    /** A process that has been started. */
    record Running(Process process, Path out, Path err) {
        /** The limit only ends a test that hangs. */
        Result finish() throws IOException, InterruptedException {
            try {
                assertThat(process.waitFor(3, TimeUnit.MINUTES))
                        .as("the command ends")
                        .isTrue();
                return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    Product(Path script, Path folder) {
        this.script = script;
        this.folder = folder;
        environment.put("TILEWRIGHT_HOME", folder.resolve("per user").toString());
        environment.put("TILEWRIGHT_JAVA_HOME", System.getProperty("java.home"));
        // Java announces these on standard error.
        environment.keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    }

    Product(Path folder) {
        this(LINUX.resolve("tilewright"), folder);
    }

    /** The variables that later processes get, to change. */
    Map<String, String> environment() {
        return environment;
    }

    Running start(String... arguments) throws IOException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(script.toString()), Stream.of(arguments))
                .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Running(
                builder.directory(folder.toFile())
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start(),
                out,
                err);
    }

    Result run(String... arguments) throws IOException, InterruptedException {
        return start(arguments).finish();
    }
}

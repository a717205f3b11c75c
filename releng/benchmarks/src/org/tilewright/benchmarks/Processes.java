package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs other programs to their end. */
final class Processes {
    private Processes() {}

    /** Returns the lines of standard output. Standard error is shown only if the program fails. */
    static List<String> run(ProcessBuilder program) throws IOException, InterruptedException {
        Path errors = Files.createTempFile("benchmark", ".log");
        try {
            Process process = program.redirectError(errors.toFile()).start();
            List<String> lines = process.inputReader().lines().toList();
            if (process.waitFor() != 0) {
                throw new IOException(String.join(" ", program.command()) + " failed:\n" + Files.readString(errors));
            }
            return lines;
        } finally {
            Files.delete(errors);
        }
    }

    static ProcessBuilder of(Object... words) {
        return new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
    }
}

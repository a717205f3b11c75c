package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;

/** Tiled's own renderer. A test that calls it is skipped, with a word, where it is not installed. */
final class Rasterizer {
    private static final String PROGRAM = "tmxrasterizer";

    private Rasterizer() {}

    static Pixels draw(Path map) throws IOException, InterruptedException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, PROGRAM))),
                "install Tiled to compare exported maps with its " + PROGRAM);
        Path picture = map.resolveSibling("tiled.png");
        Path log = map.resolveSibling("tiled.log");
        ProcessBuilder builder = new ProcessBuilder(PROGRAM, "--no-smoothing", map.toString(), picture.toString());
        builder.environment()
                .putAll(Map.of(
                        "QT_QPA_PLATFORM", "offscreen", "HOME", map.getParent().toString()));
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        assertThat(process.waitFor()).as(Files.readString(log)).isZero();
        return ImageFiles.read(picture);
    }
}

package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The harness that times Tiled and Godot, if there is one. Without it, there are no figures. */
record Peers(Optional<Path> harness, Path maps) {
    private static final int WINDOW_RUNS = 3;

    /** The harness's rows, by its names for its cases. */
    record Figures(Map<String, List<List<String>>> rows) {
        /** The wall time, in milliseconds. */
        OptionalDouble of(String name) {
            return median(name, 2);
        }

        /** The most memory that the process had held by then, in megabytes. */
        OptionalDouble peakOf(String name) {
            return median(name, 4);
        }

        private OptionalDouble median(String name, int column) {
            if (rows.isEmpty()) {
                return OptionalDouble.empty();
            }
            List<List<String>> runs = Objects.requireNonNull(rows.get(name), () -> "the harness did not time " + name);
            return OptionalDouble.of(new Samples(runs.stream()
                            .map(run -> Double.valueOf(run.get(column)))
                            .toList())
                    .median());
        }
    }

    /** The harness's own map, so that both sides get the same one. */
    Optional<Path> map(int size) throws IOException, InterruptedException {
        Path file = maps.resolve("map_" + size + "_zlib.tmx");
        if (harness.isPresent() && !Files.exists(file)) {
            Processes.run(Processes.of(harness.get().resolve("make_maps.py"), maps, "--size", size));
        }
        return harness.map(folder -> file);
    }

    /** The cases without a window whose names match a pattern. */
    Figures headless(String pattern) throws IOException, InterruptedException {
        if (harness.isEmpty()) {
            return parse(List.of());
        }
        List<String> lines = Processes.run(Processes.of(harness.get().resolve("peers.sh"), maps, pattern));
        return parse(lines.subList(1, lines.size()));
    }

    /** Tiled's window, on a display of its own that is the size of ours. */
    Figures window(int size, String mode) throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>();
        for (int i = 0; harness.isPresent() && i < WINDOW_RUNS; i++) {
            ProcessBuilder program = Processes.of(
                    "xvfb-run",
                    "-a",
                    "-s",
                    "-screen 0 1920x1080x24",
                    harness.get().resolve("tiled_gui.py"),
                    map(size).orElseThrow(),
                    mode);
            program.environment().remove("XAUTHORITY");
            lines.addAll(Processes.run(program));
        }
        return parse(lines);
    }

    /** Has tmxrasterizer draw a map at full size, and says whether it did. */
    boolean rasterize(Path map, Path picture) throws IOException, InterruptedException {
        if (harness.isPresent()) {
            ProcessBuilder program = Processes.of("tmxrasterizer", map, picture);
            program.environment().put("QT_QPA_PLATFORM", "offscreen");
            Processes.run(program);
        }
        return harness.isPresent();
    }

    private static Figures parse(List<String> lines) {
        return new Figures(
                lines.stream().map(line -> List.of(line.split("\t"))).collect(Collectors.groupingBy(List::getFirst)));
    }
}

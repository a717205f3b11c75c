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

    /** Wall times, by the harness's names for its cases. */
    record Figures(Map<String, List<Double>> millis) {
        OptionalDouble of(String name) {
            if (millis.isEmpty()) {
                return OptionalDouble.empty();
            }
            List<Double> runs = Objects.requireNonNull(millis.get(name), () -> "the harness did not time " + name);
            return OptionalDouble.of(new Samples(runs).median());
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

    private static Figures parse(List<String> lines) {
        return new Figures(lines.stream()
                .map(line -> line.split("\t"))
                .collect(Collectors.groupingBy(
                        columns -> columns[0],
                        Collectors.mapping(columns -> Double.valueOf(columns[2]), Collectors.toList()))));
    }
}

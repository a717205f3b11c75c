package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The command line, timed as whole processes. */
final class CommandCases {
    private static final double SECOND = 1000;

    private CommandCases() {}

    static List<Row> small(Rig rig) throws Exception {
        Path map = rig.map(16);
        Path scene = rig.sceneOf(map);
        Peers.Figures tiled = rig.peers().headless("^load_save_16_");
        Samples overhead =
                Samples.of(3 * Samples.PROCESSES, i -> time(rig.run("--version")) - time(rig.tilewright("--version")));
        return List.of(
                Row.of("`--version`", median(() -> rig.tilewright("--version"))).under(SECOND),
                Row.of("`new`", median(() -> rig.tilewright("new", rig.fresh(""))))
                        .under(SECOND),
                Row.of("`import`, 16 x 16", importing(rig, 16))
                        .beside("Tiled", tiled.of("load_save_16_zlib"))
                        .under(SECOND),
                Row.of("`render`, 16 x 16", median(() -> rig.tilewright("render", scene, "-o", rig.fresh(".png"))))
                        .under(SECOND),
                Row.of("What `./run` adds when nothing changed", overhead.median())
                        .under(200));
    }

    static List<Row> importing(Rig rig) throws Exception {
        Peers.Figures tiled = rig.peers().headless("^load_save_(1024|2048)_zlib");
        double large = importing(rig, 2048);
        return List.of(
                Row.of("`import`, 1024 x 1024", importing(rig, 1024)).beside("Tiled", tiled.of("load_save_1024_zlib")),
                Row.of("`import`, 2048 x 2048", large).beating("Tiled", tiled.of("load_save_2048_zlib"), 2),
                Row.of("`import`, 4096 x 4096", importing(rig, 4096)).within(4.5, "2048 x 2048", large));
    }

    private static double importing(Rig rig, int size) throws Exception {
        return importing(rig, rig.map(size));
    }

    static double importing(Rig rig, Path map) throws Exception {
        return median(() -> rig.tilewright("import", map, "--into", rig.fresh("")));
    }

    static List<Row> rendering(Rig rig) throws Exception {
        Path scene = rig.sceneOf(rig.map(512));
        Peers.Figures tiled = rig.peers().headless("^render_full_512");
        double millis = median(() -> rig.tilewright("render", scene, "-o", rig.fresh(".png")));
        Path ours = rig.fresh(".png");
        Path theirs = rig.fresh(".png");
        Processes.run(rig.tilewright("render", scene, "-o", ours));
        Row size = Row.ofMegabytes("The size of that PNG", megabytes(ours));
        return List.of(
                Row.of("`render`, 512 x 512 at full size", millis)
                        .beating("tmxrasterizer", tiled.of("render_full_512"), 2),
                rig.peers().rasterize(rig.map(512), theirs)
                        ? size.within(1.25, "tmxrasterizer", megabytes(theirs))
                        : size);
    }

    private static double megabytes(Path file) throws IOException {
        return Files.size(file) / (1024.0 * 1024);
    }

    static double median(Supplier<ProcessBuilder> command) throws Exception {
        return Samples.of(Samples.PROCESSES, i -> time(command.get())).median();
    }

    private static double time(ProcessBuilder command) throws Exception {
        return Samples.time(() -> Processes.run(command));
    }
}

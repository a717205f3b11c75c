package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.tilewright.model.files.ProjectFiles;

/** The memory that maps keep, and how time and memory grow with the work. */
final class SizeCases {
    /** What a program keeps with a map this small counts as its own. */
    private static final int SMALL = 256;

    private static final int USUAL = 1024;

    /** The side of a map with ten times the usual cells. */
    private static final int TENFOLD = 3238;

    /** The same, once the small map's cells are taken from both. */
    private static final int TENFOLD_NET = 3146;

    private SizeCases() {}

    /** The harness gives only Tiled's peak, so that is what ours is set beside. */
    static List<Row> keeping(Rig rig) throws Exception {
        Row row = Row.ofMegabytes(
                "Memory that a 2048 x 2048 map keeps, all in view",
                kept(rig, rig.map(2048)) - kept(rig, rig.map(SMALL)));
        OptionalDouble large = rig.peers().window(2048, "fit").peakOf("gui_open_fit_2048");
        OptionalDouble small = rig.peers().window(SMALL, "fit").peakOf("gui_open_fit_" + SMALL);
        return List.of(
                large.isEmpty() ? row : row.within(0.25, "Tiled's peak", large.getAsDouble() - small.orElseThrow()));
    }

    static List<Row> growing(Rig rig) throws Exception {
        GeneratedMaps maps = rig.generated();
        double own = kept(rig, maps.cave(SMALL));
        return List.of(
                Row.ofMegabytes("Memory that ten times the cells keep", kept(rig, maps.cave(TENFOLD_NET)) - own)
                        .within(10, "1024 x 1024", kept(rig, maps.cave(USUAL)) - own),
                Row.of("`import` of ten times the cells", CommandCases.importing(rig, maps.cave(TENFOLD)))
                        .within(10, "1024 x 1024", CommandCases.importing(rig, maps.cave(USUAL))),
                Row.of("`check` of 50,000 sprites", checking(rig, 50_000)).within(10, "5,000", checking(rig, 5_000)));
    }

    private static double kept(Rig rig, Path map) throws Exception {
        try (Ide ide = rig.launch(rig.sceneOf(map))) {
            ide.awaitAftermath();
            return ide.megabytes();
        }
    }

    private static double checking(Rig rig, int sprites) throws Exception {
        Path project = ProjectFiles.around(
                        Crowds.scatter(rig.sceneOf(rig.generated().cave(512)), sprites))
                .folder();
        return CommandCases.median(() -> rig.tilewright("check", project));
    }
}

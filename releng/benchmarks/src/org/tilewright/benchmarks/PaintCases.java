package org.tilewright.benchmarks;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The paint tools and the palette, timed from the input to pixels on the screen. */
final class PaintCases {
    private static final int CELL = 16;
    /** One frame of a 60 Hz display, in milliseconds. */
    private static final double FRAME = 1000 / 60.0;

    private PaintCases() {}

    /** Each fill is the first of its process, as the peer's is. */
    static List<Row> filling(Rig rig) throws Exception {
        Path small = rig.sceneOf(rig.map(256));
        rig.addScene(small, rig.generated().empty(2048), "blank");
        Peers.Figures tiled = rig.peers().window(2048, "fill");
        List<Double> previews = new ArrayList<>();
        List<Double> commits = new ArrayList<>();
        List<Double> undos = new ArrayList<>();
        for (int i = 0; i < Samples.PROCESSES; i++) {
            try (Ide ide = rig.launch(small)) {
                Screen screen = ide.screen();
                ide.chooseScene("blank");
                ide.press(KeyEvent.VK_ENTER);
                ide.showActualSize();
                ide.takeTool(KeyEvent.VK_G);
                previews.add(ide.step(Ide.PATCH, () -> screen.move(Ide.MIDDLE)));
                // The commit looks just as its preview did, so a zoom right behind it shows when it is done.
                commits.add(ide.step(Ide.PATCH, () -> {
                    screen.click();
                    screen.wheelDown();
                }));
                screen.move(Ide.OUTSIDE);
                ide.press(KeyEvent.VK_CONTROL, KeyEvent.VK_0);
                undos.add(ide.stepByKeys(KeyEvent.VK_CONTROL, KeyEvent.VK_Z));
                if (Screen.isColoured(screen.patch(Ide.PATCH))) {
                    throw new IllegalStateException("undo left tiles behind");
                }
            }
        }
        return List.of(
                Row.of("Fill 2048 x 2048, from hover to its preview", new Samples(previews).median())
                        .beating("Tiled", tiled.of("gui_fill_preview_2048"), 10),
                Row.of("Commit that fill", new Samples(commits).median())
                        .beside("Tiled", tiled.of("gui_fill_commit_2048")),
                Row.of("Undo that fill", new Samples(undos).median())
                        .beating("Tiled", tiled.of("gui_fill_undo_2048"), 4));
    }

    static List<Row> dabbing(Rig rig) throws Exception {
        return List.of(Row.of("A brush dab on 8192 x 8192", dab(rig, 8192)).within(Row.SAME, "64 x 64", dab(rig, 64)));
    }

    /** A dab looks just as its preview did, so the time runs until the brush shows on another cell. */
    private static double dab(Rig rig, int size) throws Exception {
        try (Ide ide = rig.launch(rig.sceneOf(rig.generated().cave(size)))) {
            Screen screen = ide.screen();
            ide.showActualSize();
            ide.takeTool(KeyEvent.VK_B);
            screen.move(Ide.MIDDLE);
            return Samples.of(ViewCases.STEPS, i -> {
                        Point next = new Point(Ide.PATCH.x + i % 5 * 6 * CELL, Ide.PATCH.y + i / 5 * 6 * CELL);
                        return ide.step(next, () -> {
                            screen.click();
                            screen.move(next);
                        });
                    })
                    .median();
        }
    }

    static List<Row> scrollingThePalette(Rig rig) throws Exception {
        try (Ide ide = rig.launch(rig.sceneOf(rig.generated().onSheet(128, 125)))) {
            Screen screen = ide.screen();
            Point tile = screen.redTile();
            screen.move(new Point(tile.x + 4 * CELL, tile.y + 2 * CELL));
            Samples steps = Samples.of(ViewCases.STEPS, i -> ide.step(tile, screen::wheelDown));
            return List.of(
                    Row.of("Scroll a palette of 16,000 tiles", steps.median()).under(FRAME),
                    Row.of("The slowest of those steps", steps.worst()));
        }
    }
}

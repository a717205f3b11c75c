package org.tilewright.benchmarks;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;

/** Opening scenes and looking at them in the IDE, timed from the input to pixels on the screen. */
final class ViewCases {
    static final int STEPS = 15;
    static final int LAUNCHES = 3;

    private ViewCases() {}

    static List<Row> launching(Rig rig) throws Exception {
        Path small = rig.sceneOf(rig.map(256));
        Peers.Figures tiled = rig.peers().window(256, "view");
        BareWorkbench bare = rig.bareWorkbench();
        // Its first start fills its caches.
        new Ide(bare.command()).close();
        List<Double> theirs = new ArrayList<>();
        // By turns, since the machine's speed drifts by more than they differ.
        double ours = Samples.of(2 * Samples.PROCESSES - 1, i -> {
                    theirs.add(launchMillis(new Ide(bare.command())));
                    return launchMillis(rig.launch(small));
                })
                .median();
        return List.of(
                Row.of("Launch to a painted 256 x 256 scene", ours)
                        .beating("a bare workbench", OptionalDouble.of(new Samples(theirs).median()), 1),
                Row.of("The same, beside Tiled", ours).beside("Tiled", tiled.of("gui_open_view_256")));
    }

    private static double launchMillis(Ide launched) throws Exception {
        try (launched) {
            return launched.launchMillis();
        }
    }

    static List<Row> repainting(Rig rig) throws Exception {
        Path small = rig.sceneOf(rig.map(256));
        rig.addScene(small, rig.generated().empty(64), "blank");
        Path large = rig.addScene(small, rig.map(2048), "large");
        Peers.Figures fit = rig.peers().window(2048, "fit");
        Peers.Figures view = rig.peers().window(2048, "view");
        OptionalDouble tiledStart = rig.peers().window(256, "view").of("gui_open_view_256");
        OptionalDouble tiledOpen = tiledStart.stream()
                .map(start -> fit.of("gui_open_fit_2048").orElseThrow() - start)
                .findFirst();
        List<Double> coldZooms = new ArrayList<>();
        Samples opens = Samples.of(LAUNCHES, i -> {
            try (Ide ide = rig.launch(small)) {
                double millis = openLarge(ide);
                ide.stepByKeys(KeyEvent.VK_CONTROL, KeyEvent.VK_MINUS);
                coldZooms.add(ide.stepByKeys(KeyEvent.VK_CONTROL, KeyEvent.VK_MINUS));
                return millis;
            }
        });
        try (Ide ide = rig.launch(large)) {
            Row whole = Row.of("Repaint, whole 2048 x 2048 map", repaintWhole(ide));
            ide.showActualSize();
            return List.of(
                    Row.of("Open 2048 x 2048 in the running IDE, to its first frame", opens.median())
                            .beating("Tiled", tiledOpen, 5),
                    whole.beating("Tiled", fit.of("gui_zoom_fit_2048"), 50),
                    Row.of("The same, the first time at a level of detail", new Samples(coldZooms).median())
                            .beside("Tiled", fit.of("gui_zoom_fit_2048")),
                    Row.of("Repaint at 100%", repaintClose(ide)).beating("Tiled", view.of("gui_zoom_view_2048"), 1),
                    Row.of("Pan at 100%", pan(ide)).beside("Tiled", view.of("gui_pan_view_2048")));
        }
    }

    /** An empty scene is in front beforehand, so the first tiles on the screen are the large one's. */
    private static double openLarge(Ide ide) throws Exception {
        ide.chooseScene("blank");
        ide.press(KeyEvent.VK_ENTER);
        ide.chooseScene("large");
        ide.screen().await(Ide.PATCH, patch -> !Screen.isColoured(patch));
        return Samples.time(() -> {
            ide.screen().press(KeyEvent.VK_ENTER);
            ide.screen().await(Ide.PATCH, Screen::isColoured);
        });
    }

    static List<Row> sorting(Rig rig) throws Exception {
        double[] plain = repaintBothWays(rig, false);
        double[] sorted = repaintBothWays(rig, true);
        return List.of(
                Row.of("Repaint Y-sorted 400 x 400, whole map", sorted[0]).within(2, "unsorted", plain[0]),
                Row.of("Repaint Y-sorted 400 x 400 at 100%", sorted[1]).within(2, "unsorted", plain[1]));
    }

    private static double[] repaintBothWays(Rig rig, boolean sorted) throws Exception {
        Path scene = rig.sceneOf(rig.map(400));
        ProjectFiles files = ProjectFiles.around(scene);
        DocumentResource resource = files.load(files.pathOf(scene).orElseThrow());
        ((Scene) resource.document()).getRoot().setSortByY(sorted);
        resource.write();
        try (Ide ide = rig.launch(scene)) {
            double whole = repaintWhole(ide);
            ide.showActualSize();
            return new double[] {whole, repaintClose(ide)};
        }
    }

    /** Zooms a step in, and times framing the whole map again. */
    private static double repaintWhole(Ide ide) throws Exception {
        return afterZoomingIn(ide, KeyEvent.VK_HOME);
    }

    /** Zooms a step in, and times the step back to 100%. */
    private static double repaintClose(Ide ide) throws Exception {
        return afterZoomingIn(ide, KeyEvent.VK_CONTROL, KeyEvent.VK_MINUS);
    }

    private static double afterZoomingIn(Ide ide, int... keys) throws Exception {
        return Samples.of(STEPS, i -> {
                    ide.stepByKeys(KeyEvent.VK_CONTROL, KeyEvent.VK_EQUALS);
                    return ide.stepByKeys(keys);
                })
                .median();
    }

    private static double pan(Ide ide) throws Exception {
        Screen screen = ide.screen();
        screen.move(Ide.MIDDLE);
        screen.holdMiddleButton(true);
        Samples pans = Samples.of(
                STEPS,
                i -> ide.step(Ide.PATCH, () -> screen.move(new Point(Ide.MIDDLE.x, Ide.MIDDLE.y + (i + 1) % 2 * 64))));
        screen.holdMiddleButton(false);
        return pans.median();
    }
}

package org.tilewright.benchmarks;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;

/** The longest pause of the UI thread in very large scenes, during an action and all that follows from it. */
final class PauseCases {
    private static final double LIMIT = 100;
    private static final Point TILES_TAB = new Point(1458, 58);

    private final String subject;
    private final Ide ide;
    private final Pings pings;
    private final List<Row> rows = new ArrayList<>();

    private PauseCases(String subject, Ide ide, Pings pings) {
        this.subject = subject;
        this.ide = ide;
        this.pings = pings;
    }

    static List<Row> amongSprites(Rig rig) throws Exception {
        return measure(
                rig,
                "50,000 sprites",
                Crowds.scatter(rig.sceneOf(rig.generated().cave(512)), 50_000),
                true);
    }

    static List<Row> onAHugeMap(Rig rig) throws Exception {
        return measure(rig, "8192 x 8192", rig.sceneOf(rig.generated().cave(8192)), false);
    }

    private static List<Row> measure(Rig rig, String subject, Path scene, boolean sprites) throws Exception {
        try (Ide ide = rig.launch(scene);
                Pings pings = new Pings()) {
            ide.awaitAftermath();
            PauseCases cases = new PauseCases(subject, ide, pings);
            cases.watch("pan with all in view", cases::pan);
            cases.watch("zoom out and in", cases::zoom);
            ide.showActualSize();
            cases.watch("pan at 100%", cases::pan);

            ide.takeTool(KeyEvent.VK_B);
            cases.watch("paint a stroke", cases::drag);
            cases.save(scene);
            cases.watch("undo that stroke", cases::undo);
            if (sprites) {
                ide.press(KeyEvent.VK_1);
                cases.watch("pick and drag a sprite", cases::drag);
                cases.watch("undo that drag", cases::undo);
                // Picking brought the Inspector to the front, where the next launch would find it.
                ide.screen().move(TILES_TAB);
                ide.screen().click();
            }
            return cases.rows;
        }
    }

    private void watch(String action, Samples.Work work) throws Exception {
        double longest = pings.longestDuring(() -> {
            work.run();
            Thread.sleep(Ide.AFTERMATH);
        });

        ide.settle();
        rows.add(Row.of("Longest pause, " + subject + ": " + action, longest).under(LIMIT));
    }

    private void pan() throws Exception {
        ide.screen().move(Ide.MIDDLE);
        ide.screen().holdMiddleButton(true);
        sweep();
        ide.screen().move(Ide.MIDDLE);
        ide.screen().holdMiddleButton(false);
    }

    private void zoom() throws InterruptedException {
        for (int i = 0; i < 12; i++) {
            ide.screen().press(KeyEvent.VK_CONTROL, i < 3 ? KeyEvent.VK_MINUS : KeyEvent.VK_EQUALS);
            Thread.sleep(300);
        }
    }

    private void drag() throws Exception {
        ide.screen().move(Ide.MIDDLE);
        ide.screen().holdLeftButton(true);
        sweep();
        ide.screen().holdLeftButton(false);
    }

    private void sweep() throws InterruptedException {
        for (int i = 1; i <= 10; i++) {
            Thread.sleep(100);
            ide.screen().move(new Point(Ide.MIDDLE.x + 12 * i, Ide.MIDDLE.y + 6 * i));
        }
    }

    private void undo() {
        ide.screen().press(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
    }

    private void save(Path scene) throws Exception {
        FileTime before = Files.getLastModifiedTime(scene);
        watch("save", () -> {
            ide.screen().press(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
            for (int tenths = 0; Files.getLastModifiedTime(scene).equals(before); tenths++) {
                if (tenths == 600) {
                    throw new TimeoutException("the stroke was not saved");
                }
                Thread.sleep(100);
            }
        });
    }
}

package org.tilewright.benchmarks;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A running IDE in its default layout, seen only through the screen. */
final class Ide implements AutoCloseable {
    /** The middle of the scene editor. */
    static final Point MIDDLE = new Point(882, 493);
    /** The part of the scene that is watched, clear of the pointer and of dialogs. */
    static final Point PATCH = new Point(657, 290);
    /** On the status line. */
    static final Point OUTSIDE = new Point(100, 1065);
    /** Long enough for the minimap, the validators and the journal to start. */
    static final Duration AFTERMATH = Duration.ofMillis(2500);

    /** Longer than the pause after which the minimap is drawn. */
    private static final Duration QUIET = Duration.ofMillis(300);
    /** What the system's clock for a process counts in. */
    private static final Duration TICK = Duration.ofMillis(10);

    private final Screen screen = new Screen();
    private final Process process;
    private final double launchMillis;

    /** Returns once the editor shows tiles and the IDE has come to rest. */
    Ide(ProcessBuilder command) throws Exception {
        screen.move(OUTSIDE);
        screen.await(PATCH, patch -> !Screen.isColoured(patch));
        process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectErrorStream(true)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        launchMillis = Samples.time(() -> screen.await(PATCH, Screen::isColoured));
        settle();
    }

    Screen screen() {
        return screen;
    }

    /** From the start of the process to tiles on the screen. */
    double launchMillis() {
        return launchMillis;
    }

    /** Waits until the process has stopped working. */
    void settle() throws InterruptedException {
        Duration before;
        do {
            before = cpuTime();
            Thread.sleep(QUIET);
        } while (cpuTime().minus(before).compareTo(TICK) > 0);
    }

    /** Also waits for the work that starts only after a pause. */
    void awaitAftermath() throws InterruptedException {
        Thread.sleep(AFTERMATH);
        settle();
    }

    double megabytes() throws IOException, InterruptedException {
        return Footprint.of(process.pid());
    }

    private Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow(() -> new IllegalStateException("the IDE has ended"));
    }

    /** The time from an input, given to an IDE at rest, to the first change of a patch of the screen. */
    double step(Point watched, Runnable input) throws Exception {
        settle();
        int[] before = screen.patch(watched);
        return Samples.time(() -> {
            input.run();
            screen.await(watched, patch -> !Arrays.equals(patch, before));
        });
    }

    double stepByKeys(int... keys) throws Exception {
        return step(PATCH, () -> screen.press(keys));
    }

    /** Presses keys together, and waits for whatever they do. */
    void press(int... keys) throws InterruptedException {
        screen.press(keys);
        settle();
    }

    /** Chooses a scene in Open Asset, up to the Enter that opens it. Its name has only letters. */
    void chooseScene(String name) throws InterruptedException {
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_P);
        name.chars().forEach(letter -> screen.press(KeyEvent.getExtendedKeyCodeForChar(letter)));
        settle();
    }

    /** Shows the scene at 100%, without the grid, as the peer's harness has it. */
    void showActualSize() throws InterruptedException {
        press(KeyEvent.VK_G);
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_0);
    }

    /** Takes a tile from the palette, and the tile tool that has a key. */
    void takeTool(int key) throws InterruptedException {
        screen.move(screen.redTile());
        screen.click();
        screen.move(OUTSIDE);
        settle();
        press(key);
    }

    /** Saves and quits as a user would, since a start after a crash is a different one. */
    @Override
    public void close() throws InterruptedException, TimeoutException {
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
        screen.press(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
        if (!process.waitFor(1, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new TimeoutException("the IDE did not quit");
        }
    }
}

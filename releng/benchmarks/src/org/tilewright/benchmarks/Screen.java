package org.tilewright.benchmarks;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The display's pixels, mouse and keyboard. It is 1920 by 1080. */
final class Screen {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    /** Where the palette is. */
    private static final Rectangle RIGHT = new Rectangle(1422, 267, 490, 360);

    private static final int Z_PIXMAP = 2;
    /** Of the pixels in an XImage. */
    private static final int DATA_OFFSET = 16;

    private final Robot robot;
    private final NativeLibrary xlib = NativeLibrary.getInstance("X11");
    private final Pointer display = xlib.getFunction("XOpenDisplay").invokePointer(new Object[] {null});
    private final long root = xlib.getFunction("XDefaultRootWindow").invokeLong(new Object[] {display});

    Screen() throws AWTException {

        robot = new Robot();
    }

    /** The 32 by 8 pixels to the right of and below a point. */
    int[] patch(Point at) {
        return pixels(new Rectangle(at.x, at.y, 32, 8));
    }

    /** As the peers' harness reads them. The robot's capture would take much of a core from what is being timed. */
    private int[] pixels(Rectangle area) {
        Pointer image = xlib.getFunction("XGetImage")
                .invokePointer(new Object[] {display, root, area.x, area.y, area.width, area.height, -1L, Z_PIXMAP});
        int[] rgb = image.getPointer(DATA_OFFSET).getIntArray(0, area.width * area.height);
        xlib.getFunction("XDestroyImage").invokeInt(new Object[] {image});
        return rgb;
    }

    /** The desktop, the window and an empty layer are all grey. */
    static boolean isColoured(int[] patch) {
        return IntStream.of(patch)
                        .filter(rgb -> Math.max(
                                        Math.abs((rgb >> 16 & 0xFF) - (rgb & 0xFF)),
                                        Math.abs((rgb >> 8 & 0xFF) - (rgb & 0xFF)))
                                > 20)
                        .count()
                > patch.length / 8;
    }

    /** Looks every millisecond, and less often once that is a small part of the wait. */
    void await(Point at, Predicate<int[]> wanted) throws TimeoutException {
        long start = System.nanoTime();
        while (!wanted.test(patch(at))) {
            long waited = System.nanoTime() - start;
            if (waited > PATIENCE.toNanos()) {
                throw new TimeoutException("the screen did not change at " + at);
            }
            LockSupport.parkNanos(Math.max(1_000_000, waited / 200));
        }
    }

    /** A point on the palette's first red tile, which may be under the tint of a collider. */
    Point redTile() {
        int[] area = pixels(RIGHT);
        int side = 4;
        IntPredicate red = i -> (area[i] >> 16 & 0xFF) > (area[i] >> 8 & 0xFF) + 15
                && Math.abs((area[i] >> 8 & 0xFF) - (area[i] & 0xFF)) < 20;
        int corner = IntStream.range(0, area.length - side * RIGHT.width)
                .filter(i ->
                        IntStream.range(0, side * side).allMatch(j -> red.test(i + j / side * RIGHT.width + j % side)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the palette shows no red tile"));
        return new Point(RIGHT.x + corner % RIGHT.width + side / 2, RIGHT.y + corner / RIGHT.width + side / 2);
    }

    void move(Point to) {
        robot.mouseMove(to.x, to.y);
    }

    void click() {
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    void holdLeftButton(boolean down) {
        hold(InputEvent.BUTTON1_DOWN_MASK, down);
    }

    void holdMiddleButton(boolean down) {
        hold(InputEvent.BUTTON2_DOWN_MASK, down);
    }

    private void hold(int button, boolean down) {
        if (down) {
            robot.mousePress(button);
        } else {
            robot.mouseRelease(button);
        }
    }

    void wheelDown() {
        robot.mouseWheel(1);
    }

    /** Presses keys together. */
    void press(int... keys) {
        IntStream.of(keys).forEach(robot::keyPress);
        IntStream.range(0, keys.length).forEach(i -> robot.keyRelease(keys[keys.length - 1 - i]));
    }
}

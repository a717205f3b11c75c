package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.tilewright.model.values.Rgba;

/** The real mouse, keyboard and screen, through xdotool, and waiting for what they cause. Places are on the display. */
final class Desk {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private Desk() {}

    /** Something to check, which throws while it does not hold. */
    interface Check {
        void run() throws Exception;
    }

    static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    /** Asks the UI thread, until it has an answer. */
    static <T> T get(Callable<T> question) {
        long end = Display.getCurrent() == null ? System.nanoTime() + PATIENCE_NANOS : 0;
        while (true) {
            try {
                return ask(question).get(PATIENCE_NANOS, TimeUnit.NANOSECONDS);
            } catch (ExecutionException | TimeoutException | InterruptedException e) {
                if (System.nanoTime() > end) {
                    throw new AssertionError(
                            e instanceof TimeoutException ? "the IDE hangs at " + doing() : e.getMessage(), e);
                }
                pause(20);
            }
        }
    }

    /** Where the UI thread is now. */
    static String doing() {
        return Arrays.toString(display().getThread().getStackTrace());
    }

    private static <T> Future<T> ask(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        if (Display.getCurrent() == null) {
            display().asyncExec(task);
        } else {
            task.run();
        }
        return task;
    }

    /** Waits until a check passes on the UI thread. */
    static void until(Check check) {
        get(() -> {
            check.run();
            return true;
        });
    }

    static void pause(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** Returns once the window has had the events, so that the next are not taken with them. */
    static void xdotool(Object... words) {
        send(words);
        for (int i = 0; i < 3; i++) {
            pause(10);
            get(() -> true);
        }
    }

    /** Chooses a file in the system's dialog, which is opening. The UI thread may answer nothing until that closes. */
    static void chooseFile(String title, Path file) {
        send("search", "--sync", "--onlyvisible", "--name", "^" + title + "$", "windowactivate", "--sync");
        send("sleep", 0.5, "key", "ctrl+l", "sleep", 0.5, "key", "ctrl+a", "type", "--delay", 20, file);
        send("sleep", 0.7, "key", "Return");
    }

    static void send(Object... words) {
        List<String> command = Stream.concat(
                        Stream.of("timeout", "20", "xdotool"),
                        Arrays.stream(words).map(String::valueOf))
                .toList();
        try {
            assertThat(new ProcessBuilder(command).start().onExit().join().exitValue())
                    .as("%s", command)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void press(String... keys) {
        Arrays.stream(keys).forEach(key -> xdotool("key", key));
    }

    static void type(String text) {
        xdotool("type", "--delay", 8, "--", text);
    }

    static void holding(String key, Runnable action) {
        xdotool("keydown", key);
        try {
            action.run();
        } finally {
            xdotool("keyup", key);
        }
    }

    static void hover(Point at) {
        xdotool("mousemove", at.x, at.y);
    }

    static void click(Point at) {
        click(at, 1);
    }

    static void click(Point at, int button) {
        hover(at);
        xdotool("click", button);
    }

    static void doubleClick(Point at) {
        hover(at);
        xdotool("click", "--repeat", 2, "--delay", 40, 1);
    }

    /** In one jump, as the fastest hand would. */
    static void drag(Point from, Point to, int button) {
        hover(from);
        xdotool("mousedown", button);
        hover(to);
        xdotool("mouseup", button);
    }

    /** In steps, as drag and drop needs. */
    static void dragAndDrop(Point from, Point to) {
        hover(from);
        // SWT holds the UI thread after the press, until the pointer moves or half a second has passed.
        xdotool("mousedown", 1, "sleep", 0.05, "mousemove", from.x + 12, from.y);
        hover(new Point(from.x + 24, from.y));
        pause(200);
        hover(new Point(to.x + 4, to.y));
        hover(new Point(to.x + 2, to.y));
        hover(to);
        pause(200);
        xdotool("mouseup", 1);
    }

    /** The colour on the screen, as opaque ARGB. Call it on the UI thread. */
    static int pixelAt(Point at) {
        ImageData data = grab(new Rectangle(at.x, at.y, 1, 1));
        RGB color = data.palette.getRGB(data.getPixel(0, 0));
        return new Rgba(color.red, color.green, color.blue, 255).argb();
    }

    static ImageData grab(Rectangle area) {
        GC screen = new GC(display());
        Image image = new Image(display(), area.width, area.height);
        screen.copyArea(image, area.x, area.y);
        screen.dispose();
        ImageData data = image.getImageData();
        image.dispose();
        return data;
    }
}

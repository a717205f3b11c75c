package org.tilewright.benchmarks;

import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;

/**
 * Finds pauses of the active window's UI thread from outside, as a window manager does: it sends {@code _NET_WM_PING},
 * which the toolkit answers only between two events.
 */
final class Pings implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(120);
    private static final Duration BETWEEN = Duration.ofMillis(3);
    private static final int CLIENT_MESSAGE = 33;
    private static final long SUBSTRUCTURE_NOTIFY = 1L << 19;

    // The size of an XEvent, and the places of a client message's fields in it.
    private static final int EVENT_BYTES = 192;
    private static final int WINDOW = 32;
    private static final int MESSAGE_TYPE = 40;
    private static final int FORMAT = 48;
    private static final int DATA = 56;

    private final NativeLibrary xlib = NativeLibrary.getInstance("X11");
    private final Pointer display = xlib.getFunction("XOpenDisplay").invokePointer(new Object[] {null});
    private final long pingAtom = call("XInternAtom", display, "_NET_WM_PING", 0);
    private final Memory ping = new Memory(EVENT_BYTES);
    private final Memory answer = new Memory(EVENT_BYTES);
    private final long window;

    Pings() throws IOException, InterruptedException {
        window = Long.parseLong(
                Processes.run(Processes.of("xdotool", "getactivewindow")).getFirst());
        call("XSelectInput", display, call("XDefaultRootWindow", display), SUBSTRUCTURE_NOTIFY);
        ping.clear();
        ping.setInt(0, CLIENT_MESSAGE);
        ping.setLong(WINDOW, window);
        ping.setLong(MESSAGE_TYPE, call("XInternAtom", display, "WM_PROTOCOLS", 0));
        ping.setInt(FORMAT, Integer.SIZE);
        ping.write(DATA, new long[] {pingAtom, 0, window}, 0, 3);
    }

    /** The longest wait for an answer, in milliseconds, while another thread does something. */
    double longestDuring(Samples.Work work) throws Exception {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            work.run();
            return true;
        });
        Thread.ofPlatform().daemon().start(task);
        double longest = 0;
        do {
            longest = Math.max(longest, Samples.time(this::ask));
            Thread.sleep(BETWEEN);
        } while (!task.isDone());
        task.get();
        return longest;
    }

    private void ask() throws TimeoutException {
        long start = System.nanoTime();
        call("XSendEvent", display, window, 0, 0L, ping);
        while ((int) call("XCheckTypedEvent", display, CLIENT_MESSAGE, answer) == 0
                || answer.getLong(DATA) != pingAtom) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new TimeoutException("the window does not answer");
            }
            LockSupport.parkNanos(500_000);
        }
    }

    private long call(String function, Object... arguments) {
        return xlib.getFunction(function).invokeLong(arguments);
    }

    @Override
    public void close() {
        call("XCloseDisplay", display);
    }
}

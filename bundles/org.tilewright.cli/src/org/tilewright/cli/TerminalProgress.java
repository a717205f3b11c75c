package org.tilewright.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Shows a percentage on one line of a terminal, once work has gone on for a while. Elsewhere it prints nothing. */
@NonNullByDefault({})
final class TerminalProgress extends NullProgressMonitor implements AutoCloseable {
    private static final long FIRST_NANOS = TimeUnit.MILLISECONDS.toNanos(700);
    private static final long EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final PrintWriter err;
    /** The launch script says whether standard error is a terminal, which Java cannot ask. */
    private final boolean terminal = Boolean.getBoolean("tilewright.terminal");

    private long nextNanos = System.nanoTime() + FIRST_NANOS;
    private String task = "";
    private int total = 1;
    private long done;
    private int shownLength;

    TerminalProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void beginTask(String name, int totalWork) {
        task = name;
        total = Math.max(1, totalWork);
    }

    @Override
    public void worked(int work) {
        done += work;
        if (terminal && System.nanoTime() - nextNanos >= 0) {
            nextNanos = System.nanoTime() + EVERY_NANOS;
            String line = task + " " + Math.min(100, 100 * done / total) + "%";
            shownLength = line.length();
            err.append('\r').append(line).flush();
        }
    }

    @Override
    public void close() {
        if (shownLength > 0) {
            err.append('\r').append(" ".repeat(shownLength)).append('\r').flush();
        }
    }
}

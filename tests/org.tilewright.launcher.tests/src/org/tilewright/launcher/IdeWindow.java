package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The built product's IDE as a process of its own, driven from outside through xdotool. */
record IdeWindow(Product.Running running) implements AutoCloseable {
    /** The project must have a name. A tooltip's window has the product's alone. */
    private static final String MAIN = " - Tilewright";

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(90);

    /** Tries until something holds. */
    static void until(String what, Callable<Boolean> condition) throws Exception {
        for (long end = System.nanoTime() + PATIENCE_NANOS; !condition.call(); Thread.sleep(200)) {
            assertThat(System.nanoTime()).as("waiting for " + what).isLessThan(end);
        }
    }

    private static String xdotool(String... words) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("timeout", "10", "xdotool"), Stream.of(words))
                        .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return out;
    }

    private Optional<String> find(String title) throws Exception {
        return xdotool(
                        "search",
                        "--all",
                        "--onlyvisible",
                        "--pid",
                        String.valueOf(running.process().pid()),
                        "--name",
                        title + " *$")
                .lines()
                .findFirst();
    }

    /** Waits for the window whose title ends so, and presses a key in it. */
    void press(String title, String key) throws Exception {
        List<String> found = new ArrayList<>();
        // A search comes back empty if any window goes while it runs.
        until(title, () -> found.addAll(find(title).stream().toList()));
        xdotool("windowactivate", "--sync", found.getFirst(), "sleep", "0.4", "key", key);
    }

    void answer(String title, String key) throws Exception {
        press(title, key);
        until(title + " to close", () -> find(title).isEmpty());
    }

    /** The key does nothing until the scene has opened. */
    void addNode() throws Exception {
        until("the scene", () -> {
            press(MAIN, "ctrl+shift+a");
            Thread.sleep(1000);
            return find("Add Node").isPresent();
        });
        answer("Add Node", "Return");
    }

    void save() throws Exception {
        press(MAIN, "ctrl+s");
    }

    /** Kills it, with no chance to clean up. */
    @Override
    public void close() {
        running.process().destroyForcibly().onExit().join();
    }

    /** Drags with a button between two places, in pixels from the middle of the screen, which the window fills. */
    void drag(int button, int fromX, int fromY, int toX, int toY) throws Exception {
        xdotool("mousemove --polar 0 0 mousemove_relative -- %d %d sleep 0.1 mousedown %d sleep 0.1"
                .formatted(fromX, fromY, button)
                .split(" "));
        xdotool("mousemove_relative -- %d %d sleep 0.1 mouseup %d"
                .formatted(toX - fromX, toY - fromY, button)
                .split(" "));
    }
}

package org.tilewright.editing.paint;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** A plugin's tool. If that fails, the user is told why and nothing is covered. */
final class GuardedTool implements PaintTool {
    private final String name;
    private final Callable<PaintTool> maker;
    private final Consumer<String> messages;
    private boolean fromCorner;

    GuardedTool(String name, Callable<PaintTool> maker, Consumer<String> messages) {
        this.name = name;
        this.maker = maker;
        this.messages = messages;
    }

    @Override
    public CellSet cover(Drag drag) {
        try {
            PaintTool tool = maker.call();
            fromCorner = tool.repeatsFromCorner();
            return Objects.requireNonNull(tool.cover(drag), "it returned null");
        } catch (TooManyCells refused) {
            throw refused;
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            messages.accept(name + " failed: " + e);
            return new CellSet();
        }
    }

    @Override
    public boolean repeatsFromCorner() {
        return fromCorner;
    }
}

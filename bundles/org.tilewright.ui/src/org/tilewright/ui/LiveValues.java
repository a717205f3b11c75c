package org.tilewright.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.swt.widgets.Display;

/** Lets an editor ask a debugger what a name holds, without either knowing the other. */
public final class LiveValues {
    private static final int PATIENCE_SECONDS = 2;

    private volatile Optional<Function<String, CompletableFuture<Optional<String>>>> source = Optional.empty();

    LiveValues() {}

    /** The source is asked on the UI thread. There is none while no Lua is stopped. */
    public void setSource(Optional<Function<String, CompletableFuture<Optional<String>>>> value) {
        source = value;
    }

    /** Waits for the answer, so it is not for the UI thread. */
    public Optional<String> valueOf(String lua) {
        return source.flatMap(asked -> Display.getDefault()
                .syncCall(() -> asked.apply(lua))
                .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join());
    }
}

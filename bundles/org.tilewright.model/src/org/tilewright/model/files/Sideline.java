package org.tilewright.model.files;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.tilewright.model.values.ProblemException;

/** Work on a user's files that goes on in a thread of its own, beside the caller's. */
public final class Sideline<T> {
    private final CompletableFuture<T> outcome = new CompletableFuture<>();

    /** The work itself. */
    public interface Work<T> {
        T run() throws ProblemException;
    }

    public Sideline(Work<T> work) {
        outcome.completeAsync(
                () -> {
                    try {
                        return work.run();
                    } catch (ProblemException e) {
                        throw new CompletionException(e);
                    }
                },
                Thread.ofPlatform().daemon()::start);
    }

    /** Waits for the work, and throws whatever it did. */
    public T result() throws ProblemException {
        try {
            return outcome.join();
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case ProblemException problem -> throw problem;
                case RuntimeException fault -> throw fault;
                case Error fault -> throw fault;
                case null, default -> throw e;
            }
        }
    }
}

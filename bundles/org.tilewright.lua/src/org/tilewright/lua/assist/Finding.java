package org.tilewright.lua.assist;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.lua.syntax.Span;
import org.tilewright.model.values.Problem;

/**
 * Something wrong in a script.
 *
 * @param error whether it will fail when it is run, and is not merely likely to be a slip
 * @param line counts from 1
 */
public record Finding(Span span, int line, boolean error, String message, Optional<Fix> fix) {
    /** A change that mends it. */
    public record Fix(String label, Edit edit) {}

    /** For a terminal. The message of one that is no error begins with "warning: ". */
    public Problem toProblem(Path file) {
        return new Problem(file, line, (error ? "" : "warning: ") + message);
    }
}

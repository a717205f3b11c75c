package org.tilewright.lua.assist;

import java.util.Optional;
import org.tilewright.lua.syntax.Span;

/**
 * Something wrong in a script.
 *
 * @param error whether it will fail when it is run, and is not merely likely to be a slip
 * @param line counts from 1
 */
public record Finding(Span span, int line, boolean error, String message, Optional<Fix> fix) {
    /** A change that mends it. */
    public record Fix(String label, Edit edit) {}
}

package org.tilewright.editing.check;

import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.values.Problem;

/**
 * A problem that a validator has found, and where to go to mend it.
 *
 * @param part the id of the node, sheet or terrain that it is in, or empty
 * @param cell of that node's layer
 */
public record Finding(Severity severity, Problem problem, String part, Optional<CellPoint> cell) {
    /** How bad a problem is. */
    public enum Severity {
        /** Something is broken or lost. */
        ERROR,
        /** Something works, but may not be what was meant. */
        WARNING
    }

    public static Finding error(Problem problem) {
        return new Finding(Severity.ERROR, problem, "", Optional.empty());
    }
}

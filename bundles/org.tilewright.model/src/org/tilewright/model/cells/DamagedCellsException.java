package org.tilewright.model.cells;

import java.nio.file.Path;
import org.tilewright.model.values.Problem;

/** A line of cells in a file is wrong. Unchecked, since chunks are decoded wherever they are first read. */
public final class DamagedCellsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    DamagedCellsException(String file, int line, String cause) {
        this(new Problem(Path.of(file), line, cause));
    }

    private DamagedCellsException(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}

package org.tilewright.model.values;

import java.io.IOException;
import java.nio.file.Path;

/** Stops work on a user's file. Its message is fit to show as it is. */
public final class ProblemException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public ProblemException(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public ProblemException(Path file, int line, String message) {
        this(new Problem(file, line, message));
    }

    public ProblemException(Path file, IOException cause) {
        this(Problem.of(file, cause));
        initCause(cause);
    }

    public Problem problem() {
        return problem;
    }
}

package org.tilewright.editing.check;

import org.tilewright.model.values.ProblemException;

/**
 * Looks for problems in a project's files. A plugin contributes one to {@code org.tilewright.editing.validators}.
 *
 * <p>An instance serves one pass over the project, on one thread, which is never the UI's. It may remember things from
 * one file to the next.
 */
public interface Validator {
    /**
     * Reports what is wrong with one file. It must write nothing.
     *
     * @throws ProblemException if the file cannot be read, which is listed as an error
     */
    void check(Inspection file) throws ProblemException;
}

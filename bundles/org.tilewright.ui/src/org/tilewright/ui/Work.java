package org.tilewright.ui;

import org.tilewright.model.values.ProblemException;

/** Something that the user asked for, which may fail on a file. */
public interface Work {
    void run() throws ProblemException;
}

package org.tilewright.format;

import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.OperationCanceledException;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.values.ProblemException;

/** Calls the class that a plugin contributes, and names the plugin if that fails. */
final class Plugins {
    interface Call<T> {
        T on(Object instance) throws ProblemException;
    }

    private Plugins() {}

    /** @param file what the call is about */
    static <T> T call(IConfigurationElement element, Path file, Call<T> call) throws ProblemException {
        try {
            return call.on(element.createExecutableExtension("class"));
        } catch (OperationCanceledException e) {
            throw e;
        } catch (DamagedCellsException e) {
            throw new ProblemException(e.problem());
        } catch (CoreException | RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            ProblemException failure = new ProblemException(
                    file,
                    0,
                    "the " + element.getName() + " in "
                            + element.getContributor().getName() + " failed: " + e);
            failure.initCause(e);
            throw failure;
        }
    }
}

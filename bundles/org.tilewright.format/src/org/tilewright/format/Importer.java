package org.tilewright.format;

import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;
import org.tilewright.model.values.ProblemException;

/**
 * Reads one outside format. Contribute one through the {@code org.tilewright.format.importers} extension point. A new
 * instance reads each file, on a background thread.
 */
public interface Importer {
    /**
     * Reads a file, and writes nothing.
     *
     * @throws ProblemException if the file cannot be imported at all, with the place and the cause
     * @throws OperationCanceledException once the monitor is cancelled
     */
    ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException;
}

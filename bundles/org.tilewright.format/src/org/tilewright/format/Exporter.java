package org.tilewright.format;

import java.nio.file.Path;
import java.util.List;
import java.util.SequencedMap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.tilewright.assets.Assets;
import org.tilewright.model.Scene;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/**
 * Writes a scene in one outside format. Contribute one through the {@code org.tilewright.format.exporters} extension
 * point. A new instance writes each scene, on a background thread.
 */
public interface Exporter {
    /**
     * Works out the files, and writes none. The scene is a private copy, with its instances expanded.
     *
     * @param target the main file. Any others belong beside it or below its folder
     * @throws ProblemException if the scene cannot be exported at all, with the cause
     * @throws OperationCanceledException once the monitor is cancelled
     */
    Result write(Scene scene, Assets assets, Path target, IProgressMonitor monitor) throws ProblemException;

    /** @param notes what the format could not hold as it was */
    record Result(SequencedMap<Path, byte[]> files, List<Problem> notes) {}
}

package org.tilewright.ui;

import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.values.ProblemException;

/** Runs long work on the open project in the background, with progress and Cancel. */
public final class Jobs {
    private Jobs() {}

    /** The long part, on another thread. It returns what to do with its result, on the UI thread. */
    public interface Task {
        Work run(IProgressMonitor monitor) throws ProblemException;
    }

    /** The result is dropped if the project has been closed meanwhile. A quiet job shows no progress. */
    public static void start(Studio studio, String name, boolean quiet, Task task) {
        Optional<OpenProject> project = studio.project();
        Display display = Display.getCurrent();
        Job job = Job.create(name, monitor -> {
            Work then = outcomeOf(task, monitor);
            if (!display.isDisposed()) {
                display.asyncExec(() -> {
                    if (studio.project().equals(project)) {
                        studio.attempt(then);
                    }
                });
            }
            return Status.OK_STATUS;
        });
        job.setUser(!quiet);
        job.setSystem(quiet);
        job.schedule();
    }

    private static Work outcomeOf(Task task, IProgressMonitor monitor) {
        try {
            return task.run(monitor);
        } catch (ProblemException | DamagedCellsException e) {
            return () -> {
                throw e;
            };
        }
    }
}

package org.tilewright.editing;

import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.values.ProblemException;

/** An undo step that changes files on disk rather than the model, and so can fail. */
public abstract class FileStep extends AbstractOperation {
    private final History history;
    private final long bytes;
    private boolean counted;

    /** @param bytes roughly the memory that it keeps */
    protected FileStep(String label, OpenProject project, long bytes) {
        super(label);
        this.bytes = bytes;
        history = project.history();
        addContext(history.context());
    }

    /** Makes the change, or takes it back. If that fails, nothing has changed. */
    protected abstract void play(boolean forwards) throws ProblemException;

    /** Makes the change, and adds it to a history. */
    public final void run(IOperationHistory operations) throws ProblemException {
        play(true);
        operations.add(this);
        counted = true;
        history.count(bytes);
        history.keepToBudget();
    }

    @Override
    public final void dispose() {
        if (counted) {
            counted = false;
            history.count(-bytes);
        }
    }

    @Override
    @NonNullByDefault({})
    public final IStatus execute(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        return replay(true);
    }

    @Override
    @NonNullByDefault({})
    public final IStatus redo(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        return replay(true);
    }

    @Override
    @NonNullByDefault({})
    public final IStatus undo(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        return replay(false);
    }

    private IStatus replay(boolean forwards) throws ExecutionException {
        try {
            play(forwards);
            return Status.OK_STATUS;
        } catch (ProblemException e) {
            throw new ExecutionException(e.getMessage(), e);
        }
    }
}

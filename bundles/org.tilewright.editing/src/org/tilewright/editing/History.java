package org.tilewright.editing;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.ObjectUndoContext;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.files.StagedSave;
import org.tilewright.model.values.ProblemException;

/**
 * A project's one undo history, and which of its files have unsaved edits. Whatever the model is told to do inside
 * {@link #edit} becomes one step. It belongs to the thread that owns the project's files.
 */
public final class History {
    /** The oldest steps are forgotten once all together keep more than this. */
    public static final long DEFAULT_BUDGET_BYTES = 256L << 20;

    private final ProjectFiles files;
    private final IOperationHistory operations;
    private final long budgetBytes;
    private final IUndoContext context = new ObjectUndoContext(this, "Project");
    private final Listeners<Event> listeners = new Listeners<>();
    // A file's state is named by the step that produced it. A file that has no entry is as it was read.
    private final Map<DocumentResource, Object> states = new HashMap<>();
    private final Map<DocumentResource, Object> savedStates = new HashMap<>();

    private @Nullable Changes recording;
    private @Nullable Drag dragging;
    private Reach reach = Reach.CELLS;
    private long weight;

    /** Why listeners are called. */
    public enum Cause {
        EDIT,
        UNDO_OR_REDO,
        SAVE,
        RELOAD
    }

    /** What listeners are told. */
    public record Event(Cause cause, Set<DocumentResource> files, Reach reach) {
        public boolean onlyCells() {
            return reach == Reach.CELLS;
        }
    }

    public History(ProjectFiles files, IOperationHistory operations, long budgetBytes) {
        this.files = files;
        this.operations = operations;
        this.budgetBytes = budgetBytes;
        operations.setLimit(context, Integer.MAX_VALUE);
        files.resources().eAdapters().add(new Recorder());
    }

    public IUndoContext context() {
        return context;
    }

    /** Returns what removes the listener again. */
    public Runnable listen(Consumer<Event> listener) {
        return listeners.add(listener);
    }

    /**
     * Runs a change as one step. A change that alters nothing leaves no step, and one that throws is taken back. It
     * must not alter an object between taking it out of the model and putting it back.
     */
    public void edit(String label, Runnable change) {
        if (recording != null) {
            change.run();
            return;
        }
        Drag drag = begin(label);
        drag.record(change);
        drag.commit();
    }

    /** Starts a step that is tried out several times before it is kept. Any other step keeps it first. */
    public Drag begin(String label) {
        finishDrag();
        Drag drag = new Drag(label);
        dragging = drag;
        return drag;
    }

    private void finishDrag() {
        if (dragging != null) {
            dragging.commit();
        }
    }

    public boolean isDirty(DocumentResource file) {
        return states.get(file) != savedStates.get(file);
    }

    public List<DocumentResource> dirtyFiles() {
        return files.loaded().stream().filter(this::isDirty).toList();
    }

    /** Counts a file as unsaved whatever is undone, because the disk no longer holds any state of it. */
    public void markDirty(DocumentResource file) {
        savedStates.put(file, new Object());
        announce(Cause.SAVE, Set.of(file));
    }

    public void save(DocumentResource file) throws ProblemException {
        finishDrag();
        file.write();
        saved(file, states.get(file));
    }

    /** Starts saving a file as it is now, for a caller that will do the long part on another thread. */
    public Save startSave(DocumentResource file) throws ProblemException {
        finishDrag();
        return new Save(file);
    }

    private void saved(DocumentResource file, @Nullable Object state) {
        if (state == null) {
            savedStates.remove(file);
        } else {
            savedStates.put(file, state);
        }
        announce(Cause.SAVE, Set.of(file));
    }

    /** A {@link StagedSave} that counts as saved only the edits that were made before it began. */
    public final class Save {
        private final DocumentResource file;
        private final StagedSave staged;
        private final @Nullable Object state;

        private Save(DocumentResource file) throws ProblemException {
            this.file = file;
            staged = new StagedSave(file);
            state = states.get(file);
        }

        /** Any thread may call it. */
        public void prepare() throws ProblemException {
            staged.prepare();
        }

        /** Says whether the file was saved. */
        public boolean finish() throws ProblemException {
            boolean done = staged.finish();
            if (done) {
                saved(file, state);
            }
            return done;
        }
    }

    /** Reads a file again, dropping its unsaved edits and its steps. If it cannot be read, nothing changes. */
    public void reload(DocumentResource file) throws ProblemException {
        finishDrag();
        file.read();
        forget(file);
        announce(Cause.RELOAD, Set.of(file));
    }

    /** Unloads a file, dropping its unsaved edits and its steps. */
    public void close(DocumentResource file) {
        finishDrag();
        forget(file);
        files.unload(file);
        announce(Cause.RELOAD, Set.of(file));
    }

    /** Drops every step. */
    public void dispose() {
        operations.dispose(context, true, true, true);
    }

    private void forget(DocumentResource file) {
        states.remove(file);
        savedStates.remove(file);
        // Both lists end with the step that is next. A step that goes blocks those behind it in any of its files.
        for (IUndoableOperation[] steps :
                List.of(operations.getUndoHistory(context), operations.getRedoHistory(context))) {
            Set<DocumentResource> blocked = new HashSet<>(Set.of(file));
            for (IUndoableOperation operation : List.of(steps).reversed()) {
                if (operation instanceof Step step && !Collections.disjoint(blocked, step.changes.files())) {
                    blocked.addAll(step.changes.files());
                    operations.replaceOperation(step, new IUndoableOperation[0]);
                }
            }
        }
    }

    private void announce(Cause cause, Set<DocumentResource> changed) {
        Event event = new Event(cause, changed, cause == Cause.RELOAD ? Reach.ANYTHING : reach);
        reach = Reach.CELLS;
        listeners.tell(event);
    }

    /** A step that is still being chosen, as when a number or a handle is dragged. */
    public final class Drag {
        private final String label;
        private Changes changes = new Changes();

        private Drag(String label) {
            this.label = label;
        }

        /** Takes the last try back and makes this one, unless the step has ended. */
        public void update(Runnable change) {
            if (dragging == this) {
                Set<DocumentResource> touched = new HashSet<>(changes.files());
                record(change);
                touched.addAll(changes.files());
                announce(Cause.EDIT, touched);
            }
        }

        private void record(Runnable change) {
            changes.undo();
            changes = new Changes();
            recording = changes;
            try {
                change.run();
            } catch (RuntimeException e) {
                recording = null;
                changes.undo();
                dragging = null;
                announce(Cause.EDIT, changes.files());
                throw e;
            } finally {
                recording = null;
            }
        }

        public void cancel() {
            update(() -> {});
            commit();
        }

        public void commit() {
            if (dragging != this) {
                return;
            }
            dragging = null;
            if (!changes.isEmpty()) {
                Step step = new Step(label, changes);
                operations.add(step);
                while (weight > budgetBytes && operations.getUndoHistory(context).length > 1) {
                    operations.replaceOperation(operations.getUndoHistory(context)[0], new IUndoableOperation[0]);
                }
                step.enter(true, Cause.EDIT);
            }
        }
    }

    @NonNullByDefault({})
    private final class Step extends AbstractOperation {
        private final Changes changes;
        private final Map<DocumentResource, Object> statesBefore = new HashMap<>();
        /** Not the step itself, which would keep every step before it alive. */
        private final Object state = new Object();

        private long bytes;

        Step(String label, Changes changes) {
            super(label);
            this.changes = changes;
            changes.files().forEach(file -> statesBefore.put(file, states.get(file)));
            bytes = changes.weight();
            weight += bytes;
            addContext(context);
        }

        @Override
        public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
            return redo(monitor, info);
        }

        @Override
        public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
            return play(true);
        }

        @Override
        public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
            return play(false);
        }

        private IStatus play(boolean forwards) {
            if (dragging != null) {
                dragging.cancel();
            }
            if (forwards) {
                changes.redo();
            } else {
                changes.undo();
            }
            enter(forwards, Cause.UNDO_OR_REDO);
            return Status.OK_STATUS;
        }

        void enter(boolean after, Cause cause) {
            statesBefore.forEach((file, before) -> states.compute(file, (key, old) -> after ? state : before));
            announce(cause, changes.files());
        }

        @Override
        public void dispose() {
            weight -= bytes;
            bytes = 0;
        }
    }

    @NonNullByDefault({})
    private final class Recorder extends EContentAdapter {
        @Override
        public void notifyChanged(Notification note) {
            super.notifyChanged(note);
            if (note.isTouch() || !(note.getNotifier() instanceof EObject owner) || note.getFeature() == null) {
                return;
            }
            reach = reach.with(note.getFeature());
            Changes changes = recording;
            if (changes != null && owner.eResource() instanceof DocumentResource file) {
                changes.add(note, file);
            }
        }
    }
}

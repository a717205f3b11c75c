package org.tilewright.ui;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tilewright.editing.History;
import org.tilewright.editing.Listeners;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.tilesets.Deletion;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.commands.KeyScope;

/** A workbench service: the one open project, the scene in front, and news of both. It belongs to the UI thread. */
public final class Studio {
    /** A follower is called no more often than this, however fast a drag changes the model. */
    private static final int FOLLOW_MILLIS = 30;

    private final Listeners<Topic> listeners = new Listeners<>();
    private final Messages messages = new Messages(this);
    private final Editors editors = new Editors(this);
    private final Saving saving = new Saving(this);
    private final WorkspaceLink workspace = new WorkspaceLink();
    private final LiveValues liveValues = new LiveValues();
    private final List<Runnable> closers = new ArrayList<>();
    private volatile Optional<OpenProject> project = Optional.empty();
    private Optional<ScenePart> scene = Optional.empty();
    private Optional<Checks> checks = Optional.empty();
    private Optional<Safekeeping> safekeeping = Optional.empty();
    private Runnable leaveScene = () -> {};

    Studio() {}

    public static Studio get() {
        return Objects.requireNonNull(PlatformUI.getWorkbench().getService(Studio.class));
    }

    public IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    public Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }

    public Messages messages() {
        return messages;
    }

    public Editors editors() {
        return editors;
    }

    public Saving saving() {
        return saving;
    }

    /** Any thread may call it. */
    public LiveValues liveValues() {
        return liveValues;
    }

    public WorkspaceLink workspace() {
        return workspace;
    }

    /** Of the open project, which there must be. */
    public Checks checks() {
        return checks.orElseThrow();
    }

    /** Of the open project, which there must be. */
    public Safekeeping safekeeping() {
        return safekeeping.orElseThrow();
    }

    public Optional<OpenProject> project() {
        return project;
    }

    public Optional<ScenePart> scene() {
        return scene;
    }

    public Optional<SceneSession> session() {
        return scene.map(ScenePart::session);
    }

    /** Opens a project in place of the present one, unless the user keeps that. One that cannot be read is refused. */
    public boolean open(Path folder) throws ProblemException {
        new ProjectFiles(folder).load(ProjectFiles.SETTINGS);
        if (!close()) {
            return false;
        }
        OpenProject opened = OpenProject.open(folder, OperationHistoryFactory.getOperationHistory());
        project = Optional.of(opened);
        workspace.link(opened.files().folder());
        checks = Optional.of(new Checks(this, opened));
        safekeeping = Optional.of(new Safekeeping(this, opened));
        closers.addAll(List.of(checks()::close, safekeeping()::close));
        closers.add(opened.history().listen(this::historyChanged));
        closers.add(opened.paintBox().listen(() -> announce(Topic.TOOLS)));
        closers.add(new DiskChanges(this, opened).watch());
        closers.add(opened.history()::dispose);
        announce(Topic.PROJECT);
        return true;
    }

    /** Closes the project, after asking about unsaved edits. Says false if the user keeps it open. */
    public boolean close() {
        if (project.isEmpty()) {
            return true;
        }
        if (!saving.confirmLeaving()) {
            return false;
        }
        editors.rememberAndCloseAll();
        closers.forEach(Runnable::run);
        closers.clear();
        checks = Optional.empty();
        safekeeping = Optional.empty();
        project = Optional.empty();
        trackEditor();
        announce(Topic.PROJECT);
        return true;
    }

    /** Starts following a window's editors and focus. */
    public void install(IWorkbenchWindow window) {
        KeyScope.install(this, window.getShell().getDisplay());
        window.getPartService().addPartListener(new IPartListener2() {
            @Override
            @NonNullByDefault({})
            public void partActivated(IWorkbenchPartReference part) {
                trackEditor();
                announce(Topic.TOOLS);
            }

            @Override
            @NonNullByDefault({})
            public void partBroughtToTop(IWorkbenchPartReference part) {
                trackEditor();
            }

            @Override
            @NonNullByDefault({})
            public void partClosed(IWorkbenchPartReference part) {
                window.getShell().getDisplay().asyncExec(Studio.this::trackEditor);
            }
        });
    }

    /** Brings a view into sight, and leaves the focus where it is. A second one of a kind is {@code id:name}. */
    public Optional<IViewPart> showView(String id) {
        try {
            String[] names = id.split(":", 2);
            return Optional.of(
                    page().showView(names[0], names.length > 1 ? names[1] : null, IWorkbenchPage.VIEW_VISIBLE));
        } catch (PartInitException e) {
            messages.log(e.getMessage());
            return Optional.empty();
        }
    }

    /** Finds out which scene is in front. */
    void trackEditor() {
        IEditorPart editor = project.isEmpty() ? null : page().getActiveEditor();
        // Behind a script, the last scene's nodes stay at hand.
        Optional<ScenePart> front = editor instanceof ITextEditor
                ? editors.lastScenePart()
                : Optional.ofNullable(editor == null ? null : editor.getAdapter(ScenePart.class));
        if (!front.equals(scene)) {
            leaveScene.run();
            scene = front;
            session()
                    .ifPresent(
                            session -> editors.sceneInFront(session.resource().path()));
            leaveScene =
                    session().map(session -> session.listen(this::sceneChanged)).orElse(() -> {});
            messages.showPlace("");
            announce(Topic.SCENE);
        }
    }

    private void sceneChanged(SceneSession.Change change) {
        switch (change) {
            case SELECTION -> announce(Topic.SELECTION);
            case TOOLS -> announce(Topic.TOOLS);
            case MESSAGE -> session().ifPresent(session -> messages.say(session.message()));
            default -> {}
        }
    }

    private void historyChanged(History.Event event) {
        announce(event.cause() == History.Cause.SAVE ? Topic.SAVED : event.onlyCells() ? Topic.CELLS : Topic.MODEL);
        if (event.cause() == History.Cause.SAVE) {
            project.ifPresent(this::retryUnreadable);
        }
        if (event.cause() == History.Cause.UNDO_OR_REDO) {
            editors.reveal(event.files());
        }
    }

    /** A file that nothing uses any more then leaves Problems. Any other is listed again as it is drawn. */
    private void retryUnreadable(OpenProject open) {
        List<AssetPath> unreadable = open.assets().problems().stream()
                .flatMap(problem -> open.files().pathOf(problem.file()).stream())
                .filter(path -> FileKind.ofName(path.fileName()).isEmpty())
                .toList();
        if (!unreadable.isEmpty()) {
            unreadable.forEach(open.assets()::forget);
            announce(Topic.MODEL);
        }
    }

    public void announce(Topic topic) {
        listeners.tell(topic);
    }

    /** Calls a listener at once for every topic. Returns what removes it again. */
    public Runnable listen(Consumer<Topic> listener) {
        return listeners.add(listener);
    }

    /** Runs an update now, and soon after any of some topics or another project, while a control lives. */
    public void follow(Control owner, Runnable update, Topic... topics) {
        Set<Topic> wanted = EnumSet.of(Topic.PROJECT, topics);
        Throttler soon = new Throttler(owner.getDisplay(), Duration.ofMillis(FOLLOW_MILLIS), () -> {
            if (!owner.isDisposed()) {
                update.run();
            }
        });
        Runnable later = soon::throttledAsyncExec;
        Runnable remove = listen(topic -> {
            if (wanted.contains(topic) && topic == Topic.CELLS) {
                // The scene shows the cells first.
                owner.getDisplay().timerExec(FOLLOW_MILLIS, later);
            } else if (wanted.contains(topic)) {
                soon.throttledAsyncExec();
            }
        });
        owner.addListener(SWT.Dispose, event -> remove.run());
        update.run();
    }

    /** Asks, with the number of cells that it would empty, and then deletes. */
    public void confirm(Deletion deletion) {
        if (messages.ask("Delete", deletion.question(), "&Delete", "Cancel") == 0) {
            deletion.apply();
        }
    }

    /** Does something for the user, and tells them if it fails on a file. */
    public boolean attempt(Work work) {
        try {
            work.run();
            return true;
        } catch (ProblemException e) {
            messages.fail(e.problem());
        } catch (DamagedCellsException e) {
            messages.fail(e.problem());
        }
        return false;
    }
}

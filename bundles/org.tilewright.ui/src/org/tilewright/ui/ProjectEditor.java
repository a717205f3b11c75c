package org.tilewright.ui;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.widgets.Notice;

/** An editor of one of the open project's files. A file that cannot be read is explained in the editor's place. */
public abstract class ProjectEditor extends EditorPart {
    private final Studio studio = Studio.get();
    private AssetPath path = ProjectFiles.SETTINGS;
    private Optional<Composite> area = Optional.empty();
    private Optional<Control> focus = Optional.empty();
    private boolean wasDirty;

    /** Fills the editor, and returns the control that takes the keyboard. */
    protected abstract Control createContent(Composite parent, Studio owner, OpenProject project)
            throws ProblemException;

    public final AssetPath path() {
        return path;
    }

    @Override
    @NonNullByDefault({})
    public final void init(IEditorSite site, IEditorInput input) throws PartInitException {
        Optional<AssetPath> found =
                input instanceof IFileEditorInput file && studio.project().isPresent()
                        ? studio.workspace().pathOf(file.getFile())
                        : Optional.empty();
        path = found.orElseThrow(() -> new PartInitException(input.getName() + " is not in the open project."));
        setSite(site);
        setInput(input);
        setPartName(path.fileName());
    }

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        area = Optional.of(parent);
        fill();
        studio.follow(parent, this::showDirtiness, Topic.CELLS, Topic.MODEL, Topic.SAVED, Topic.SCENE);
        studio.follow(parent, this::retry, Topic.FILES);
    }

    private void fill() {
        Composite parent = area.orElseThrow();
        Arrays.stream(parent.getChildren()).forEach(Control::dispose);
        try {
            focus = Optional.of(createContent(parent, studio, studio.project().orElseThrow()));
        } catch (ProblemException e) {
            focus = Optional.empty();
            Arrays.stream(parent.getChildren()).forEach(Control::dispose);
            studio.project().ifPresent(project -> project.assets().report(path, e.problem()));
            Notice.show(
                    parent,
                    path.fileName() + " cannot be opened",
                    studio.messages().describe(e.problem())
                            + "\n\nThe file has not been touched. It will open here once it is mended.");
        }
        parent.layout();
    }

    private void retry() {
        if (focus.isEmpty() && studio.project().isPresent()) {
            fill();
            studio.trackEditor();
        }
    }

    private void showDirtiness() {
        if (wasDirty != isDirty()) {
            wasDirty = !wasDirty;
            firePropertyChange(PROP_DIRTY);
        }
    }

    void moveTo(AssetPath moved) {
        if (!moved.equals(path)) {
            path = moved;
            setInputWithNotify(WorkspaceLink.inputFor(studio.workspace().fileOf(path)));
            setPartName(path.fileName());
            if (document().isEmpty()) {
                fill();
            }
        }
    }

    private Optional<DocumentResource> document() {
        return studio.project().flatMap(project -> project.files().ifLoaded(path));
    }

    @Override
    public final boolean isDirty() {
        return !studio.saving().owedBy(path).isEmpty();
    }

    @Override
    public final boolean isSaveOnCloseNeeded() {
        return document().filter(studio.saving().owedBy(path)::contains).isPresent();
    }

    @Override
    @NonNullByDefault({})
    public final void doSave(IProgressMonitor monitor) {
        if (!studio.saving().save(studio.saving().owedBy(path))) {
            monitor.setCanceled(true);
        }
        showDirtiness();
    }

    @Override
    public final boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public final void doSaveAs() {
        throw new UnsupportedOperationException("files are renamed in the Assets view");
    }

    @Override
    public final void setFocus() {
        focus.or(() -> area).ifPresent(Control::forceFocus);
    }

    /** A scene goes with its last editor. Other documents stay for the scenes that use them, unless not saved. */
    @Override
    public final void dispose() {
        area.filter(parent -> !parent.isDisposed())
                .ifPresent(parent -> Arrays.stream(parent.getChildren()).forEach(Control::dispose));
        studio.trackEditor();
        studio.project()
                .ifPresent(project -> document()
                        .filter(file -> file.document() instanceof Scene
                                || project.history().isDirty(file))
                        .filter(file -> studio.editors().all().stream()
                                .noneMatch(other -> other != this && other.path.equals(path)))
                        .ifPresent(project.history()::close));
        super.dispose();
    }
}

package org.tilewright.ui.lua;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.tilewright.assets.ProjectNames;
import org.tilewright.editing.Listeners;
import org.tilewright.lua.types.Library;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.ui.Editors;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.lua.docs.DocsView;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.lua.views.OutlineView;

/** A workbench service: the open project's scripts, and the editors of them. It is made on the UI thread. */
public final class LuaStudio {
    private static final int SETTLE_MILLIS = 300;
    /** Views that share a place. The first of each serves scripts, and the second scenes. */
    private static final Map<String, String> NEIGHBOURS =
            Map.of(OutlineView.ID, "org.tilewright.minimap", DocsView.ID, "org.tilewright.tiles");

    private final Studio studio;
    private final Map<IDocument, ScriptEditor> editors = new ConcurrentHashMap<>();
    private final Listeners<ScriptEditor> analysed = new Listeners<>();
    private final Runnable survey = this::survey;

    private volatile Optional<Survey> scripts = Optional.empty();
    private @Nullable Library library;
    /** Whether a script was in front when that was last looked at. */
    private Optional<Boolean> scripting = Optional.empty();

    LuaStudio(Studio studio) {
        this.studio = studio;
        studio.listen(this::changed);
        changed(Topic.PROJECT);
    }

    public static LuaStudio get() {
        return Objects.requireNonNull(PlatformUI.getWorkbench().getService(LuaStudio.class));
    }

    /** The first call takes a while, so it is for the background. */
    public synchronized Library library() {
        Library known = library;
        if (known == null) {
            known = Library.installed();
            library = known;
        }
        return known;
    }

    /** Any thread may ask. */
    public Optional<Survey> scripts() {
        return scripts;
    }

    /** Any thread may ask. */
    public Optional<ScriptEditor> editorOf(IDocument document) {
        return Optional.ofNullable(editors.get(document));
    }

    public Optional<ScriptEditor> front() {
        return studio.page() == null
                ? Optional.empty()
                : Editors.documentOf(studio.page().getActiveEditor()).flatMap(this::editorOf);
    }

    /** Returns what takes it away again. */
    public Runnable add(IDocument document, ScriptEditor editor) {
        editors.put(document, editor);
        return () -> {
            editors.remove(document, editor);
            changed(Topic.FILES);
        };
    }

    /** Calls a listener on the UI thread whenever an editor's text has been analysed. Returns what removes it. */
    public Runnable listen(Consumer<ScriptEditor> listener) {
        return analysed.add(listener);
    }

    public void announce(ScriptEditor editor) {
        analysed.tell(editor);
    }

    private void changed(Topic topic) {
        if (topic == Topic.PROJECT) {
            scripts.ifPresent(Survey::cancel);
            scripts = studio.project()
                    .map(project -> new Survey(project.files().folder(), this::library, studio.workspace()));
        }
        if (topic == Topic.PROJECT || topic == Topic.FILES || topic == Topic.MODEL) {
            Display.getCurrent().timerExec(SETTLE_MILLIS, survey);
        } else if (topic == Topic.TOOLS && !scripting.equals(Optional.of(front().isPresent()))) {
            scripting = Optional.of(front().isPresent());
            Display.getCurrent().asyncExec(this::swapViews);
        }
    }

    /** The live model is read here, and only what differs from the disk. */
    private void survey() {
        studio.project()
                .ifPresent(project -> scripts.ifPresent(each -> each.start(
                        !each.hasScripts()
                                ? Map.of()
                                : project.history().dirtyFiles().stream()
                                        .map(DocumentResource::path)
                                        .collect(Collectors.toMap(
                                                path -> path, path -> ProjectNames.of(project.files(), path))))));
    }

    private void swapViews() {
        IWorkbenchPage page = PlatformUI.getWorkbench().isClosing() ? null : studio.page();
        if (page == null) {
            return;
        }
        NEIGHBOURS.forEach((ours, theirs) -> {
            String wanted = front().isPresent() ? ours : theirs;
            IViewReference other = page.findViewReference(front().isPresent() ? theirs : ours);
            if (other != null && page.isPartVisible(other.getPart(false)) && page.findViewReference(wanted) != null) {
                studio.showView(wanted);
            }
        });
    }
}

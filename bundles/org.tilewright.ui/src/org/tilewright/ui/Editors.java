package org.tilewright.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IReusableEditor;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.osgi.service.prefs.BackingStoreException;
import org.tilewright.editing.OpenProject;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Problem;

/** Opens the project's files in editors, and remembers which were open. */
public final class Editors {
    private final Studio studio;
    private AssetPath lastScene = ProjectFiles.SETTINGS;

    Editors(Studio studio) {
        this.studio = studio;
    }

    /** Opens a file in the editor for its kind, or else in the system's. */
    public void open(AssetPath path) {
        IFile file = studio.workspace().fileOf(path);
        try {
            IEditorDescriptor own = PlatformUI.getWorkbench()
                    .getEditorRegistry()
                    .getDefaultEditor(path.fileName().toLowerCase(Locale.ROOT));
            if (own != null && own.getId().startsWith("org.tilewright.")) {
                boolean text = LuaProject.isScript(path.fileName());
                studio.page()
                        .openEditor(
                                WorkspaceLink.inputFor(text ? studio.workspace().refreshed(path) : file), own.getId());
            } else {
                IDE.openEditor(studio.page(), studio.workspace().refreshed(path));
            }
        } catch (CoreException e) {
            studio.messages().fail(new Problem(Path.of(path.path()), 0, "cannot be opened: " + e.getMessage()));
        }
    }

    /** Opens a file, and if its editor is one of text, puts the caret at the start of a line there. */
    public Optional<ITextEditor> open(AssetPath path, int line) {
        open(path);
        if (!(studio.page().findEditor(new FileEditorInput(studio.workspace().fileOf(path)))
                instanceof ITextEditor editor)) {
            return Optional.empty();
        }
        try {
            editor.selectAndReveal(
                    editor.getDocumentProvider()
                            .getDocument(editor.getEditorInput())
                            .getLineOffset(line - 1),
                    0);
        } catch (BadLocationException e) {
            studio.messages().say(path + " has no line " + line + ".");
        }
        return Optional.of(editor);
    }

    /** The scene that was in front last, of those that are open. */
    public Optional<AssetPath> lastScene() {
        return lastScenePart().map(part -> part.session().resource().path());
    }

    Optional<ScenePart> lastScenePart() {
        return studio.project().stream()
                .flatMap(project -> all().stream())
                .flatMap(editor -> Stream.ofNullable(editor.getAdapter(ScenePart.class)))
                .max(Comparator.comparing(
                        part -> part.session().resource().path().equals(lastScene)));
    }

    void sceneInFront(AssetPath path) {
        lastScene = path;
    }

    /** Gives the keyboard back to the editor in front. */
    public void focus() {
        IEditorPart editor = studio.page().getActiveEditor();
        if (editor != null) {
            studio.page().activate(editor);
            editor.setFocus();
        }
    }

    /** The scene, tileset or settings that the editor in front shows. */
    public Optional<DocumentResource> frontDocument() {
        return studio.project()
                .flatMap(project -> studio.page().getActiveEditor() instanceof ProjectEditor front
                        ? project.files().ifLoaded(front.path())
                        : Optional.empty());
    }

    List<ProjectEditor> all() {
        return Arrays.stream(studio.page().getEditorReferences())
                .flatMap(each -> each.getEditor(false) instanceof ProjectEditor own
                        ? Stream.of(own)
                        : Stream.<ProjectEditor>empty())
                .toList();
    }

    /** The text of an editor, if it is an editor of text. */
    public static Optional<IDocument> documentOf(@Nullable IEditorPart editor) {
        return Optional.ofNullable(editor)
                .map(part -> part.getAdapter(ITextViewer.class))
                .map(ITextViewer::getDocument);
    }

    /** Every editor of one of the project's files, text editors included. */
    private Map<IEditorPart, AssetPath> paths() {
        Map<IEditorPart, AssetPath> paths = new LinkedHashMap<>();
        for (IEditorReference each : studio.page().getEditorReferences()) {
            IEditorPart editor = each.getEditor(false);
            if (editor != null && editor.getEditorInput() instanceof IFileEditorInput input) {
                studio.workspace().pathOf(input.getFile()).ifPresent(path -> paths.put(editor, path));
            }
        }
        return paths;
    }

    boolean isOpen(AssetPath path) {
        return all().stream().anyMatch(editor -> editor.path().equals(path));
    }

    /** Closes, without saving, the editors of a file or of all in a folder. */
    public void close(AssetPath place) {
        paths().forEach((editor, path) -> {
            if (path.isWithin(place)) {
                studio.page().closeEditor(editor, false);
            }
        });
    }

    /** Lets editors follow their files to new places. */
    public void moved(UnaryOperator<AssetPath> mapping) {
        all().forEach(editor -> editor.moveTo(mapping.apply(editor.path())));
        paths().forEach((editor, path) -> {
            if (editor instanceof IReusableEditor text
                    && documentOf(text).isPresent()
                    && !mapping.apply(path).equals(path)) {
                moveText(text, mapping.apply(path));
            }
        });
    }

    /** Edits that are not saved come along. */
    private void moveText(IReusableEditor editor, AssetPath path) {
        Optional<String> unsaved =
                documentOf(editor).filter(document -> editor.isDirty()).map(IDocument::get);
        try {
            editor.setInput(WorkspaceLink.inputFor(studio.workspace().refreshed(path)));
            unsaved.ifPresent(text -> documentOf(editor).orElseThrow().set(text));
        } catch (CoreException e) {
            studio.messages().log(path + " cannot be opened: " + e.getMessage());
        }
    }

    /** Brings a scene that has changed to the front, unless one of those that have is there. */
    void reveal(Set<DocumentResource> changed) {
        boolean inFront = studio.page().getActiveEditor() instanceof ProjectEditor editor
                && changed.stream().anyMatch(file -> file.path().equals(editor.path()));
        if (!inFront) {
            changed.stream()
                    .filter(file -> file.document() instanceof Scene
                            || file.document() instanceof Tileset
                                    && studio.scene().isEmpty())
                    .findFirst()
                    .ifPresent(file -> open(file.path()));
        }
    }

    /** Opens what was open when the project was last closed, or else its start scene. */
    public void restore(OpenProject project) {
        List<AssetPath> paths = memory().get(keyOf(project), "")
                .lines()
                .flatMap(line -> project.files().pathOf(project.files().folder().resolve(line)).stream())
                .filter(path -> Files.isRegularFile(project.files().fileOf(path)))
                .toList();
        if (paths.isEmpty()) {
            project.assets()
                    .settings()
                    .map(Project::getStartScene)
                    .filter(path -> Files.exists(project.files().fileOf(path)))
                    .or(() -> project.files().list(FileKind.SCENE).stream().findFirst())
                    .ifPresent(this::open);
        }
        paths.forEach(this::open);
    }

    void rememberAndCloseAll() {
        IEditorPart front = studio.page().getActiveEditor();
        String paths = paths().entrySet().stream()
                .sorted(Comparator.comparing(each -> each.getKey() == front))
                .map(each -> each.getValue().path())
                .collect(Collectors.joining("\n"));
        studio.project().ifPresent(project -> memory().put(keyOf(project), paths));
        try {
            memory().flush();
        } catch (BackingStoreException e) {
            studio.messages().log("The list of open files could not be saved: " + e.getMessage());
        }
        studio.page().closeAllEditors(false);
    }

    private static String keyOf(OpenProject project) {
        return "editors." + Ids.derived(project.files().folder().toString(), "");
    }

    private static IEclipsePreferences memory() {
        return InstanceScope.INSTANCE.getNode("org.tilewright.ui");
    }
}

package org.tilewright.ui;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.FileEditorInput;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** The text that the project's files have in editors, such as scripts. */
record TextEditors(Studio studio) {
    /** Eclipse's own, which shows any file as text. */
    static final String PLAIN = "org.eclipse.ui.DefaultTextEditor";

    Map<AssetPath, String> unsaved() {
        Map<AssetPath, String> texts = new HashMap<>();
        for (IEditorPart editor : studio.page().getDirtyEditors()) {
            if (editor.getEditorInput() instanceof IFileEditorInput input) {
                studio.workspace()
                        .pathOf(input.getFile())
                        .ifPresent(path ->
                                Editors.documentOf(editor).ifPresent(document -> texts.put(path, document.get())));
            }
        }
        return texts;
    }

    /** Opens a file, and gives it other text as an unsaved edit. */
    void replace(AssetPath path, String text) throws ProblemException {
        IEditorDescriptor own = PlatformUI.getWorkbench().getEditorRegistry().getDefaultEditor(path.fileName());
        String id = own != null
                        && own.isInternal()
                        && FileKind.ofName(path.fileName()).isEmpty()
                ? own.getId()
                : PLAIN;
        try {
            IFile file = studio.workspace().refreshed(path);
            Editors.documentOf(studio.page()
                            .openEditor(
                                    new FileEditorInput(file),
                                    id,
                                    true,
                                    IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT))
                    .orElseThrow(() -> new PartInitException("its editor holds no text"))
                    .set(text);
        } catch (CoreException e) {
            throw new ProblemException(Path.of(path.path()), 0, "cannot be opened: " + e.getMessage());
        }
    }
}

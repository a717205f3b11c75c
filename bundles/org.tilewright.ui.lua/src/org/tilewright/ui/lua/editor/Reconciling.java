package org.tilewright.ui.lua.editor;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.AbstractReconciler;
import org.eclipse.jface.text.reconciler.DirtyRegion;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Gives each viewer of Lua its {@link ScriptEditor}, and has that analyse the text soon after each change. */
@NonNullByDefault({})
public final class Reconciling extends AbstractReconciler {
    private static final int DELAY_MILLIS = 10;

    private volatile Optional<ScriptEditor> editor = Optional.empty();

    @Override
    public void install(ITextViewer viewer) {
        setDelay(DELAY_MILLIS);
        setIsIncrementalReconciler(false);
        super.install(viewer);
        viewer.getTextWidget().getDisplay().asyncExec(() -> EditorMenus.install(viewer));
    }

    @Override
    protected void reconcilerDocumentChanged(IDocument document) {
        editor.ifPresent(ScriptEditor::detach);
        editor = getTextViewer() instanceof ProjectionViewer viewer && document != null
                ? ScriptEditor.attach(viewer, document)
                : Optional.empty();
    }

    @Override
    public void uninstall() {
        reconcilerDocumentChanged(null);
        super.uninstall();
    }

    @Override
    protected void initialProcess() {
        process(null);
    }

    @Override
    protected void process(DirtyRegion changed) {
        editor.ifPresent(ScriptEditor::analyse);
    }

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }
}

package org.tilewright.ui.lua.editor;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.tilewright.lua.assist.Navigation;
import org.tilewright.lua.syntax.Span;
import org.tilewright.ui.lua.LuaStudio;

/**
 * Marks the uses of the variable at the cursor. It takes the place of the generic editor's marking of equal words,
 * which searches on the UI thread.
 */
@NonNullByDefault({})
public final class Occurrences implements IReconciler {
    private static final String TYPE = "org.eclipse.ui.genericeditor.text";
    /** Each mark has its text coloured anew, on the UI thread. */
    private static final int MOST = 100;

    private final ISelectionChangedListener listener = event -> moved();
    private SourceViewer viewer;
    private List<Span> shown = List.of();
    private Map<Annotation, Position> marks = Map.of();

    @Override
    public void install(ITextViewer text) {
        viewer = (SourceViewer) text;
        viewer.addPostSelectionChangedListener(listener);
    }

    @Override
    public void uninstall() {
        viewer.removePostSelectionChangedListener(listener);
    }

    private void moved() {
        LuaStudio.get().editorOf(viewer.getDocument()).ifPresent(editor -> {
            Span selection = editor.selection();
            editor.ask((project, chunk) -> {
                List<Span> uses = Navigation.variableAt(chunk, selection.start());
                return () -> {
                    if (viewer.getAnnotationModel() instanceof IAnnotationModelExtension model
                            && editor.text().equals(chunk.text())) {
                        show(model, uses.size() > 1 && uses.size() <= MOST ? uses : List.of());
                    }
                };
            });
        });
    }

    private void show(IAnnotationModelExtension model, List<Span> uses) {
        if (!uses.equals(shown)) {
            Annotation[] old = marks.keySet().toArray(Annotation[]::new);
            shown = uses;
            marks = uses.stream()
                    .collect(Collectors.toMap(
                            use -> new Annotation(TYPE, false, null), use -> new Position(use.start(), use.length())));
            model.replaceAnnotations(old, marks);
        }
    }

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }
}

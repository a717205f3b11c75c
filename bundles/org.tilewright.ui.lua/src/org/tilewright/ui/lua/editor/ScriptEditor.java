package org.tilewright.ui.lua.editor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.PlatformUI;
import org.tilewright.lua.assist.Edit;
import org.tilewright.lua.assist.Outline;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Span;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Jobs;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Work;
import org.tilewright.ui.lua.LuaStudio;
import org.tilewright.ui.lua.Survey;

/** One script in one generic editor. It belongs to the UI thread, but for what says otherwise. */
public final class ScriptEditor {
    private final ProjectionViewer viewer;
    private final IDocument document;
    private final AssetPath path;
    private final Survey survey;
    private final HintPopup hints;
    private final Assisting assisting;
    private final Runnable remove;
    private List<Outline> outline = List.of();

    /** A question for the background. It returns what to do with its answer, on the UI thread. */
    public interface Question {
        Work ask(LuaProject project, Chunk script);
    }

    private ScriptEditor(ProjectionViewer viewer, IDocument document, AssetPath path, Survey survey) {
        this.viewer = viewer;
        this.document = document;
        this.path = path;
        this.survey = survey;
        hints = new HintPopup(this, viewer);
        assisting = new Assisting(viewer);
        remove = LuaStudio.get().add(document, this);
    }

    /** Empty for a document that is no file of the open project. */
    static Optional<ScriptEditor> attach(ProjectionViewer viewer, IDocument document) {
        return Optional.ofNullable(ITextFileBufferManager.DEFAULT.getTextFileBuffer(document))
                .map(buffer -> FileBuffers.getWorkspaceFileAtLocation(buffer.getLocation()))
                .flatMap(Studio.get().workspace()::pathOf)
                .flatMap(path ->
                        LuaStudio.get().scripts().map(survey -> new ScriptEditor(viewer, document, path, survey)));
    }

    void detach() {
        hints.dispose();
        assisting.dispose();
        survey.close(path);
        remove.run();
    }

    public AssetPath path() {
        return path;
    }

    /** Any thread may ask. */
    public String text() {
        return document.get();
    }

    Survey survey() {
        return survey;
    }

    Assisting assisting() {
        return assisting;
    }

    /** For the background. The text as it is now, which other scripts then see too. No older text can overtake it. */
    synchronized Chunk parsed() {
        Chunk chunk = survey.project().edit(path, text());
        if (LuaStudio.get().editorOf(document).isEmpty()) {
            survey.close(path);
        }
        return chunk;
    }

    public void ask(Question question) {
        Jobs.start(Studio.get(), "Reading " + path, true, monitor -> question.ask(survey.project(), parsed()));
    }

    public boolean hasFocus() {
        return viewer.getTextWidget() != null && viewer.getTextWidget().isFocusControl();
    }

    public Span selection() {
        Point range = viewer.getSelectedRange();
        return new Span(range.x, range.x + range.y);
    }

    public void select(Span span) {
        if (span.end() <= document.getLength()) {
            viewer.exposeModelRange(new Region(span.start(), span.length()));
            viewer.setSelection(new TextSelection(span.start(), span.length()), true);
        }
    }

    /** As one step to undo. The edits are in order and apart. */
    public void apply(List<Edit> edits) {
        IRewriteTarget target = viewer.getRewriteTarget();
        target.beginCompoundChange();
        try {
            for (Edit edit : edits.reversed()) {
                document.replace(edit.span().start(), edit.span().length(), edit.text());
            }
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        } finally {
            target.endCompoundChange();
        }
    }

    public void showParameters() {
        hints.request();
    }

    public List<Outline> outline() {
        return outline;
    }

    /** For the background. */
    void analyse() {
        Chunk chunk = parsed();
        survey.check(chunk, true);
        List<Outline> items = Outline.of(chunk);
        List<Span> folds = Outline.folds(chunk);
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            if (viewer.getDocument() == document && text().equals(chunk.text())) {
                outline = items;
                fold(folds);
                LuaStudio.get().announce(this);
            }
        });
    }

    /** A fold that has only moved with the text is left alone, and so stays closed. */
    private void fold(List<Span> folds) {
        ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
        if (model == null) {
            return;
        }
        Set<Span> wanted = new HashSet<>(folds);
        List<Annotation> gone = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            Position at = model.getPosition(annotation);
            if (at == null || !wanted.remove(new Span(at.offset, at.offset + at.length))) {
                gone.add(annotation);
            }
        });
        if (!gone.isEmpty() || !wanted.isEmpty()) {
            model.replaceAnnotations(
                    gone.toArray(Annotation[]::new),
                    wanted.stream()
                            .collect(Collectors.toMap(
                                    span -> new ProjectionAnnotation(),
                                    span -> new Position(span.start(), span.length()))));
        }
    }
}

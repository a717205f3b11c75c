package org.tilewright.ui.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;
import org.eclipse.ui.texteditor.IDocumentProvider;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tilewright.player.link.Message;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** Sets breakpoints from the scripts' editors, and tells the game of them. */
final class Breakpoints {
    private static final String ON_ERRORS = "stopOnErrors";

    private final Studio studio;
    private final Consumer<Message> game;
    private final IEclipsePreferences memory = InstanceScope.INSTANCE.getNode("org.tilewright.ui.play");

    private interface Change {
        void run() throws CoreException;
    }

    Breakpoints(Studio studio, Consumer<Message> game) {
        this.studio = studio;
        this.game = game;
        Display display = Display.getCurrent();
        display.addFilter(SWT.MouseDoubleClick, this::doubleClicked);
        // Saving a script moves its markers to where their lines now are.
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> {
                            if (event.findMarkerDeltas(LuaBreakpoint.TYPE, false).length > 0 && !display.isDisposed()) {
                                display.asyncExec(this::send);
                            }
                        },
                        IResourceChangeEvent.POST_CHANGE);
    }

    static Optional<ITextEditor> scriptEditor(@Nullable IEditorPart part) {
        return part instanceof ITextEditor editor
                        && editor.getEditorInput() instanceof IFileEditorInput input
                        && "lua".equalsIgnoreCase(input.getFile().getFileExtension())
                ? Optional.of(editor)
                : Optional.empty();
    }

    private static IFile fileOf(ITextEditor editor) {
        return ((IFileEditorInput) editor.getEditorInput()).getFile();
    }

    /** The ruler's columns are the markers, the line numbers and the folds, of which the last has its own use. */
    private void doubleClicked(Event event) {
        studio.project()
                .flatMap(project -> scriptEditor(studio.page().getActiveEditor()))
                .ifPresent(editor -> {
                    IVerticalRulerInfo ruler = editor.getAdapter(IVerticalRulerInfo.class);
                    if (event.button == 1
                            && ruler != null
                            && ruler.getControl() instanceof Composite columns
                            && Stream.of(columns.getChildren())
                                    .sorted(Comparator.comparingInt(each -> each.getLocation().x))
                                    .limit(2)
                                    .anyMatch(event.widget::equals)) {
                        int line = ruler.toDocumentLineNumber(event.y) + 1;
                        if (line > 0) {
                            toggle(editor, line);
                        }
                    }
                });
    }

    /** Those on a line as the editor shows it, which unsaved edits may have moved. */
    private static List<LuaBreakpoint> at(ITextEditor editor, int line) {
        IDocumentProvider provider = editor.getDocumentProvider();
        IDocument text = provider.getDocument(editor.getEditorInput());
        AbstractMarkerAnnotationModel marks =
                (AbstractMarkerAnnotationModel) provider.getAnnotationModel(editor.getEditorInput());
        return LuaBreakpoint.all().stream()
                .filter(each -> {
                    Position position = marks.getMarkerPosition(each.getMarker());
                    try {
                        return position != null && text.getLineOfOffset(position.getOffset()) + 1 == line;
                    } catch (BadLocationException gone) {
                        return false;
                    }
                })
                .toList();
    }

    void toggle(ITextEditor editor, int line) {
        List<LuaBreakpoint> old = at(editor, line);
        change(() -> {
            remove(old);
            if (old.isEmpty()) {
                LuaBreakpoint.add(fileOf(editor), line, "");
            }
        });
    }

    void askCondition(ITextEditor editor, int line) {
        List<LuaBreakpoint> old = at(editor, line);
        InputDialog dialog = new InputDialog(
                studio.shell(),
                "Breakpoint Condition",
                "Stop at line " + line + " only if this Lua is true:",
                old.stream().findFirst().map(LuaBreakpoint::condition).orElse(""),
                null);
        if (dialog.open() == Window.OK) {
            change(() -> {
                remove(old);
                LuaBreakpoint.add(fileOf(editor), line, dialog.getValue().strip());
            });
        }
    }

    void clear() {
        change(() -> remove(LuaBreakpoint.all()));
    }

    private static void remove(List<LuaBreakpoint> some) throws CoreException {
        DebugPlugin.getDefault().getBreakpointManager().removeBreakpoints(some.toArray(IBreakpoint[]::new), true);
    }

    private void change(Change change) {
        try {
            change.run();
        } catch (CoreException e) {
            studio.messages().say("The breakpoint cannot be changed: " + e.getMessage());
        }
        send();
        studio.announce(Topic.PLAY);
    }

    boolean stopsOnErrors() {
        return memory.getBoolean(ON_ERRORS, false);
    }

    void toggleStoppingOnErrors() {
        change(() -> memory.putBoolean(ON_ERRORS, !stopsOnErrors()));
    }

    void send() {
        List<Object> words = new ArrayList<>(List.of(stopsOnErrors()));
        for (LuaBreakpoint each : LuaBreakpoint.all()) {
            IMarker marker = each.getMarker();
            studio.workspace()
                    .pathOf((IFile) marker.getResource())
                    .ifPresent(path ->
                            words.addAll(List.of(path, marker.getAttribute(IMarker.LINE_NUMBER, 1), each.condition())));
        }
        game.accept(Message.of(Message.Kind.BREAKPOINTS, words.toArray()));
    }
}

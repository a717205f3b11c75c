package org.tilewright.ui.play;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tilewright.player.link.Message;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** What the IDE knows of Lua that has stopped. It belongs to the UI thread, where its answers arrive too. */
final class Debugging {
    private final Studio studio;
    private final Consumer<Message> game;
    private final Map<Integer, CompletableFuture<List<Debugger.Variable>>> asked = new HashMap<>();
    private int requests;
    private List<Debugger.Call> stack = List.of();
    private int chosen;
    /** Whether the Debugger view is open only because Lua stopped. */
    private boolean intruded;

    private String error = "";
    private Runnable unmark = () -> {};

    Debugging(Studio studio, Consumer<Message> game) {
        this.studio = studio;
        this.game = game;
    }

    boolean isStopped() {
        return !stack.isEmpty();
    }

    /** The innermost call comes first. */
    List<Debugger.Call> stack() {
        return stack;
    }

    Optional<Debugger.Call> chosen() {
        return stack.stream().skip(chosen).findFirst();
    }

    /** What it stopped for, if that was an error. */
    String error() {
        return error;
    }

    void hear(Message message) {
        if (message.kind() == Message.Kind.STOPPED) {
            error = message.text(0);
            stack = message.groups(4).stream()
                    .map(call -> new Debugger.Call(call.number(0), call.text(1), call.text(2), call.number(3)))
                    .toList();
            studio.liveValues()
                    .setSource(Optional.of(lua -> evaluate(lua)
                            .thenApply(found -> found.stream()
                                    .map(Debugger.Variable::value)
                                    .filter(value -> !value.startsWith("error: "))
                                    .findFirst())));
            choose(0);
            // Later than the views that a script brings forward as it opens.
            intruded |= studio.page().findViewReference(DebuggerView.ID) == null;
            Display.getCurrent().asyncExec(() -> studio.showView(DebuggerView.ID));
            studio.shell().forceActive();
        } else if (asked.containsKey(message.number(0))) {
            asked.remove(message.number(0))
                    .complete(message.groups(3).stream()
                            .map(each -> new Debugger.Variable(each.text(0), each.text(1), each.number(2)))
                            .toList());
        }
    }

    /** Shows a call's line, and makes it the one whose variables are meant. */
    void choose(int index) {
        chosen = index;
        unmark.run();
        unmark = () -> {};
        chosen().ifPresent(call -> studio.project()
                .flatMap(project -> project.files()
                        .pathOf(project.files().folder().resolve(call.file()))
                        .filter(path -> Files.isRegularFile(project.files().fileOf(path))))
                .flatMap(path -> studio.editors().open(path, call.line()))
                .ifPresent(editor -> mark(editor, call.line())));
        studio.announce(Topic.PLAY);
    }

    private void mark(ITextEditor editor, int line) {
        IDocument text = editor.getDocumentProvider().getDocument(editor.getEditorInput());
        IAnnotationModel marks = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
        Annotation here = new Annotation("org.tilewright.stopped", false, error.isEmpty() ? "Stopped here" : error);
        try {
            IRegion whole = text.getLineInformation(line - 1);
            int length = text.get(whole.getOffset(), whole.getLength())
                    .stripLeading()
                    .length();
            marks.addAnnotation(here, new Position(whole.getOffset() + whole.getLength() - length, length));
            unmark = () -> marks.removeAnnotation(here);
        } catch (BadLocationException e) {
            studio.messages().say("Line " + line + " is no longer in the script.");
        }
    }

    void resume(Debugger.Step step) {
        game.accept(Message.of(Message.Kind.RESUME, step));
        forget();
    }

    /** The game has ended. */
    void end() {
        forget();
        if (intruded && !PlatformUI.getWorkbench().isClosing()) {
            intruded = false;
            studio.page().hideView(studio.page().findViewReference(DebuggerView.ID));
        }
    }

    /** Answers that are still owed never come. */
    private void forget() {
        stack = List.of();
        error = "";
        asked.clear();
        studio.liveValues().setSource(Optional.empty());
        choose(0);
    }

    CompletableFuture<List<Debugger.Variable>> children(int handle) {
        return ask(number -> Message.of(Message.Kind.CHILDREN, number, handle));
    }

    /** Runs Lua in the chosen call. The answer is one variable, named by that Lua. */
    CompletableFuture<List<Debugger.Variable>> evaluate(String lua) {
        return chosen().map(call -> ask(number -> Message.of(Message.Kind.EVALUATE, number, call.handle(), lua)))
                .orElse(CompletableFuture.completedFuture(List.of()));
    }

    private CompletableFuture<List<Debugger.Variable>> ask(IntFunction<Message> request) {
        CompletableFuture<List<Debugger.Variable>> answer = new CompletableFuture<>();
        asked.put(++requests, answer);
        game.accept(request.apply(requests));
        return answer;
    }
}

package org.tilewright.ui.play;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.joml.Vector2dc;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.link.Message;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;

/** A workbench service: the one game that may be running. It belongs to the UI thread. */
public final class Play {
    private final Studio studio;
    private final GameConsole console;
    private final Breakpoints breakpoints;
    private final Debugging debugging;
    private Optional<Running> running = Optional.empty();
    private boolean paused;
    private boolean outlining;

    private record Running(Object token, GameProcess process, LiveEdits edits) {}

    Play(Studio studio) {
        this.studio = studio;
        console = new GameConsole(studio);
        breakpoints = new Breakpoints(studio, this::send);
        debugging = new Debugging(studio, this::send);
        studio.listen(topic -> {
            if (topic == Topic.PROJECT) {
                stop();
            }
        });
    }

    public static Play get() {
        return Objects.requireNonNull(PlatformUI.getWorkbench().getService(Play.class));
    }

    Breakpoints breakpoints() {
        return breakpoints;
    }

    Debugging debugging() {
        return debugging;
    }

    public boolean isRunning() {
        return running.isPresent();
    }

    /** Plays a scene as it is in the editor, in place of any game that is running. Scripts are saved first. */
    void start(OpenProject project, AssetPath scene, Optional<Vector2dc> place) throws ProblemException {
        stop();
        Form.commitTyping();
        saveScripts(studio);
        console.begin("Playing " + scene);
        Display display = Display.getCurrent();
        Object token = new Object();
        Consumer<Runnable> whileRunning = work -> {
            if (!display.isDisposed()) {
                display.asyncExec(
                        () -> running.filter(game -> game.token() == token).ifPresent(game -> work.run()));
            }
        };
        try {
            GameProcess process = new GameProcess(
                    project.files().folder(),
                    message -> {
                        if (!console.show(message)) {
                            whileRunning.accept(() -> debugging.hear(message));
                        }
                    },
                    status -> whileRunning.accept(() -> ended(status)));
            running = Optional.of(new Running(token, process, new LiveEdits(studio, project, process::send)));
        } catch (IOException e) {
            throw new ProblemException(
                    project.files().fileOf(scene), 0, "the game cannot be started: " + e.getMessage());
        }
        breakpoints.send();
        send(Message.of(Message.Kind.OVERLAY, outlining));
        send(place.map(at -> Message.of(Message.Kind.START, scene, at.x(), at.y()))
                .orElse(Message.of(Message.Kind.START, scene)));
        studio.announce(Topic.PLAY);
    }

    static void saveScripts(Studio studio) {
        Stream.of(studio.page().getDirtyEditors())
                .filter(ITextEditor.class::isInstance)
                .forEach(editor -> studio.page().saveEditor(editor, false));
    }

    private void send(Message message) {
        running.ifPresent(game -> game.process().send(message));
    }

    private void ended(int status) {
        // Status 1 follows errors that have been shown.
        if (status > 1 || status < 0) {
            console.show(Message.of(Message.Kind.COMPLAINT, "The game crashed, with status " + status + "."));
        }
        stop();
    }

    void stop() {
        running.ifPresent(game -> {
            running = Optional.empty();
            paused = false;
            game.edits().close();
            game.process().kill();
            debugging.end();
            console.note("Stopped");
            studio.announce(Topic.PLAY);
        });
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean on) {
        paused = on;
        send(Message.of(Message.Kind.PAUSE, on));
        studio.announce(Topic.PLAY);
    }

    void stepFrame() {
        setPaused(true);
        send(Message.of(Message.Kind.TICK));
    }

    boolean isOutlining() {
        return outlining;
    }

    void setOutlining(boolean on) {
        outlining = on;
        send(Message.of(Message.Kind.OVERLAY, on));
        studio.announce(Topic.PLAY);
    }
}

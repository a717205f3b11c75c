package org.tilewright.ui.play;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.player.link.Message;
import org.tilewright.ui.Studio;

/** Keeps a running game told of the documents' unsaved edits. It hears of images and scripts from the disk. */
final class LiveEdits {
    /** A drag or a stroke is sent no more often than this. */
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final Studio studio;
    private final OpenProject project;
    private final Consumer<Message> game;
    private final Set<DocumentResource> changed = new LinkedHashSet<>();
    private final Runnable unsubscribe;

    LiveEdits(Studio studio, OpenProject project, Consumer<Message> game) {
        this.studio = studio;
        this.project = project;
        this.game = game;
        changed.addAll(project.history().dirtyFiles());
        flush();
        Throttler soon = new Throttler(Display.getCurrent(), PAUSE, this::flush);
        unsubscribe = project.history().listen(event -> {
            if (event.cause() != History.Cause.SAVE) {
                changed.addAll(event.files());
                soon.throttledAsyncExec();
            }
        });
    }

    private void flush() {
        for (DocumentResource file : changed) {
            try {
                // A file that was closed without saving is again as the disk has it.
                byte[] text = project.files().ifLoaded(file.path()).isPresent()
                        ? project.files().load(file.path()).snapshot().bytes()
                        : XmlReader.bytesOf(file.file());
                game.accept(Message.of(Message.Kind.DOCUMENT, file.path(), new String(text, StandardCharsets.UTF_8)));
            } catch (ProblemException e) {
                studio.messages()
                        .say("Not sent to the game: " + studio.messages().describe(e.problem()));
            }
        }
        changed.clear();
    }

    void close() {
        unsubscribe.run();
        changed.clear();
    }
}

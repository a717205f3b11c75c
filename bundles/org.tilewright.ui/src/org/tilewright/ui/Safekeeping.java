package org.tilewright.ui;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPropertyListener;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.recovery.Journal;
import org.tilewright.editing.recovery.JournalFolder;
import org.tilewright.editing.recovery.LocalHistory;
import org.tilewright.editing.recovery.Unsaved;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.form.Words;

/** Journals an open project's unsaved edits, offers back those that a crash left, and keeps its local history. */
public final class Safekeeping {
    /** From an edit to its being journalled. Writing takes some of the rest of the five seconds that are promised. */
    private static final int DELAY_MILLIS = 1500;

    private final Studio studio;
    private final OpenProject project;
    private final Display display = Display.getCurrent();
    private final Path home = Path.of(System.getProperty("tilewright.home"));
    private final Journal journal;
    private final LocalHistory history;
    private final Runnable timer = this::record;
    private final IPropertyListener dirtiness = (editor, property) -> recordSoon();
    private final List<Runnable> subscriptions;
    private boolean due;
    private boolean closed;

    Safekeeping(Studio studio, OpenProject project) {
        this.studio = studio;
        this.project = project;
        journal = new Journal(project, home, problem -> warn("Unsaved edits would not survive a crash: " + problem));
        history = new LocalHistory(project, home, problem -> warn("The local history could not be kept: " + problem));
        subscriptions = List.of(project.history().listen(event -> recordSoon()), studio.listen(this::hear));
        // After the project's editors have opened.
        display.asyncExec(() -> studio.attempt(this::offerRecovery));
    }

    public LocalHistory history() {
        return history;
    }

    private void hear(Topic topic) {
        if (topic == Topic.FILES) {
            recordSoon();
        } else if (topic == Topic.TOOLS && studio.page().getActiveEditor() instanceof IEditorPart front) {
            front.addPropertyListener(dirtiness);
        }
    }

    private void warn(String text) {
        display.asyncExec(() -> {
            studio.messages().log(text);
            studio.messages().say(text);
        });
    }

    private void recordSoon() {
        if (!due && !closed) {
            due = true;
            display.timerExec(DELAY_MILLIS, timer);
        }
    }

    private CompletableFuture<Boolean> record() {
        due = false;
        Map<AssetPath, String> texts = new TextEditors(studio).unsaved();
        if (!texts.isEmpty()) {
            // A text editor announces only its first edit.
            recordSoon();
        }
        return journal.record(texts);
    }

    /** Puts a file's unsaved edits in its local history, before they are dropped. */
    void keepUnsaved(DocumentResource file) throws ProblemException {
        if (project.history().isDirty(file)) {
            history.keep(file.path(), file.snapshot().bytes());
        }
    }

    private void offerRecovery() throws ProblemException {
        List<JournalFolder> left = JournalFolder.abandoned(home, project.files());
        try {
            left.forEach(this::offer);
        } finally {
            left.forEach(JournalFolder::close);
        }
    }

    private void offer(JournalFolder left) {
        List<Unsaved> edits = left.edits(problem -> studio.messages().log(problem.toString()));
        if (edits.isEmpty() || closed) {
            return;
        }
        int answer = studio.messages()
                .ask(
                        "Recover Edits",
                        "Tilewright stopped before these were saved. Their last edits are from "
                                + Words.time(left.time()) + ".\n\n"
                                + Saving.listing(edits.stream()
                                        .map(each -> each.path().path())
                                        .toList())
                                + "\n\nRecovering brings the edits back, unsaved. It changes no file.",
                        "&Recover",
                        "&Discard",
                        "&Later");
        if (answer == 1) {
            edits.stream().filter(Unsaved::isDocument).forEach(each -> history.keep(each.path(), each.edited()));
            edits.forEach(each -> left.remove(each.path()));
        } else if (answer == 0 && !closed) {
            List<Unsaved> restored = edits.stream()
                    .filter(each -> studio.attempt(() -> restore(each)))
                    .toList();
            // The old journal is the only copy until the new one has them.
            if (record().join()) {
                restored.forEach(each -> left.remove(each.path()));
            }
        }
    }

    private void restore(Unsaved edits) throws ProblemException {
        if (edits.isDocument()) {
            edits.restore(project).forEach(conflict -> studio.messages().log(edits.path() + ": conflict: " + conflict));
            studio.editors().open(edits.path());
        } else {
            edits.ensureFile(project.files());
            new TextEditors(studio).replace(edits.path(), new String(edits.edited(), StandardCharsets.UTF_8));
        }
        studio.messages().log("Recovered the edits to " + edits.path());
    }

    void close() {
        closed = true;
        display.timerExec(-1, timer);
        subscriptions.forEach(Runnable::run);
        journal.close();
        history.close();
    }
}

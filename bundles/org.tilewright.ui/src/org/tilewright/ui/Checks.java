package org.tilewright.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.check.Finding;
import org.tilewright.editing.check.ProjectCheck;
import org.tilewright.editing.check.Validators;
import org.tilewright.model.Document;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.form.Words;

/** Keeps the Problems view filled with what the validators find, in the background, and what drawing could not read. */
public final class Checks {
    /** Changes must pause for this long, so that a drag is checked once. */
    private static final int QUIET_MILLIS = 700;

    /** The window gets the processor first. */
    private static final int FIRST_MILLIS = 2000;

    private final Studio studio;
    private final OpenProject project;
    private final ProjectCheck check;
    private final Display display = Display.getCurrent();
    private final IProgressMonitor lifetime = new NullProgressMonitor();
    private final Runnable timer = this::start;
    private final Set<Path> changed = new HashSet<>();
    private final Runnable unsubscribe;
    private List<Finding> findings = List.of();
    private List<Finding> shown = List.of();
    private boolean running;
    private boolean asked;

    Checks(Studio studio, OpenProject project) {
        this.studio = studio;
        this.project = project;
        check = new ProjectCheck(project.files().folder(), Validators.forProblemsView());
        project.assets().onProblems(this::show);
        unsubscribe = project.history().listen(this::edited);
        changed.add(project.files().folder());
        display.timerExec(FIRST_MILLIS, timer);
    }

    /** A stroke is checked only if it may mend something. A save arrives as a change on disk. */
    private void edited(History.Event event) {
        if (event.cause() != History.Cause.SAVE) {
            changed(event.files().stream()
                    .map(DocumentResource::file)
                    .filter(file -> !event.onlyCells()
                            || event.cause() == History.Cause.UNDO_OR_REDO
                            || findings.stream()
                                    .anyMatch(each -> each.problem().file().equals(file)))
                    .toList());
        }
    }

    /** Checks, soon, what these files or folders can affect. */
    void changed(List<Path> places) {
        if (!places.isEmpty()) {
            changed.addAll(places);
            display.timerExec(QUIET_MILLIS, timer);
        }
    }

    /** Checks every file now, and says what came of it. */
    public void checkAll() {
        changed.add(project.files().folder());
        asked = true;
        start();
    }

    private void start() {
        if (running || changed.isEmpty()) {
            return;
        }
        running = true;
        boolean telling = asked;
        asked = false;
        Set<Path> places = Set.copyOf(changed);
        changed.clear();
        Map<AssetPath, Document> unsaved = new HashMap<>();
        project.history().dirtyFiles().forEach(file -> unsaved.put(file.path(), EcoreUtil.copy(file.document())));
        Path folder = project.files().folder();
        Jobs.start(studio, "Checking the project", true, monitor -> {
            List<Finding> found = check.update(
                    path -> places.stream().anyMatch(folder.resolve(path.path())::startsWith), unsaved, lifetime);
            return () -> {
                running = false;
                findings = found;
                show();
                if (telling) {
                    studio.messages()
                            .say(
                                    shown.isEmpty()
                                            ? "No problems found."
                                            : Words.count(shown.size(), "problem") + " found.");
                }
                display.timerExec(asked ? 0 : QUIET_MILLIS, timer);
            };
        });
    }

    /** A validator says where a missing file is needed, which is more than drawing can. */
    private void show() {
        Stream<Finding> unreadable = project.assets().problems().stream()
                .filter(problem -> Files.exists(problem.file()) || !isNamedByAFinding(problem.file()))
                .map(Finding::error);
        List<Finding> all =
                Stream.concat(findings.stream(), unreadable).distinct().toList();
        if (!all.equals(shown)) {
            shown = all;
            studio.workspace().mark(all);
        }
    }

    private boolean isNamedByAFinding(Path file) {
        return project.files()
                .pathOf(file)
                .filter(path -> findings.stream()
                        .anyMatch(each -> each.problem().message().contains(path.path())))
                .isPresent();
    }

    void close() {
        lifetime.setCanceled(true);
        display.timerExec(-1, timer);
        unsubscribe.run();
        project.assets().onProblems(() -> {});
    }
}

package org.tilewright.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.eclipse.swt.widgets.Display;
import org.tilewright.assets.FolderWatcher;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.tilesets.SheetChange;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Keeps an open project in step with what other programs do to its folder. */
final class DiskChanges {
    private static final String MERGE = "&Merge";
    private static final String KEEP = "&Keep Mine";
    private static final String RELOAD = "&Reload";

    private final Studio studio;
    private final OpenProject project;
    private final Set<Path> waiting = new TreeSet<>();
    /** Changes that arrive while the user is being asked about others wait their turn. */
    private boolean busy;

    DiskChanges(Studio studio, OpenProject project) {
        this.studio = studio;
        this.project = project;
    }

    /** Returns what stops the watching. */
    Runnable watch() {
        Display display = Display.getCurrent();
        try {
            FolderWatcher watcher =
                    new FolderWatcher(project.files().folder(), changed -> display.asyncExec(() -> arrive(changed)));
            return () -> {
                try {
                    watcher.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            };
        } catch (IOException e) {
            studio.messages().log("Changes made by other programs will not be noticed: " + e.getMessage());
            return () -> {};
        }
    }

    private void arrive(Set<Path> changed) {
        waiting.addAll(changed);
        while (!busy && !waiting.isEmpty() && studio.project().equals(Optional.of(project))) {
            List<Path> places = List.copyOf(waiting);
            waiting.clear();
            busy = true;
            try {
                handle(places);
            } finally {
                busy = false;
            }
        }
    }

    private void handle(List<Path> places) {
        Predicate<AssetPath> touched =
                path -> places.stream().anyMatch(project.files().fileOf(path)::startsWith);
        List<AssetPath> art = project.assets().known().stream().filter(touched).toList();
        Map<AssetPath, Pixels> before = new TreeMap<>();
        art.forEach(path -> project.assets().imageIfRead(path).ifPresent(pixels -> before.put(path, pixels)));
        art.forEach(project.assets()::forget);
        places.forEach(place -> project.files()
                .pathOf(place)
                .filter(path -> project.files().ifLoaded(path).isEmpty())
                .ifPresent(project.assets()::forget));
        project.files().loaded().forEach(project.assets()::expandInstances);
        studio.workspace().refresh(places);
        studio.checks().changed(places);
        studio.announce(Topic.FILES);
        studio.announce(Topic.MODEL);
        reloadDocuments(project.files().loaded().stream()
                .filter(file -> touched.test(file.path()))
                .toList());
        before.keySet()
                .removeIf(path -> new TilesetEdits(project).sheetsShowing(path).isEmpty());
        before.forEach((path, old) -> project.assets()
                .image(path)
                .ifPresent(now -> SheetChange.find(project, path, old, now)
                        .forEach(change -> studio.attempt(() -> fitSheet(path, change)))));
    }

    private void reloadDocuments(List<DocumentResource> files) {
        List<DocumentResource> toAsk = new ArrayList<>();
        for (DocumentResource file : files) {
            reporting(file, () -> {
                if (!file.changedOnDisk()) {
                    return;
                }
                boolean inUse =
                        project.history().isDirty(file) || studio.editors().isOpen(file.path());
                if (!inUse) {
                    project.history().close(file);
                } else if (Files.exists(file.file())) {
                    Documents.read(XmlReader.bytesOf(file.file()), file.file());
                    toAsk.add(file);
                } else {
                    studio.messages().log(file.path() + " was deleted. Saving will bring it back.");
                    keep(file);
                }
            });
        }
        if (!toAsk.isEmpty() && !studio.saving().isAsking()) {
            settle(toAsk);
        }
    }

    /**
     * Asks what to do about files that another program has changed. The answer that loses nothing is the default, and
     * without an answer the next save asks again.
     *
     * @return whether there was an answer
     */
    boolean settle(List<DocumentResource> files) {
        String text = "Another program has changed:\n\n"
                + Saving.listing(files.stream().map(file -> file.path().path()).toList());
        List<String> answers = files.stream().anyMatch(project.history()::isDirty)
                ? List.of(MERGE, KEEP, RELOAD)
                : List.of(RELOAD, KEEP);
        String advice = answers.contains(MERGE)
                ? "\n\nMerging keeps both its changes and your unsaved edits. If you keep yours alone, the next "
                        + "save replaces what is on disk. Reloading drops your edits."
                : "";
        int answer = studio.messages().ask("Changed on Disk", text + advice, answers.toArray(String[]::new));
        if (answer < 0) {
            return false;
        }
        for (DocumentResource file : files) {
            // One may have been closed while the question was open.
            if (project.files().loaded().contains(file)) {
                reporting(file, () -> apply(answers.get(answer), file));
            }
        }
        return true;
    }

    private void apply(String answer, DocumentResource file) throws ProblemException {
        if (answer.equals(KEEP)) {
            keep(file);
        } else if (answer.equals(MERGE) && project.history().isDirty(file)) {
            List<String> conflicts = project.mergeFromDisk(file);
            conflicts.forEach(each -> studio.messages().log(file.path() + ": conflict: " + each));
            studio.messages()
                    .say("Merged " + file.path().fileName()
                            + (conflicts.isEmpty() ? "" : ". The Inspector lists what both sides changed."));
        } else {
            studio.safekeeping().keepUnsaved(file);
            project.history().reload(file);
        }
    }

    private void keep(DocumentResource file) throws ProblemException {
        file.acceptDiskState();
        project.history().markDirty(file);
    }

    private void reporting(DocumentResource file, Work work) {
        try {
            work.run();
        } catch (ProblemException e) {
            project.assets().report(file.path(), e.problem());
            String why = studio.messages().describe(e.problem());
            studio.messages().log(why);
            studio.messages().say(why);
        }
    }

    private void fitSheet(AssetPath image, SheetChange change) throws ProblemException {
        boolean remap = !change.moves().isEmpty()
                && studio.messages()
                                .ask(
                                        "Tiles Have Moved",
                                        change.moves().size() + " tiles of " + image + " are now"
                                                + " elsewhere in the image."
                                                + " Change every map in the project so that each cell shows the "
                                                + "same art as before?",
                                        "&Remap",
                                        "&Leave the Maps")
                        == 0;
        change.apply(project, remap);
    }
}

package org.tilewright.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IEditorPart;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.ui.form.Form;

/** Saves documents, and asks before any unsaved edit is lost. */
public final class Saving {
    private static final int MOST_NAMED = 12;

    /** Saving a file of more bytes than this would be felt as a pause. */
    private static final int LARGE = 2 << 20;

    private final Studio studio;

    /** The files that are being saved in the background, and whether saving was asked for again meanwhile. */
    private final Map<DocumentResource, Boolean> staging = new HashMap<>();

    private boolean asking;

    Saving(Studio studio) {
        this.studio = studio;
    }

    private List<DocumentResource> dirtyFiles() {
        return studio.project().map(project -> project.history().dirtyFiles()).orElse(List.of());
    }

    public boolean isNeeded() {
        return !dirtyFiles().isEmpty() || studio.page() != null && studio.page().getDirtyEditors().length > 0;
    }

    /** What an editor saves: its own file, and those that have no editor, such as a tileset changed in a view. */
    List<DocumentResource> owedBy(AssetPath own) {
        return dirtyFiles().stream()
                .filter(file -> file.path().equals(own) || !studio.editors().isOpen(file.path()))
                .toList();
    }

    /** Says whether everything was saved. */
    public boolean saveAll() {
        Form.commitTyping();
        List<String> names = Stream.concat(
                        dirtyFiles().stream().map(file -> file.path().fileName()),
                        dirtyTexts().map(IEditorPart::getTitle))
                .toList();
        boolean saved = save(dirtyFiles()) && studio.page().saveAllEditors(false);
        if (saved) {
            saySaved(names);
        }
        return saved;
    }

    private void saySaved(List<String> names) {
        if (!names.isEmpty()) {
            studio.messages().say("Saved " + String.join(", ", names));
        }
    }

    /** The editors with unsaved edits that are no part of the project's history, such as those of scripts. */
    private Stream<IEditorPart> dirtyTexts() {
        return Arrays.stream(studio.page().getDirtyEditors()).filter(editor -> !(editor instanceof ProjectEditor));
    }

    /** Saves everything, and large files in the background. Those count as unsaved until they are done. */
    public void saveAllSoon() {
        Form.commitTyping();
        List<DocumentResource> large = dirtyFiles().stream()
                .filter(file -> file.baseBytes().length > LARGE)
                .toList();
        if (large.isEmpty()) {
            saveAll();
            return;
        }
        save(dirtyFiles().stream().filter(file -> !large.contains(file)).toList());
        dirtyTexts().forEach(editor -> studio.page().saveEditor(editor, false));
        large.forEach(this::stage);
    }

    private void stage(DocumentResource file) {
        if (staging.containsKey(file)) {
            staging.put(file, true);
            return;
        }
        History history = studio.project().orElseThrow().history();
        studio.attempt(() -> {
            History.Save save = history.startSave(file);
            staging.put(file, false);
            studio.messages().say("Saving " + file.path().fileName() + "\u2026");
            Display display = Display.getCurrent();
            CompletableFuture.runAsync(
                            () -> {
                                try {
                                    save.prepare();
                                } catch (ProblemException e) {
                                    throw new CompletionException(e);
                                }
                            },
                            task -> Thread.ofPlatform().daemon().name("Saving").start(task))
                    .whenComplete((nothing, failure) -> display.asyncExec(() -> finish(file, save)));
        });
    }

    /** What could not be saved in the background is saved in the usual way, which asks or says what is wrong. */
    private void finish(DocumentResource file, History.Save save) {
        boolean again = Boolean.TRUE.equals(staging.remove(file));
        studio.attempt(() -> {
            if (save.finish()) {
                saySaved(List.of(file.path().fileName()));
                if (again && dirtyFiles().contains(file)) {
                    stage(file);
                }
            } else if (dirtyFiles().contains(file)) {
                save(List.of(file));
            }
        });
    }

    boolean save(List<DocumentResource> files) {
        boolean all = true;
        for (DocumentResource file : files) {
            all &= save(studio.project().orElseThrow(), file);
        }
        if (all) {
            saySaved(files.stream().map(file -> file.path().fileName()).toList());
        }
        return all;
    }

    private boolean save(OpenProject project, DocumentResource file) {
        try {
            if (isOvertaken(file) && !settle(project, file)) {
                return false;
            }
            project.history().save(file);
            return true;
        } catch (ProblemException e) {
            String why = studio.messages().describe(e.problem());
            studio.messages().log(why);
            if (studio.messages()
                            .ask("Not Saved", why + "\n\nYour edits are still here.", "Save a &Copy\u2026", "Close")
                    == 0) {
                studio.attempt(() -> saveCopy(file));
            }
            return false;
        }
    }

    /**
     * Whether another program has put a sound version of the file on disk. Saving says what is wrong with any other.
     */
    private static boolean isOvertaken(DocumentResource file) {
        try {
            if (!Files.exists(file.file()) || !file.changedOnDisk()) {
                return false;
            }
            Documents.read(XmlReader.bytesOf(file.file()), file.file());
            return true;
        } catch (ProblemException damaged) {
            return false;
        }
    }

    private boolean settle(OpenProject project, DocumentResource file) {
        asking = true;
        try {
            return new DiskChanges(studio, project).settle(List.of(file));
        } finally {
            asking = false;
        }
    }

    /** Whether a save is asking about a change on disk, which the folder's watcher then need not. */
    boolean isAsking() {
        return asking;
    }

    private void saveCopy(DocumentResource file) throws ProblemException {
        FileDialog dialog = new FileDialog(studio.shell(), SWT.SAVE);
        dialog.setFilterPath(String.valueOf(file.file().getParent()));
        dialog.setFileName(file.path()
                .firstFree(each -> Files.exists(file.file().resolveSibling(each.fileName())))
                .fileName());
        String chosen = dialog.open();
        if (chosen != null) {
            byte[] bytes = file.snapshot().bytes();
            AtomicFiles.create(Path.of(chosen), out -> out.write(bytes));
        }
    }

    /** Says whether the project may be closed now. */
    boolean confirmLeaving() {
        Form.commitTyping();
        if (!isNeeded()) {
            return true;
        }
        Stream<String> others = dirtyTexts().map(IEditorPart::getTitle);
        String names = listing(
                Stream.concat(dirtyFiles().stream().map(file -> file.path().path()), others)
                        .toList());
        int answer = studio.messages()
                .ask("Unsaved Edits", "Save your edits to these files?\n\n" + names, "&Save", "Do&n't Save", "Cancel");
        return answer == 1 || answer == 0 && saveAll();
    }

    /** Names for a dialog, one a line. */
    public static String listing(List<String> names) {
        String more = names.size() > MOST_NAMED ? "\nand " + (names.size() - MOST_NAMED) + " more" : "";
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining("\n")) + more;
    }
}

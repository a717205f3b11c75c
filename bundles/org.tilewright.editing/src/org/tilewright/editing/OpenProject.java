package org.tilewright.editing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.editing.merge.Merge;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.model.Document;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** A project that is being edited: its files, its art, its history and its brush, kept in step with each other. */
public record OpenProject(ProjectFiles files, Assets assets, History history, PaintBox paintBox) {
    public static OpenProject open(Path folder, IOperationHistory operations) {
        ProjectFiles files = new ProjectFiles(folder);
        Assets assets = new Assets(files);
        History history = new History(files, operations, History.DEFAULT_BUDGET_BYTES);
        history.listen(event -> {
            boolean narrow = event.reach() != Reach.ANYTHING;
            // Only instances of a scene are made from its cells and its nodes' places, and it holds none of itself.
            event.files().stream()
                    .filter(file -> !narrow || event.cause() != History.Cause.SAVE && file.document() instanceof Scene)
                    .forEach(file -> assets.forget(file.path()));
            files.loaded().stream()
                    .filter(file -> !narrow || !event.files().equals(Set.of(file)))
                    .forEach(assets::expandInstances);
        });
        return new OpenProject(files, assets, history, new PaintBox());
    }

    /** The project's settings, to read or to change. */
    public Project settings() throws ProblemException {
        return files.load(ProjectFiles.SETTINGS, Project.class);
    }

    /**
     * Brings into a file, as one step, the changes that lead from one version of it to another.
     *
     * @return the conflicts with its own edits, in words
     */
    public List<String> merge(String label, DocumentResource file, Document base, Document theirs) {
        List<String> conflicts = new ArrayList<>();
        history.edit(label, () -> conflicts.addAll(Merge.into(file.document(), base, theirs, assets)));
        return conflicts;
    }

    /** Merges what another program has written into a file's unsaved edits, so that the next save keeps both. */
    public List<String> mergeFromDisk(DocumentResource file) throws ProblemException {
        byte[] bytes = XmlReader.bytesOf(file.file());
        List<String> conflicts = merge(
                "Merge from Disk",
                file,
                Documents.read(file.baseBytes(), file.file()),
                Documents.read(bytes, file.file()));
        file.standFor(bytes);
        history.markDirty(file);
        return conflicts;
    }

    /** Makes a file's document the same as another version of it, as one step. */
    public void restore(DocumentResource file, Document version) {
        merge("Restore", file, EcoreUtil.copy(file.document()), version);
    }
}

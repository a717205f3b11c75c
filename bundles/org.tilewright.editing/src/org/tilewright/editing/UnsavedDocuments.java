package org.tilewright.editing;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.model.Document;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Snapshot;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** The documents that have unsaved edits at one moment, for work in the background. */
public record UnsavedDocuments(Map<AssetPath, Snapshot> snapshots) {
    public static final UnsavedDocuments NONE = new UnsavedDocuments(Map.of());

    /** For the project's thread. One that could not be saved is left out: the journal and saving say why. */
    public static UnsavedDocuments of(History history) {
        Map<AssetPath, Snapshot> snapshots = new HashMap<>();
        for (DocumentResource file : history.dirtyFiles()) {
            try {
                snapshots.put(file.path(), file.snapshot());
            } catch (ProblemException e) {
                continue;
            }
        }
        return new UnsavedDocuments(snapshots);
    }

    /** New copies, for any thread. */
    public Map<AssetPath, Document> read() {
        Map<AssetPath, Document> documents = new HashMap<>();
        for (Map.Entry<AssetPath, Snapshot> each : snapshots.entrySet()) {
            try {
                documents.put(each.getKey(), each.getValue().document());
            } catch (ProblemException e) {
                continue;
            }
        }
        return documents;
    }
}

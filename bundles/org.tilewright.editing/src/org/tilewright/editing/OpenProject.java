package org.tilewright.editing;

import java.nio.file.Path;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.tilewright.assets.Assets;
import org.tilewright.model.files.ProjectFiles;

/** A project that is being edited: its files, its art and its history, kept in step with each other. */
public record OpenProject(ProjectFiles files, Assets assets, History history) {
    public static OpenProject open(Path folder, IOperationHistory operations) {
        ProjectFiles files = new ProjectFiles(folder);
        Assets assets = new Assets(files);
        History history = new History(files, operations, History.DEFAULT_BUDGET_BYTES);
        history.listen(event -> {
            if (!event.onlyCells()) {
                event.files().forEach(file -> assets.forget(file.path()));
            }
        });
        return new OpenProject(files, assets, history);
    }
}

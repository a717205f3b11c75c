package org.tilewright.editing;

import java.nio.file.Path;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.tilewright.assets.Assets;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;

/** A project that is being edited: its files, its art, its history and its brush, kept in step with each other. */
public record OpenProject(ProjectFiles files, Assets assets, History history, PaintBox paintBox) {
    public static OpenProject open(Path folder, IOperationHistory operations) {
        ProjectFiles files = new ProjectFiles(folder);
        Assets assets = new Assets(files);
        History history = new History(files, operations, History.DEFAULT_BUDGET_BYTES);
        history.listen(event -> {
            if (!event.onlyCells()) {
                event.files().forEach(file -> assets.forget(file.path()));
            } else if (event.cause() != History.Cause.SAVE) {
                // Only instances of a scene are made from its cells.
                event.files().stream()
                        .filter(file -> file.document() instanceof Scene)
                        .forEach(file -> assets.forget(file.path()));
            }
            if (!event.onlyCells()
                    || files.loaded().stream()
                                    .filter(file -> file.document() instanceof Scene)
                                    .count()
                            > 1) {
                files.loaded().forEach(assets::expandInstances);
            }
        });
        return new OpenProject(files, assets, history, new PaintBox());
    }

    /** The project's settings, to read or to change. */
    public Project settings() throws ProblemException {
        return files.load(ProjectFiles.SETTINGS, Project.class);
    }
}

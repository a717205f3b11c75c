package org.tilewright.ide.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.ide.undo.DeleteResourcesOperation;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.assets.AssetMove;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Saving;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** What can be done to the open project's files. */
record AssetActions(Studio studio) {
    private OpenProject project() {
        return studio.project().orElseThrow();
    }

    private AssetPath pathOf(Path file) throws ProblemException {
        return project()
                .files()
                .pathOf(file)
                .orElseThrow(() ->
                        new ProblemException(file, 0, "a project cannot use a name with a colon or a backslash in it"));
    }

    /** Opening another program's map imports it. */
    void open(Path file) {
        if (Imports.isImportable(file)) {
            Imports.startAndOpen(studio, List.of(file));
        } else {
            studio.attempt(() -> studio.editors().open(pathOf(file)));
        }
    }

    /** Moves one of the project's files into a folder, or copies an outside one there. */
    void put(Path file, Path folder) throws ProblemException {
        Path target = folder.resolve(file.getFileName());
        if (file.startsWith(project().files().folder())) {
            if (!target.equals(file) && !folder.equals(file)) {
                move(file, target);
            }
        } else if (Imports.isImportable(file) && !ImageFiles.isImage(file.toString())) {
            // A map alone would lose its tilesets and images.
            open(file);
        } else {
            byte[] bytes = XmlReader.bytesOf(file);
            AssetPath free = pathOf(target)
                    .firstFree(each -> Files.exists(project().files().fileOf(each)));
            AtomicFiles.create(project().files().fileOf(free), out -> out.write(bytes));
        }
    }

    void rename(Path file) throws ProblemException {
        String extension = Files.isDirectory(file)
                ? ""
                : String.valueOf(file.getFileName())
                        .substring(FileNames.stem(file).length());
        String stem = Files.isDirectory(file) ? String.valueOf(file.getFileName()) : FileNames.stem(file);
        Optional<String> name = studio.messages().askName("Rename " + file.getFileName(), stem, AssetActions::faultIn);
        if (name.isPresent() && !name.get().equals(stem)) {
            move(file, file.resolveSibling(name.get().endsWith(extension) ? name.get() : name.get() + extension));
        }
    }

    private static Optional<String> faultIn(String name) {
        return AssetPath.named("", name, "").path().equals(name)
                ? Optional.empty()
                : Optional.of("Not every system allows that name.");
    }

    private void move(Path from, Path to) throws ProblemException {
        new AssetMove(project(), pathOf(from), pathOf(to), mapping -> {
                    studio.editors().moved(mapping);
                    studio.announce(Topic.FILES);
                    studio.announce(Topic.MODEL);
                })
                .run(OperationHistoryFactory.getOperationHistory());
    }

    void newFolder(Path parent) throws ProblemException {
        Optional<Path> folder = studio.messages()
                .askName("New Folder", "", AssetActions::faultIn)
                .map(parent::resolve);
        try {
            if (folder.isPresent()) {
                Files.createDirectory(folder.get());
            }
        } catch (IOException e) {
            throw new ProblemException(folder.get(), e);
        }
    }

    /** Eclipse keeps a copy in the workspace's history, from which Undo restores the files. */
    void delete(List<Path> files) throws ProblemException {
        List<AssetPath> paths = new ArrayList<>();
        for (Path file : files) {
            paths.add(pathOf(file));
        }
        if (paths.contains(ProjectFiles.SETTINGS)) {
            throw new ProblemException(
                    project().files().fileOf(ProjectFiles.SETTINGS),
                    0,
                    "this file marks the project's folder, and has to stay");
        }
        List<String> users = paths.stream()
                .flatMap(path -> AssetMove.referrers(project().files(), path).stream())
                .filter(user -> !paths.contains(user))
                .map(AssetPath::path)
                .distinct()
                .toList();
        boolean unsaved = project().history().dirtyFiles().stream()
                .anyMatch(file -> paths.stream().anyMatch(file.path()::isWithin));
        String question = "Delete these?\n\n"
                + Saving.listing(paths.stream().map(AssetPath::path).toList())
                + (users.isEmpty() ? "" : "\n\nThey are used by:\n\n" + Saving.listing(users))
                + (unsaved ? "\n\nTheir unsaved edits will be lost." : "");
        if (studio.messages().ask("Delete", question, "&Delete", "Cancel") != 0) {
            return;
        }
        try {
            DeleteResourcesOperation operation =
                    new DeleteResourcesOperation(studio.workspace().find(paths), "Delete", true);
            operation.addContext(project().history().context());
            OperationHistoryFactory.getOperationHistory().execute(operation, null, null);
        } catch (org.eclipse.core.commands.ExecutionException | CoreException e) {
            throw new ProblemException(files.getFirst(), 0, "cannot be deleted: " + e.getMessage());
        }
        paths.forEach(studio.editors()::close);
        project().files().loaded().stream()
                .filter(file -> paths.stream().anyMatch(file.path()::isWithin))
                .forEach(project().history()::close);
    }
}

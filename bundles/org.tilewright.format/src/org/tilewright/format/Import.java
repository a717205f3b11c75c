package org.tilewright.format;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.editing.GitSetup;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Templates;
import org.tilewright.editing.merge.Merge;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/**
 * Imports files into a project as one step, which changes nothing if it fails. What was imported before is merged: the
 * source's changes arrive, and those made in the project stay.
 *
 * <p>In an open project, call {@link #into} and {@link #apply} on the project's thread, and {@link #read} between them
 * on any.
 */
public final class Import {
    private static final AssetPath LOCK = new AssetPath(ImportLog.FOLDER + "/.lock");

    private final Destination destination;
    private final Map<Path, ImportResult> results = new LinkedHashMap<>();

    /**
     * @param scenes one for each map or level in order, and then one for each world
     * @param notes what the user should know: each conflict, and what was not carried over
     * @param collidable for each scene that has any, the paths of the layers that came in as collidable
     * @param written the files that were made or changed
     */
    public record Outcome(
            List<AssetPath> scenes,
            List<Problem> notes,
            Map<AssetPath, List<String>> collidable,
            List<AssetPath> written) {}

    private Import(Destination destination) {
        this.destination = destination;
    }

    /**
     * Imports into a project that is not open. Runs on any thread. A folder that is not a project yet becomes one.
     *
     * @throws OperationCanceledException once the monitor is cancelled
     */
    public static Outcome run(List<Path> sources, Path folder, IProgressMonitor monitor) throws ProblemException {
        Import step = into(new ProjectFiles(folder));
        step.read(sources, monitor);
        return step.commit(new ArrayList<>(), path -> false);
    }

    /** Starts an import, with the project's settings as they are now, saved or not. */
    public static Import into(ProjectFiles project) throws ProblemException {
        return new Import(new Destination(project));
    }

    /**
     * Does the long work, and writes nothing.
     *
     * @throws OperationCanceledException once the monitor is cancelled
     */
    public void read(List<Path> sources, IProgressMonitor monitor) throws ProblemException {
        SubMonitor progress = SubMonitor.convert(monitor, "Importing", 3 * sources.size());
        for (Path source : sources) {
            progress.subTask(String.valueOf(source.getFileName()));
            ImportResult result = Importers.read(source, new Resolver(destination, source), progress.split(2));
            progress.split(1);
            // Chunks keep their compressed form, so this takes that work off the project's thread.
            result.documents()
                    .forEach(made -> layersOf(made.document()).forEach(layer -> CellText.compress(layer.getCells())));
            destination.remember(result);
            results.put(source, result);
        }
        progress.checkCanceled();
    }

    /**
     * Writes the files, and merges the same changes into those that are loaded, as one step to undo. Unsaved edits stay
     * unsaved, and their file on disk gets the source's changes without them.
     */
    public Outcome apply(OpenProject project) throws ProblemException {
        History history = project.history();
        Set<DocumentResource> dirty = new HashSet<>(history.dirtyFiles());
        for (DocumentResource file : project.files().loaded()) {
            if (!dirty.contains(file) && Files.exists(file.file()) && file.changedOnDisk()) {
                history.reload(file);
            }
        }
        List<Placer.Update> updates = new ArrayList<>();
        Outcome outcome = commit(updates, path -> project.files().ifLoaded(path).isPresent());
        Set<DocumentResource> merged = new LinkedHashSet<>();
        history.edit(
                "Import Again",
                () -> updates.forEach(update -> project.files()
                        .ifLoaded(update.path())
                        .ifPresent(file -> {
                            merged.add(file);
                            Features.replacePaths(
                                    file.document(), path -> update.moved().getOrDefault(path, path));
                            Merge.into(file.document(), update.base(), update.theirs(), project.assets())
                                    .forEach(each -> outcome.notes().add(conflict(file.file(), each)));
                        })));
        for (DocumentResource file : merged) {
            file.acceptDiskState();
            if (dirty.contains(file)) {
                history.markDirty(file);
            } else {
                history.save(file);
            }
        }
        outcome.written().forEach(project.assets()::forget);
        project.files().loaded().forEach(project.assets()::expandInstances);
        return outcome;
    }

    /** Other imports into the project, from this process or another, wait their turn. */
    @SuppressWarnings("try")
    private Outcome commit(List<Placer.Update> updates, Predicate<AssetPath> isLoaded) throws ProblemException {
        Path lock = destination.folder().resolve(LOCK.path());
        synchronized (Import.class) {
            try {
                Files.createDirectories(destination.folder().resolve(ImportLog.FOLDER));
                try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                        FileLock held = channel.lock()) {
                    return write(updates, isLoaded);
                }
            } catch (IOException e) {
                throw new ProblemException(destination.folder(), e);
            }
        }
    }

    private Outcome write(List<Placer.Update> updates, Predicate<AssetPath> isLoaded) throws ProblemException {
        ProjectFiles project = new ProjectFiles(destination.folder());
        ImportLog log = ImportLog.read(project.folder());
        StagedFiles files = new StagedFiles();
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>());
        Placer placer = new Placer(project, log, files, outcome.notes());
        Map<AssetPath, ImportResult.Made> scenes = new LinkedHashMap<>();
        for (Map.Entry<Path, ImportResult> entry : results.entrySet()) {
            ImportResult result = entry.getValue();
            outcome.notes().addAll(result.notes());
            placer.place(result);
            List<AssetPath> own = new ArrayList<>();
            result.documents().stream()
                    .filter(made -> made.document() instanceof Scene)
                    .forEach(made -> {
                        own.add(placer.pathOf(made.origin()));
                        scenes.put(own.getLast(), made);
                    });
            log.put(entry.getKey(), new ImportLog.Source(result.inputs(), own)).stream()
                    .filter(old -> !own.contains(old) && Files.exists(project.fileOf(old)))
                    .forEach(old -> outcome.notes()
                            .add(new Problem(
                                    entry.getKey(),
                                    0,
                                    old + " no longer comes from this file, and is left as it was")));
        }
        scenes.keySet().stream()
                .sorted(Comparator.comparing(path -> scenes.get(path).isWorld()))
                .forEach(outcome.scenes()::add);

        Path settingsFile = project.fileOf(ProjectFiles.SETTINGS);
        if (!Files.exists(settingsFile)) {
            Project settings = Templates.settingsFor(project);
            outcome.scenes().stream().findFirst().ifPresent(settings::setStartScene);
            GitSetup.missingFiles(project.folder()).forEach(files::put);
            files.put(settingsFile, Documents.write(settings, settingsFile));
        }
        files.put(project.fileOf(ImportLog.PATH), log.toBytes());
        files.commit().forEach(file -> project.pathOf(file).ifPresent(outcome.written()::add));
        scenes.forEach((path, made) -> outcome.collidable().put(path, collidable((Scene) made.document(), project)));
        outcome.collidable().values().removeIf(List::isEmpty);
        updates.addAll(placer.updates());
        updates.stream()
                .filter(update -> !isLoaded.test(update.path()))
                .forEach(update -> update.conflicts()
                        .forEach(each -> outcome.notes().add(conflict(project.fileOf(update.path()), each))));
        return outcome;
    }

    /** A scene of an Aseprite file gets its layers only when it is used. */
    private static List<String> collidable(Scene imported, ProjectFiles project) {
        Node root = imported.getRoot();
        if (Nodes.component(root, AsepriteSource.class).isPresent()) {
            root = EcoreUtil.copy(root);
            new Assets(project).aseprite().update(root);
        }
        return Nodes.layers(root).stream()
                .filter(Tilemap::isCollidable)
                .map(layer -> Nodes.pathOf(Nodes.of(layer)))
                .toList();
    }

    private static Problem conflict(Path file, String description) {
        return new Problem(file, 0, "conflict: " + description);
    }

    private static List<Tilemap> layersOf(Document document) {
        return document instanceof Scene scene ? Nodes.layers(scene.getRoot()) : List.of();
    }
}

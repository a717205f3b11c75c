package org.tilewright.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.editing.Templates;
import org.tilewright.model.Document;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * Imports files into a project as one step. It only ever adds files: one that is there with the same bytes is shared,
 * and one with other bytes is left alone. An import that fails or is cancelled takes back what it wrote.
 */
public final class Import {
    private final ProjectFiles project;
    /** Files and folders, in the order made. */
    private final List<Path> created = new ArrayList<>();

    private final List<AssetPath> scenes = new ArrayList<>();
    private final List<Problem> notes = new ArrayList<>();

    /** The scenes that stand for the imported files, in order, and what the user should know. */
    public record Outcome(List<AssetPath> scenes, List<Problem> notes) {}

    private Import(ProjectFiles project) {
        this.project = project;
    }

    /**
     * Runs on any thread, and touches no loaded document. A folder that is not a project yet becomes one.
     *
     * @throws OperationCanceledException once the monitor is cancelled
     */
    public static Outcome run(List<Path> sources, Path folder, IProgressMonitor monitor) throws ProblemException {
        Import step = new Import(new ProjectFiles(folder));
        boolean done = false;
        try {
            step.importAll(sources, SubMonitor.convert(monitor, "Importing", 3 * sources.size()));
            done = true;
            return new Outcome(step.scenes, step.notes);
        } finally {
            if (!done) {
                step.created.reversed().forEach(path -> path.toFile().delete());
            }
        }
    }

    private void importAll(List<Path> sources, SubMonitor progress) throws ProblemException {
        if (Files.isRegularFile(project.folder())) {
            throw new ProblemException(project.folder(), 0, "this is a file, not a folder");
        }
        boolean isProject = Files.exists(project.fileOf(ProjectFiles.SETTINGS));
        if (isProject) {
            // A project from a newer version must not be given files in an older format.
            project.load(ProjectFiles.SETTINGS);
        }
        for (Path source : sources) {
            progress.subTask(String.valueOf(source.getFileName()));
            ImportResult result = Importers.read(source, new Resolver(project), progress.split(2));
            progress.split(1);
            apply(result, source);
        }
        if (!isProject) {
            Project settings = Templates.settingsFor(project);
            scenes.stream().findFirst().ifPresent(settings::setStartScene);
            write(ProjectFiles.SETTINGS, Documents.write(settings, project.fileOf(ProjectFiles.SETTINGS)));
        }
    }

    private void apply(ImportResult result, Path source) throws ProblemException {
        notes.addAll(result.notes());
        Map<AssetPath, AssetPath> placed = new HashMap<>();
        for (Map.Entry<AssetPath, byte[]> copy : result.copies().entrySet()) {
            placed.put(copy.getKey(), place(copy.getKey(), copy.getValue()));
        }
        for (Map.Entry<AssetPath, Document> entry : result.documents().entrySet()) {
            AssetPath wanted = entry.getKey();
            Features.replacePaths(entry.getValue(), path -> placed.getOrDefault(path, path));
            AssetPath path = place(wanted, Documents.write(entry.getValue(), project.fileOf(wanted)));
            placed.put(wanted, path);
            if (entry.getValue() instanceof Scene) {
                scenes.add(path);
                if (!path.equals(wanted)) {
                    notes.add(new Problem(source, 0, wanted + " is different and was kept, so this is " + path));
                }
            }
        }
    }

    private AssetPath place(AssetPath wanted, byte[] bytes) throws ProblemException {
        while (true) {
            AssetPath path = wanted.firstFree(each -> exists(each) && !holds(project.fileOf(each), bytes));
            if (exists(path) || write(path, bytes)) {
                return path;
            }
        }
    }

    /** Says false if another process made the file first. */
    private boolean write(AssetPath path, byte[] bytes) throws ProblemException {
        Path file = project.fileOf(path);
        int end = created.size();
        for (Path folder = file.getParent(); folder != null && !Files.exists(folder); folder = folder.getParent()) {
            created.add(end, folder);
        }
        try {
            AtomicFiles.create(file, out -> out.write(bytes));
            return created.add(file);
        } catch (ProblemException e) {
            if (exists(path)) {
                return false;
            }
            throw e;
        }
    }

    private boolean exists(AssetPath path) {
        return Files.exists(project.fileOf(path), LinkOption.NOFOLLOW_LINKS);
    }

    static boolean holds(Path file, byte[] bytes) {
        try {
            return Files.size(file) == bytes.length && Arrays.equals(XmlReader.bytesOf(file), bytes);
        } catch (IOException unreadable) {
            return false;
        }
    }
}

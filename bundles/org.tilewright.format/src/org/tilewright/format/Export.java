package org.tilewright.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** Writes a scene in another program's format. One that fails changes nothing. */
public final class Export {
    private final ProjectFiles snapshot;
    private final AssetPath path;
    private final Map<AssetPath, Document> copies = new HashMap<>();

    private Export(ProjectFiles project, AssetPath path) {
        snapshot = new ProjectFiles(project.folder());
        this.path = path;
        project.loaded().forEach(file -> copies.put(file.path(), EcoreUtil.copy(file.document())));
    }

    /** Takes a copy of a project as it is now, saved or not. Call it on the project's thread. */
    public static Export of(ProjectFiles project, AssetPath scene) {
        return new Export(project, scene);
    }

    /**
     * Runs on any one thread.
     *
     * @return what the format could not hold as it was, and any art that could not be read
     * @throws OperationCanceledException once the monitor is cancelled
     */
    public List<Problem> run(Exporters.Entry format, Path target, IProgressMonitor monitor) throws ProblemException {
        Path file = target.toAbsolutePath().normalize();
        if (FileKind.ofName(String.valueOf(file.getFileName())).isPresent()) {
            throw new ProblemException(
                    target, 0, "this is named like a project's own file; give it a ." + format.extension() + " name");
        }
        if (Files.exists(file) && ImportLog.read(snapshot.folder()).isInput(file)) {
            throw new ProblemException(
                    target, 0, "the project imports this file, so it is not replaced; choose another name");
        }
        for (Map.Entry<AssetPath, Document> copy : copies.entrySet()) {
            if (Files.exists(snapshot.fileOf(copy.getKey()))) {
                snapshot.load(copy.getKey()).getContents().set(0, copy.getValue());
            }
        }
        Scene scene = snapshot.load(path, Scene.class);
        Assets assets = new Assets(snapshot);
        assets.expandInstances(snapshot.load(path));
        Exporter.Result result = Plugins.call(
                format.element(),
                snapshot.fileOf(path),
                exporter -> ((Exporter) exporter).write(scene, assets, file, monitor));
        SubMonitor.convert(monitor).checkCanceled();
        StagedFiles files = new StagedFiles();
        result.files().forEach(files::put);
        files.commit();
        return Stream.concat(result.notes().stream(), assets.problems().stream())
                .toList();
    }
}

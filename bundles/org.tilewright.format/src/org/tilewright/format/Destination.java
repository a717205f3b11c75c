package org.tilewright.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.ClassPrefab;
import org.tilewright.model.Document;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * What importers may know of the project that they read for. It holds no live document, so any one thread may use it.
 */
final class Destination {
    private final Path folder;
    private final Map<String, AssetPath> prefabs = new HashMap<>();
    private final Map<Origin, Document> read = new HashMap<>();
    private @Nullable ImportLog log;

    Destination(ProjectFiles project) throws ProblemException {
        folder = project.folder();
        if (Files.isRegularFile(folder)) {
            throw new ProblemException(folder, 0, "this is a file, not a folder");
        }
        // Loading also keeps a project from a newer version from being given files in an older format.
        if (Files.exists(project.fileOf(ProjectFiles.SETTINGS))) {
            for (ClassPrefab row :
                    project.load(ProjectFiles.SETTINGS, Project.class).getPrefabs()) {
                Optional.ofNullable(row.getScene()).ifPresent(scene -> prefabs.putIfAbsent(row.getClassName(), scene));
            }
        }
    }

    Path folder() {
        return folder;
    }

    Optional<AssetPath> prefab(String className) {
        return className.isEmpty() ? Optional.empty() : Optional.ofNullable(prefabs.get(className));
    }

    /** Lets the next files of the same import see what one has made. */
    void remember(ImportResult result) {
        result.documents().forEach(made -> read.put(made.origin(), made.document()));
    }

    Optional<Document> previous(Origin origin) throws ProblemException {
        if (read.containsKey(origin)) {
            return Optional.of(read.get(origin));
        }
        ImportLog known = log == null ? ImportLog.read(folder) : Objects.requireNonNull(log);
        log = known;
        Optional<AssetPath> base = known.output(origin).map(output -> ImportLog.baseOf(output.path()));
        Optional<Path> file = base.map(path -> folder.resolve(path.path())).filter(Files::exists);
        return file.isEmpty()
                ? Optional.empty()
                : Optional.of(ImportLog.readBase(XmlReader.bytesOf(file.get()), file.get()));
    }
}

package org.tilewright.model.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.tilewright.model.Document;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** A project's folder and its one resource set. Files load on first use. One thread owns it. */
public final class ProjectFiles {
    public static final AssetPath SETTINGS = FileKind.PROJECT.pathFor("project");

    private final Path folder;
    private final ResourceSet resources = new ResourceSetImpl();
    private final Map<AssetPath, DocumentResource> loaded = new LinkedHashMap<>();

    public ProjectFiles(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The folder of the nearest project that is, or contains, a file or folder. */
    public static Optional<Path> folderAround(Path place) {
        for (Path at = place.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(SETTINGS.path()))) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    /** The project that a file or folder belongs to. */
    public static ProjectFiles around(Path place) throws ProblemException {
        if (!Files.exists(place)) {
            throw new ProblemException(place, 0, "no such file");
        }
        return new ProjectFiles(folderAround(place)
                .orElseThrow(() -> new ProblemException(
                        place, 0, "not in a Tilewright project: no " + SETTINGS + " is here or in a folder above")));
    }

    public Path folder() {
        return folder;
    }

    public Path fileOf(AssetPath path) {
        return folder.resolve(path.path());
    }

    public Optional<AssetPath> pathOf(Path file) {
        return AssetPath.of(folder, file);
    }

    public ResourceSet resources() {
        return resources;
    }

    public DocumentResource load(AssetPath path) throws ProblemException {
        DocumentResource resource = loaded.get(path);
        return resource != null ? resource : add(read(path));
    }

    /** Loads a file on another thread, while this one does other work. */
    public DocumentResource loadDuring(AssetPath path, Runnable work) throws ProblemException {
        if (loaded.containsKey(path)) {
            work.run();
            return load(path);
        }
        Sideline<DocumentResource> reading = new Sideline<>(() -> read(path));
        work.run();
        DocumentResource resource = reading.result();
        return loaded.containsKey(path) ? load(path) : add(resource);
    }

    private DocumentResource read(AssetPath path) throws ProblemException {
        DocumentResource resource = new DocumentResource(path, fileOf(path));
        resource.read();
        return resource;
    }

    private DocumentResource add(DocumentResource resource) {
        loaded.put(resource.path(), resource);
        resources.getResources().add(resource);
        return resource;
    }

    public <T extends Document> T load(AssetPath path, Class<T> type) throws ProblemException {
        Document document = load(path).document();
        if (!type.isInstance(document)) {
            throw new ProblemException(
                    fileOf(path), 0, "this is not a " + type.getSimpleName().toLowerCase(Locale.ROOT) + " file");
        }
        return type.cast(document);
    }

    /** Lets a document stand for a file, whatever the disk holds, as one with unsaved edits does. */
    public void adopt(AssetPath path, Document document) {
        ifLoaded(path).ifPresent(this::unload);
        add(detached(path, document));
    }

    /** A problem with its file named from the project's folder, if it lies there. */
    public String describe(Problem problem) {
        return pathOf(problem.file())
                .map(path -> new Problem(Path.of(path.path()), problem.line(), problem.message()))
                .orElse(problem)
                .toString();
    }

    public Optional<DocumentResource> ifLoaded(AssetPath path) {
        return Optional.ofNullable(loaded.get(path));
    }

    public List<DocumentResource> loaded() {
        return List.copyOf(loaded.values());
    }

    /** Another version of a file, which is not one of the project's and is never saved. */
    public DocumentResource detached(AssetPath path, Document document) {
        DocumentResource resource = new DocumentResource(path, fileOf(path));
        resource.getContents().add(document);
        return resource;
    }

    /** Takes note that a loaded file has been moved on disk. */
    public void relocate(DocumentResource resource, AssetPath path) {
        loaded.remove(resource.path());
        resource.relocate(path, fileOf(path));
        loaded.put(path, resource);
    }

    /** Forgets a file, with any edits that were not saved. */
    public void unload(DocumentResource resource) {
        loaded.remove(resource.path(), resource);
        resources.getResources().remove(resource);
    }

    /** Writes a new file at once, at a path or else the first numbered one after it that is free. */
    public AssetPath create(AssetPath wanted, Document document) throws ProblemException {
        AssetPath path = wanted.firstFree(each -> Files.exists(fileOf(each), LinkOption.NOFOLLOW_LINKS));
        Path file = fileOf(path);
        byte[] bytes = Documents.write(document, file);
        AtomicFiles.create(file, out -> out.write(bytes));
        return path;
    }

    /** The project's files that a test of the name accepts, sorted. Hidden and unreadable folders are passed over. */
    public List<AssetPath> list(Predicate<String> byName) {
        List<AssetPath> found = new ArrayList<>();
        collect(folder.toFile(), byName, found);
        Collections.sort(found);
        return found;
    }

    private void collect(File parent, Predicate<String> byName, List<AssetPath> found) {
        File[] children = parent.listFiles(child -> !child.getName().startsWith("."));
        for (File child : children == null ? new File[0] : children) {
            if (Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                collect(child, byName, found);
            } else if (byName.test(child.getName())) {
                pathOf(child.toPath()).ifPresent(found::add);
            }
        }
    }

    public List<AssetPath> list(FileKind kind) {
        return list(name -> FileKind.ofName(name).equals(Optional.of(kind)));
    }
}

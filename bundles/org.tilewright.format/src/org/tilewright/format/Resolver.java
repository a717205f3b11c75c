package org.tilewright.format;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Document;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Finds the files that an imported file names, and collects the result of one import. */
public final class Resolver {
    private static final String IMAGE_FOLDER = "textures";

    private final ProjectFiles project;
    private final Map<Path, Image> images = new HashMap<>();
    private final ImportResult result =
            new ImportResult(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());

    /** An image as the project will name it. Its size is 0 if it cannot be read. */
    public record Image(AssetPath path, int width, int height) {}

    /** Only the project's folder is used, so any thread may. */
    public Resolver(ProjectFiles project) {
        this.project = project;
    }

    /**
     * The file that a reference means, from the file that holds it. References made on Windows work everywhere: either
     * slash separates, and case is ignored where nothing matches exactly.
     */
    public Path locate(Path from, String reference) throws ProblemException {
        try {
            return ignoringCase(from.toAbsolutePath()
                    .resolveSibling(reference.replace('\\', '/'))
                    .normalize());
        } catch (InvalidPathException e) {
            throw new ProblemException(from, 0, "\"" + reference + "\" is not a path: " + e.getReason());
        }
    }

    private static Path ignoringCase(Path path) {
        Path parent = path.getParent();
        if (parent == null || Files.exists(path)) {
            return path;
        }
        Path folder = ignoringCase(parent);
        String wanted = String.valueOf(path.getFileName());
        String[] names = folder.toFile().list((in, name) -> name.equalsIgnoreCase(wanted));
        return folder.resolve(names != null && names.length == 1 ? names[0] : wanted);
    }

    /**
     * Gives an image its place in the project. One from outside is copied in, but only if it decodes. One that cannot
     * be read is noted, and still gets a path, so that its cells are kept.
     */
    public Image image(Path file) {
        return images.computeIfAbsent(file, this::readImage);
    }

    private Image readImage(Path file) {
        Optional<AssetPath> inside = project.pathOf(file);
        AssetPath wanted = AssetPath.named(IMAGE_FOLDER, FileNames.stem(file), FileNames.extension(file));
        Predicate<AssetPath> used =
                path -> images.values().stream().anyMatch(image -> image.path().equals(path));
        Predicate<AssetPath> taken = used.or(path -> Files.exists(project.fileOf(path)));
        try {
            byte[] bytes = XmlReader.bytesOf(file);
            Pixels pixels = ImageFiles.decode(bytes, file);
            AssetPath path = inside.orElseGet(
                    () -> wanted.firstFree(each -> taken.test(each) && !Import.holds(project.fileOf(each), bytes)));
            if (inside.isEmpty()) {
                result.copies().put(path, bytes);
            }
            return new Image(path, pixels.width(), pixels.height());
        } catch (ProblemException e) {
            AssetPath path = inside.orElseGet(() -> wanted.firstFree(taken));
            note(new Problem(
                    file, 0, e.problem().message() + "; its tiles are placeholders until " + path + " is an image"));
            return new Image(path, 0, 0);
        }
    }

    /** Adds a scene or tileset, after any that it refers to, and returns the path by which to refer to it. */
    public AssetPath add(String name, Document document) {
        AssetPath path = FileKind.of(document).pathFor(name).firstFree(result.documents()::containsKey);
        result.documents().put(path, document);
        return path;
    }

    /** Tells the user of something that was not carried over as it was. */
    public void note(Problem note) {
        result.notes().add(note);
    }

    public ImportResult result() {
        return result;
    }
}

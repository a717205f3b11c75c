package org.tilewright.format;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EcorePackage;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Document;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.model.xml.XmlWriter;

/** Finds and reads the files that an imported file names, and collects the result of one import. */
public final class Resolver {
    private static final String IMAGE_FOLDER = "textures";

    private final Destination destination;
    private final Path source;
    private final Map<Path, Image> images = new HashMap<>();
    private final Map<AssetPath, Pixels> pixelsByPath = new HashMap<>();
    private final Map<Origin, ImportResult.Copy> copies = new LinkedHashMap<>();
    private final Map<Origin, ImportResult.Made> documents = new LinkedHashMap<>();
    private final Map<Path, String> inputs = new TreeMap<>();
    private final Map<String, Problem> notes = new LinkedHashMap<>();

    /** An image as documents name it. It has no pixels if it cannot be read. */
    public record Image(AssetPath path, Pixels pixels) {
        public int width() {
            return pixels.width();
        }

        public int height() {
            return pixels.height();
        }
    }

    Resolver(Destination destination, Path source) {
        this.destination = destination;
        this.source = source;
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
        // A Mac may store an accent apart from its letter.
        String wanted = Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
        String[] names = folder.toFile()
                .list((in, name) ->
                        Normalizer.normalize(name, Normalizer.Form.NFC).equalsIgnoreCase(wanted));
        return folder.resolve(names != null && names.length == 1 ? names[0] : String.valueOf(path.getFileName()));
    }

    /** A file's bytes. Whatever is read this way is watched, so that importing again is offered when it changes. */
    public byte[] read(Path file) throws ProblemException {
        Path key = file.toAbsolutePath().normalize();
        inputs.put(key, Fingerprints.UNREADABLE);
        byte[] bytes = XmlReader.bytesOf(file);
        inputs.put(key, Fingerprints.of(bytes));
        return bytes;
    }

    /** Offers importing again when a file that is not read changes, as when a missing one appears. */
    public void watch(Path file) {
        inputs.put(file.toAbsolutePath().normalize(), Fingerprints.of(file));
    }

    /** The names of the files in a folder that some importer reads, sorted. The list is watched as a file is. */
    public List<String> list(Path folder) {
        watch(folder);
        return Fingerprints.importable(folder);
    }

    /** A property that names a file: an asset if the file is in the project, and else the reference as text. */
    public Property fileProperty(String name, Path from, String reference) throws ProblemException {
        Optional<AssetPath> path = reference.contains(":") ? Optional.empty() : inProject(locate(from, reference));
        return TypedProperties.of(name, path.isPresent() ? path.get() : reference);
    }

    /** A file's path in the project, if it is in the project. */
    public Optional<AssetPath> inProject(Path file) {
        return AssetPath.of(destination.folder(), file);
    }

    /**
     * Gives an image its place in the project. One from outside is copied in, but only if it decodes. One that cannot
     * be read is noted, and still gets a path, so that its cells are kept.
     */
    public Image image(Path file) {
        return images.computeIfAbsent(file, key -> remember(readImage(file)));
    }

    private Image readImage(Path file) {
        Optional<AssetPath> inside = inProject(file);
        AssetPath wanted = AssetPath.named(IMAGE_FOLDER, FileNames.stem(file), FileNames.extension(file));
        try {
            byte[] bytes = read(file);
            Pixels pixels = ImageFiles.decode(bytes, file);
            return new Image(inside.orElseGet(() -> copy(Origin.of(file), wanted, bytes, "")), pixels);
        } catch (ProblemException e) {
            String failure = e.problem().message();
            inside.ifPresent(path -> note(new Problem(file, 0, failure + "; its tiles are placeholders")));
            return new Image(
                    inside.orElseGet(() -> copy(Origin.of(file), wanted, new byte[0], failure)),
                    new Pixels(0, 0, new int[0]));
        }
    }

    /** Adds a picture that the importer has made, as a PNG. */
    public Image image(Origin origin, String name, Pixels pixels) {
        return remember(
                new Image(copy(origin, AssetPath.named(IMAGE_FOLDER, name, "png"), Pngs.of(pixels), ""), pixels));
    }

    private Image remember(Image image) {
        pixelsByPath.put(image.path(), image.pixels());
        return image;
    }

    /** The pixels of an image that was added, if it could be read. */
    Optional<Pixels> pixelsOf(AssetPath path) {
        return Optional.ofNullable(pixelsByPath.get(path)).filter(pixels -> pixels.width() > 0);
    }

    private AssetPath copy(Origin origin, AssetPath wanted, byte[] bytes, String failure) {
        copies.put(origin, new ImportResult.Copy(origin, wanted, bytes, failure));
        return origin.path();
    }

    /** Adds a scene or tileset that is known by its name within the imported file, and returns its stand-in path. */
    public AssetPath add(String name, Document document) {
        return add(new Origin(source, FileKind.of(document) + " " + name), name, document);
    }

    /** Adds a scene or tileset, which may still be changed until the result is taken, and returns its stand-in path. */
    public AssetPath add(Origin origin, String name, Document document) {
        documents.put(origin, new ImportResult.Made(origin, name, document, false));
        return origin.path();
    }

    /** Adds a scene that places levels. */
    public void addWorld(Origin origin, Scene world) {
        documents.put(origin, new ImportResult.Made(origin, world.getRoot().getName(), world, true));
    }

    /** What the last import made of an origin, before any edit, to read only. */
    public Optional<Document> previous(Origin origin) throws ProblemException {
        return destination.previous(origin);
    }

    /** The scene that the project's table gives to objects of a class. */
    public Optional<AssetPath> prefab(String className) {
        return destination.prefab(className);
    }

    /** Tells the user of something that was not carried over as it was. A message is given once for each file. */
    public void note(Problem note) {
        notes.putIfAbsent(note.file() + note.message(), note);
    }

    public ImportResult result() {
        documents.values().forEach(this::dropControlCharacters);
        return new ImportResult(
                List.copyOf(documents.values()), List.copyOf(copies.values()), inputs, List.copyOf(notes.values()));
    }

    /** JSON and binary formats can hold characters that XML cannot. */
    private void dropControlCharacters(ImportResult.Made made) {
        for (EObject object : Features.tree(made.document())) {
            for (EAttribute attribute : object.eClass().getEAllAttributes()) {
                if (attribute.getEType() == EcorePackage.Literals.ESTRING
                        && !Features.values(object, attribute).stream()
                                .allMatch(text -> XmlWriter.canHold((String) text))) {
                    List<String> clean = Features.values(object, attribute).stream()
                            .map(text -> XmlWriter.holdable((String) text))
                            .distinct()
                            .toList();
                    object.eSet(attribute, attribute.isMany() ? clean : clean.getFirst());
                    note(new Problem(made.origin().file(), 0, "not imported: control characters in text"));
                }
            }
        }
    }
}

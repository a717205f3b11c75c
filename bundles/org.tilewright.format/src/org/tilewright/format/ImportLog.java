package org.tilewright.format;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.tilewright.model.Document;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.model.xml.XmlWriter;

/**
 * A project's record of its imports: which file each origin became, and what each imported file was made from. It lies
 * in {@code imports/}, with each scene and tileset as it was imported, which is the base of the next merge.
 */
public final class ImportLog {
    /** The folder in a project. It is no place for users' files, and belongs in version control. */
    public static final String FOLDER = "imports";

    static final AssetPath PATH = new AssetPath(FOLDER + "/log.xml");
    private static final String BASE = ".base";

    private final Path folder;
    private final Map<Path, Source> sources = new TreeMap<>();
    private final Map<Origin, Output> outputs =
            new TreeMap<>(Comparator.comparing(Origin::file).thenComparing(Origin::part));

    /** @param inputs the fingerprints of the files that were read for it */
    record Source(Map<Path, String> inputs, List<AssetPath> scenes) {}

    /** @param fingerprint of an image as it was copied */
    record Output(AssetPath path, String fingerprint) {}

    private ImportLog(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Any thread may read it. A project that has imported nothing has an empty one. */
    public static ImportLog read(Path projectFolder) throws ProblemException {
        ImportLog log = new ImportLog(projectFolder);
        Path file = log.folder.resolve(PATH.path());
        if (!Files.exists(file)) {
            return log;
        }
        XmlElement root = XmlReader.read(file);
        root.whole("format", 1, FileKind.FORMAT);
        for (XmlElement element : root.children("source")) {
            Source source = new Source(new TreeMap<>(), new ArrayList<>());
            for (XmlElement input : element.children("input")) {
                source.inputs().put(log.fileIn(input), input.required("fingerprint"));
            }
            for (XmlElement scene : element.children("scene")) {
                source.scenes().add(scene.parsed("path", AssetPath::parse));
            }
            log.sources.put(log.fileIn(element), source);
        }
        for (XmlElement output : root.children("output")) {
            log.outputs.put(
                    new Origin(log.fileIn(output), output.attribute("part", "")),
                    new Output(output.parsed("path", AssetPath::parse), output.attribute("fingerprint", "")));
        }
        return log;
    }

    private Path fileIn(XmlElement element) throws ProblemException {
        return element.parsed("file", text -> folder.resolve(text).normalize());
    }

    /** Every file that has been imported. */
    public List<Path> sources() {
        return List.copyOf(sources.keySet());
    }

    /** The imported files that are still there and have changed, or name a file that has. This reads them all. */
    public List<Path> changedSources() {
        Map<Path, String> now = new HashMap<>();
        return sources.entrySet().stream()
                .filter(source -> Files.exists(source.getKey()))
                .filter(source -> source.getValue().inputs().entrySet().stream()
                        .anyMatch(input ->
                                !input.getValue().equals(now.computeIfAbsent(input.getKey(), Fingerprints::of))))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The file whose import made a scene. Of a map and its world, it is the map. */
    public Optional<Path> sourceOf(AssetPath scene) {
        return sources.entrySet().stream()
                .filter(source -> source.getValue().scenes().contains(scene))
                .min(Comparator.comparingInt(
                        source -> source.getValue().scenes().size()))
                .map(Map.Entry::getKey);
    }

    boolean isInput(Path file) {
        return sources.values().stream().anyMatch(source -> source.inputs().containsKey(file));
    }

    /** Records a file's import, and returns the scenes that it made the last time. */
    List<AssetPath> put(Path file, Source source) {
        Source old = sources.put(file.toAbsolutePath().normalize(), source);
        return old == null ? List.of() : old.scenes();
    }

    void put(Origin origin, Output output) {
        outputs.put(origin, output);
    }

    Optional<Output> output(Origin origin) {
        return Optional.ofNullable(outputs.get(origin));
    }

    /**
     * Follows files that have moved: each of these takes the place of one that is gone, if that had its name and its
     * bytes. The name alone would let another level replace one whose source was deleted.
     */
    void follow(Map<Path, String> inputs) {
        Map<Path, String> known = new HashMap<>();
        sources.values().forEach(source -> known.putAll(source.inputs()));
        Map<List<String>, Path> arrived = new HashMap<>();
        inputs.forEach((file, print) -> {
            if (!known.containsKey(file) && !print.equals(Fingerprints.UNREADABLE)) {
                arrived.put(List.of(String.valueOf(file.getFileName()), print), file);
            }
        });
        known.forEach((old, print) -> {
            List<String> key = List.of(String.valueOf(old.getFileName()), print);
            if (arrived.containsKey(key) && !Files.exists(old)) {
                move(old, arrived.remove(key));
            }
        });
    }

    private void move(Path old, Path file) {
        Optional.ofNullable(sources.remove(old)).ifPresent(source -> sources.put(file, source));
        outputs.keySet().stream()
                .filter(origin -> origin.file().equals(old))
                .toList()
                .forEach(origin -> outputs.put(new Origin(file, origin.part()), outputs.remove(origin)));
    }

    /** Whether a file of the project stands for some other origin than this. */
    boolean isOthers(AssetPath path, Origin origin) {
        return outputs.entrySet().stream()
                .anyMatch(each ->
                        each.getValue().path().equals(path) && !each.getKey().equals(origin));
    }

    /** Its name hides it from everything that lists the project's scenes and tilesets. */
    static AssetPath baseOf(AssetPath document) {
        return new AssetPath(FOLDER + "/" + document.path() + BASE);
    }

    static Document readBase(byte[] bytes, Path file) throws ProblemException {
        try {
            return Documents.read(bytes, file.resolveSibling(FileNames.stem(file)));
        } catch (ProblemException e) {
            throw new ProblemException(
                    file,
                    e.problem().line(),
                    e.problem().message()
                            + "; restore this record of the last import, or delete it to import into a new file");
        }
    }

    byte[] toBytes() {
        XmlWriter xml = new XmlWriter();
        xml.start("imports");
        xml.attribute("format", String.valueOf(FileKind.FORMAT));
        sources.forEach((file, source) -> {
            xml.start("source");
            xml.attribute("file", relative(file));
            source.inputs()
                    .forEach((input, print) -> leaf(xml, "input", "file", relative(input), "fingerprint", print));
            source.scenes().forEach(scene -> leaf(xml, "scene", "path", scene.path()));
            xml.end();
        });
        outputs.forEach((origin, output) -> leaf(
                xml,
                "output",
                "file",
                relative(origin.file()),
                "part",
                origin.part(),
                "path",
                output.path().path(),
                "fingerprint",
                output.fingerprint()));
        xml.end();
        return xml.toBytes();
    }

    private static void leaf(XmlWriter xml, String name, String... attributes) {
        xml.start(name);
        for (int i = 0; i < attributes.length; i += 2) {
            if (!attributes[i + 1].isEmpty()) {
                xml.attribute(attributes[i], attributes[i + 1].replaceAll("\\p{Cntrl}", "?"));
            }
        }
        xml.end();
    }

    /** So that the log holds in another checkout. Only a file on another drive cannot be. */
    private String relative(Path file) {
        Path path = Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file;
        return path.toString().isEmpty() ? "." : path.toString().replace(File.separatorChar, '/');
    }

    /** Whether a file is the log, or one of the results that are kept beside it. */
    public static boolean holds(AssetPath path) {
        return path.isWithin(new AssetPath(FOLDER));
    }
}

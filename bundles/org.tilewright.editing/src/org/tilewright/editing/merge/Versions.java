package org.tilewright.editing.merge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Reads versions of a file as git hands them over: under any name, and empty where the file did not exist. */
public final class Versions {
    private Versions() {}

    /** Nothing stands for an empty file. */
    public static Optional<Document> read(Path file) throws ProblemException {
        byte[] bytes =
                Files.exists(file) && !Files.isDirectory(file) && file.toFile().length() == 0
                        ? new byte[0]
                        : XmlReader.bytesOf(file);
        return bytes.length == 0 ? Optional.empty() : Optional.of(Documents.readAnyKind(bytes, file));
    }

    /** Reads a version of the same kind as another. An empty file gives a document with nothing in it. */
    public static Document readLike(Document other, Path file) throws ProblemException {
        Document document = read(file).orElseGet(() -> blank(other));
        if (document.eClass() != other.eClass()) {
            throw new ProblemException(
                    file, 0, "this is a " + nameOf(document) + ", and the other file is a " + nameOf(other));
        }
        return document;
    }

    /** It has the other's id, so that two files which were added under one name do not clash over theirs. */
    private static Document blank(Document like) {
        Document blank = (Document) EcoreUtil.create(like.eClass());
        if (blank instanceof Scene scene) {
            Node root = ((Scene) like).getRoot();
            scene.setRoot(Nodes.create(root.getName()));
            scene.getRoot().setId(root.getId());
        } else if (blank instanceof Tileset tileset) {
            tileset.setId(((Tileset) like).getId());
        }
        return blank;
    }

    private static String nameOf(Document document) {
        return document.eClass().getName().toLowerCase(Locale.ROOT);
    }

    /** The project around the first of some places that lies in one, else the working folder. */
    public static ProjectFiles projectOf(Path... places) {
        return new ProjectFiles(Arrays.stream(places)
                .flatMap(place -> ProjectFiles.folderAround(place).stream())
                .findFirst()
                .orElse(Path.of("")));
    }
}

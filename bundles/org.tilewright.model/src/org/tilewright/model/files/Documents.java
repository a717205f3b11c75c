package org.tilewright.model.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.model.Document;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** Documents as bytes. */
public final class Documents {
    private Documents() {}

    /** Reads the bytes of a file, whose name gives its kind. */
    public static Document read(byte[] bytes, Path file) throws ProblemException {
        FileKind kind = FileKind.ofName(String.valueOf(file.getFileName()))
                .orElseThrow(() -> new ProblemException(file, 0, "this is not a project, scene or tileset file"));
        return DocumentReader.read(XmlReader.read(bytes, file), kind);
    }

    /** Reads a file of whichever kind its root element says. */
    public static Document readAnyKind(byte[] bytes, Path file) throws ProblemException {
        XmlElement root = XmlReader.read(bytes, file);
        return DocumentReader.read(
                root,
                Arrays.stream(FileKind.values())
                        .filter(kind -> Elements.nameOf(kind.type()).equals(root.name()))
                        .findFirst()
                        .orElseThrow(() -> root.problem("this is not a project, scene or tileset file")));
    }

    /** The bytes that belong in a file, which is named in messages and not touched. */
    public static byte[] write(Document document, Path file) throws ProblemException {
        try {
            return DocumentWriter.write(document);
        } catch (IllegalArgumentException e) {
            throw new ProblemException(file, 0, "cannot be saved: " + e.getMessage());
        }
    }

    /** A part of a document as its element in the file. */
    public static String writePart(EObject part) {
        String xml = new String(DocumentWriter.write(part), StandardCharsets.UTF_8);
        return xml.substring(xml.indexOf('\n')).strip();
    }

    /** Reads what {@link #writePart} wrote as a new object that could go in a parent, and leaves the parent alone. */
    public static EObject readPart(String xml, EObject parent) throws ProblemException {
        return DocumentReader.readPart(XmlReader.read(xml.getBytes(StandardCharsets.UTF_8), Path.of("")), parent);
    }
}

package org.tilewright.format.tiled;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.tilewright.assets.ImageFiles;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** Reads Tiled's files, XML and JSON alike, as the elements of the XML form. Each is read once. */
final class TiledFiles {
    private final Resolver resolver;
    private final Map<Path, XmlElement> read = new HashMap<>();

    TiledFiles(Resolver resolver) {
        this.resolver = resolver;
    }

    Resolver resolver() {
        return resolver;
    }

    /** Tiled lets either form have any extension, so the first character decides. */
    static boolean isJson(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 256), StandardCharsets.ISO_8859_1)
                .matches("(?s)[^<{\\[]*[{\\[].*");
    }

    /** A file whose top element must be one of some kinds. */
    XmlElement read(Path file, String... kinds) throws ProblemException {
        XmlElement root = read.get(file);
        if (root == null) {
            byte[] bytes = resolver.read(file);
            root = isJson(bytes) ? JsonElements.root(Json.read(bytes, file)) : XmlReader.read(bytes, file);
            read.put(file, root);
        }
        if (!List.of(kinds).contains(root.name())) {
            throw root.problem("expected a Tiled <" + kinds[0] + "> but found <" + root.name() + ">");
        }
        return root;
    }

    /** Lets go of a file that will not be asked for again. */
    void forget(Path file) {
        read.remove(file);
    }

    /** The file that an attribute names. */
    XmlElement follow(XmlElement from, String attribute, String kind) throws ProblemException {
        String reference = from.required(attribute);
        Path file = resolver.locate(from.file(), reference);
        if (!Files.exists(file)) {
            throw from.problem("the " + kind + " " + reference + " is missing: there is no " + file);
        }
        return read(file, kind);
    }

    /** Tells the user of something that a scene does not get. */
    void omit(XmlElement at, String what) {
        note(at, "not imported: " + what);
    }

    void note(XmlElement at, String message) {
        resolver.note(new Problem(at.file(), at.line(), message));
    }

    /** The image of an {@code image} element, which names a file or holds one. */
    Resolver.Image image(XmlElement image) throws ProblemException {
        Optional<XmlElement> data = image.child("data");
        if (data.isEmpty()) {
            return resolver.image(resolver.locate(image.file(), image.required("source")));
        }
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(data.get().text());
            Origin origin = new Origin(image.file(), "image " + UUID.nameUUIDFromBytes(bytes));
            return resolver.image(origin, FileNames.stem(image.file()), ImageFiles.decode(bytes, image.file()));
        } catch (IllegalArgumentException e) {
            throw image.problem("the embedded image is damaged: " + e.getMessage());
        }
    }
}

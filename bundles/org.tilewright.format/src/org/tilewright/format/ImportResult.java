package org.tilewright.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Document;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/**
 * What an importer made.
 *
 * @param documents each after those that it refers to, where that can be
 * @param images those to bring into the project
 * @param inputs a fingerprint of each file that was read, or looked for
 * @param notes what could not be carried over, or was changed on the way
 */
public record ImportResult(List<Made> documents, List<Copy> images, Map<Path, String> inputs, List<Problem> notes) {
    /** A scene or tileset in no resource, with the name for its file. */
    public record Made(Origin origin, String name, Document document, boolean isWorld) {}

    /** An image with the path that it would like. One that could not be read has no bytes, and a reason instead. */
    public record Copy(Origin origin, AssetPath wanted, byte[] bytes, String failure) {}
}

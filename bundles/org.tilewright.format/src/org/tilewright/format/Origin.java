package org.tilewright.format;

import java.nio.file.Path;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;

/**
 * What an imported scene, tileset or image was made from. Importing the same origin again updates the same file.
 *
 * @param part tells apart the things in one file, by something that renaming them does not change if there is one
 */
public record Origin(Path file, String part) {
    public Origin {
        file = file.toAbsolutePath().normalize();
    }

    /** The whole of a file. */
    public static Origin of(Path file) {
        return new Origin(file, "");
    }

    /**
     * Stands for the result wherever documents name it, even before it is added. The import swaps it for the real path.
     * No file can have this one on Windows, so none in a project does.
     */
    public AssetPath path() {
        return new AssetPath("*/" + Ids.derived(file.toString(), part));
    }

    /** An id for something in it, which is the same at every import and wherever the file is moved to. */
    public String id(String key) {
        return Ids.derived(file.getFileName() + part, key);
    }
}

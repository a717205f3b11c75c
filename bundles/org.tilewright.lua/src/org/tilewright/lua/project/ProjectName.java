package org.tilewright.lua.project;

import org.tilewright.lua.types.NameKind;
import org.tilewright.model.values.AssetPath;

/**
 * Something in a project that a script can name in a string.
 *
 * @param file where it is defined, or the file that it is
 * @param node the id of the node that has it, or empty
 */
public record ProjectName(NameKind kind, String text, AssetPath file, String node) {
    /** A file, by the shortest name that the game finds it under: without its usual folder and its extension. */
    public static ProjectName ofFile(NameKind kind, AssetPath file, String folder) {
        String path = withoutExtension(file);
        return new ProjectName(
                kind, path.startsWith(folder + "/") ? path.substring(folder.length() + 1) : path, file, "");
    }

    static String withoutExtension(AssetPath file) {
        return file.path().substring(0, file.path().length() - file.fileName().length()) + file.stem();
    }

    /** A file answers to its path too. */
    public boolean answersTo(String given) {
        return text.equals(given)
                || switch (kind) {
                    case SCENE, TILESET, IMAGE, SOUND ->
                        file.path().equals(given)
                                || withoutExtension(file).equals(given)
                                || file.path().endsWith("/" + given)
                                        && file.path().indexOf('/')
                                                == file.path().length() - given.length() - 1;
                    default -> false;
                };
    }
}

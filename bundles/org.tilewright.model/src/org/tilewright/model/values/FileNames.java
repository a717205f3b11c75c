package org.tilewright.model.values;

import java.nio.file.Path;
import java.util.Locale;

/** The two halves of a file's name. */
public final class FileNames {
    private FileNames() {}

    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    /** In lower case and without its dot, or empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static String stem(Path file) {
        return stem(String.valueOf(file.getFileName()));
    }

    public static String extension(Path file) {
        return extension(String.valueOf(file.getFileName()));
    }
}

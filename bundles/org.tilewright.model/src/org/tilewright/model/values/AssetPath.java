package org.tilewright.model.values;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A file's place in a project: relative to the project's folder, with forward slashes, and never leading out of it. */
public record AssetPath(String path) implements Comparable<AssetPath> {
    private static final Pattern NOT_PORTABLE = Pattern.compile("[\\p{Cntrl}<>:\"/\\\\|?*]");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    /** A control character, a backslash or a colon, or a part that is empty or only one or two dots. */
    private static final Pattern INVALID = Pattern.compile("[\\x00-\\x1F\\\\:]|(?:\\A|/)\\.{0,2}(?:/|\\z)");

    private static final int LONGEST_NAME = 60;

    public AssetPath {
        if (!isValid(path)) {
            throw new IllegalArgumentException("expected a path inside the project, such as textures/grass.png");
        }
    }

    private static boolean isValid(String path) {
        return !INVALID.matcher(path).find();
    }

    public static AssetPath parse(String text) {
        return new AssetPath(text);
    }

    /** A path for a new file, with whatever some system forbids in its name replaced. */
    public static AssetPath named(String folder, String name, String extension) {
        String safe = NOT_PORTABLE.matcher(name.strip()).replaceAll("_").replaceFirst("^\\.+", "");
        safe = safe.substring(
                0, safe.offsetByCodePoints(0, Math.min(LONGEST_NAME, safe.codePointCount(0, safe.length()))));
        if (safe.isEmpty() || WINDOWS_DEVICE.matcher(safe).matches()) {
            safe = "_" + safe;
        }
        String suffix =
                extension.isEmpty() ? "" : "." + NOT_PORTABLE.matcher(extension).replaceAll("_");
        return new AssetPath((folder.isEmpty() ? "" : folder + "/") + safe + suffix);
    }

    /** The path of a file under a project's folder, if it lies there and a project can name it. */
    public static Optional<AssetPath> of(Path folder, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!absolute.startsWith(folder)) {
            return Optional.empty();
        }
        String relative = folder.relativize(absolute).toString().replace(File.separatorChar, '/');
        return isValid(relative) ? Optional.of(new AssetPath(relative)) : Optional.empty();
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether this is another path, or lies in the folder that that is. */
    public boolean isWithin(AssetPath place) {
        return equals(place) || path.startsWith(place.path + "/");
    }

    /** The file's name without its extension. */
    public String stem() {
        return FileNames.stem(fileName());
    }

    /** This path, or if it is taken the first that is not with {@code -2}, {@code -3} and so on after its stem. */
    public AssetPath firstFree(Predicate<AssetPath> taken) {
        int end = path.length() - fileName().length() + stem().length();
        AssetPath candidate = this;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = new AssetPath(path.substring(0, end) + "-" + number + path.substring(end));
        }
        return candidate;
    }

    @Override
    public int compareTo(AssetPath other) {
        return path.compareTo(other.path);
    }

    @Override
    public String toString() {
        return path;
    }
}

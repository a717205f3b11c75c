package org.tilewright.ide.assets;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.tilewright.format.ImportLog;

/** A folder's files as a tree: folders first, and nothing hidden. Its input is an optional folder. */
@NonNullByDefault({})
record FolderContent(Supplier<String> filter) implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
        // What imports keep for merging is not for editing.
        return Arrays.stream(((Optional<?>) input).map(this::getChildren).orElse(new Object[0]))
                .filter(file -> !((Path) file).endsWith(ImportLog.FOLDER))
                .toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        String text = filter.get().strip().toLowerCase(Locale.ROOT);
        File[] files = hasChildren(parent)
                ? ((Path) parent).toFile().listFiles(file -> !file.getName().startsWith("."))
                : null;
        return Arrays.stream(files == null ? new File[0] : files)
                .filter(file ->
                        file.getName().toLowerCase(Locale.ROOT).contains(text) || getChildren(file.toPath()).length > 0)
                .sorted(Comparator.comparing(File::isFile).thenComparing(File::getName, String.CASE_INSENSITIVE_ORDER))
                .map(File::toPath)
                .toArray();
    }

    @Override
    public Object getParent(Object file) {
        return file instanceof Path path ? path.getParent() : null;
    }

    @Override
    public boolean hasChildren(Object file) {
        return Files.isDirectory((Path) file);
    }
}

package org.tilewright.player.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;

/**
 * The folder that a game is exported to. It must be new, empty or an earlier export. A list in it names the files that
 * exports wrote, and only those are ever replaced or removed.
 */
final class ExportFolder implements AutoCloseable {
    private static final String LIST = ".tilewright-export";

    private final Path folder;
    private final Path staging;

    ExportFolder(Path target) throws IOException {
        folder = target.toAbsolutePath().normalize();
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isExport(folder)) {
            String[] names = folder.toFile().list();
            if (names == null || names.length > 0) {
                throw new ProblemException(
                        target,
                        0,
                        (names == null ? "this is not a folder" : "this folder has other files in it")
                                + "; name a new folder, an empty one or an earlier export");
            }
        }
        // On the same disk as the folder, so that files move in at once.
        Path near = Files.isDirectory(folder) ? folder : Files.createDirectories(folder.getParent());
        staging = Files.createDirectory(near.resolve(".export-" + Ids.random()));
    }

    static boolean isExport(Path folder) {
        return Files.isRegularFile(folder.resolve(LIST));
    }

    /** Where the new files are gathered. */
    Path staging() {
        return staging;
    }

    /** Puts the new files in place of those of the last export. If one would replace any other, nothing changes. */
    void commit() throws IOException {
        SortedSet<AssetPath> fresh = new TreeSet<>();
        try (Stream<Path> all = Files.walk(staging)) {
            all.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> AssetPath.of(staging, file).ifPresent(fresh::add));
        }
        SortedSet<AssetPath> old = written();
        for (AssetPath path : fresh) {
            requireFree(path, old);
        }
        // Listed first, so that an export that is cut short can be run again.
        list(Stream.concat(old.stream(), fresh.stream()).collect(Collectors.toCollection(TreeSet::new)));
        for (AssetPath path : old) {
            remove(folder.resolve(path.path()));
        }
        for (AssetPath path : fresh) {
            Path file = folder.resolve(path.path());
            Files.createDirectories(file.getParent());
            Files.move(staging.resolve(path.path()), file);
        }
        list(fresh);
    }

    private void requireFree(AssetPath path, Set<AssetPath> old) throws ProblemException {
        Path file = folder.resolve(path.path());
        for (Path at = file; !at.equals(folder); at = at.getParent()) {
            boolean ours = AssetPath.of(folder, at).filter(old::contains).isPresent()
                    && !Files.isDirectory(at, LinkOption.NOFOLLOW_LINKS);
            if (!ours
                    && Files.exists(at, LinkOption.NOFOLLOW_LINKS)
                    && (at == file || !Files.isDirectory(at, LinkOption.NOFOLLOW_LINKS))) {
                throw new ProblemException(at, 0, "no export wrote this, so it is not replaced; move it away");
            }
        }
    }

    /** With the folders that it leaves empty, and never through a link. */
    private void remove(Path file) throws IOException {
        if (Files.isDirectory(file.getParent())
                && !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                && file.getParent()
                        .toRealPath()
                        .equals(folder.toRealPath().resolve(folder.relativize(file.getParent())))) {
            Files.deleteIfExists(file);
            Path at = file.getParent();
            while (!at.equals(folder) && at.toFile().delete()) {
                at = at.getParent();
            }
        }
    }

    private SortedSet<AssetPath> written() throws IOException {
        SortedSet<AssetPath> paths = new TreeSet<>();
        for (String line : isExport(folder) ? Files.readAllLines(folder.resolve(LIST)) : List.<String>of()) {
            if (!line.isEmpty()) {
                AssetPath.of(folder, folder.resolve(line)).ifPresent(paths::add);
            }
        }
        return paths;
    }

    private void list(SortedSet<AssetPath> paths) throws ProblemException {
        String text = paths.stream().map(path -> path.path() + "\n").collect(Collectors.joining());
        AtomicFiles.replace(folder.resolve(LIST), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> all = Files.walk(staging)) {
            for (Path each : all.toList().reversed()) {
                Files.delete(each);
            }
        }
    }
}

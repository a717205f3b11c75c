package org.tilewright.editing.recovery;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** One journal's files. Whoever has this holds the folder's lock, which the system lets go when a process dies. */
public final class JournalFolder implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String SUFFIX = ".zip";

    /** Closing any channel to a file drops the process's lock on it, so these are not even opened. */
    private static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private JournalFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Path parentFor(Path home, ProjectFiles project) {
        return home.resolve("recovery").resolve(LocalHistory.keyOf(project));
    }

    /** Nothing, if the folder belongs to an IDE that is running. */
    static Optional<JournalFolder> claim(Path folder) throws IOException {
        if (!CLAIMED.add(folder)) {
            return Optional.empty();
        }
        Optional<JournalFolder> claimed = Optional.empty();
        try {
            FileChannel channel = FileChannel.open(
                    Files.createDirectories(folder).resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                claimed = Optional.ofNullable(channel.tryLock()).map(held -> new JournalFolder(folder, channel));
            } finally {
                if (claimed.isEmpty()) {
                    channel.close();
                }
            }
            return claimed;
        } finally {
            if (claimed.isEmpty()) {
                CLAIMED.remove(folder);
            }
        }
    }

    /** The journals of a project that IDEs left behind as they died, oldest first. Close or delete each. */
    public static List<JournalFolder> abandoned(Path home, ProjectFiles project) throws ProblemException {
        List<JournalFolder> found = new ArrayList<>();
        for (File folder :
                childrenOf(parentFor(home, project)).filter(File::isDirectory).toList()) {
            try {
                // One with no edits yet may be a journal that is just starting.
                if (entriesOf(folder.toPath()).findAny().isPresent()) {
                    claim(folder.toPath()).ifPresent(found::add);
                }
            } catch (IOException e) {
                found.forEach(JournalFolder::close);
                throw new ProblemException(folder.toPath(), e);
            }
        }
        return found;
    }

    private static Stream<File> childrenOf(Path folder) {
        return Arrays.stream(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .sorted(Comparator.comparingLong(File::lastModified));
    }

    private static Stream<File> entriesOf(Path folder) {
        return childrenOf(folder).filter(file -> file.getName().endsWith(SUFFIX));
    }

    /** The edits, by path. One that is damaged is reported, and does not hold up the others. */
    public List<Unsaved> edits(Consumer<Problem> damaged) {
        List<Unsaved> edits = new ArrayList<>();
        for (File file : entriesOf(folder).toList()) {
            try {
                edits.add(Unsaved.read(file.toPath()));
            } catch (ProblemException e) {
                damaged.accept(e.problem());
            }
        }
        edits.sort(Comparator.comparing(Unsaved::path));
        return edits;
    }

    /** When the newest edit was written. */
    public Instant time() {
        return Instant.ofEpochMilli(
                entriesOf(folder).mapToLong(File::lastModified).max().orElse(0));
    }

    void put(Unsaved edits) throws ProblemException {
        edits.write(fileOf(edits.path()));
    }

    /** Forgets one file's edits. If they cannot be removed they are offered again, which loses nothing. */
    public void remove(AssetPath path) {
        fileOf(path).toFile().delete();
    }

    private Path fileOf(AssetPath path) {
        return folder.resolve(Ids.derived(path.path(), "") + SUFFIX);
    }

    /** Forgets all of it. */
    public void delete() {
        entriesOf(folder).forEach(File::delete);
        close();
    }

    /** Leaves whatever edits remain for another time. */
    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (entriesOf(folder).findAny().isEmpty()) {
                childrenOf(folder).forEach(File::delete);
                folder.toFile().delete();
            }
            CLAIMED.remove(folder);
        }
    }
}

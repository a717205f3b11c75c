package org.tilewright.editing.recovery;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Document;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * Keeps the last versions of each document that is edited: what it held before, each save, and what another program
 * wrote and a save is about to replace. The project's thread calls it, and the writing is done on another.
 */
public final class LocalHistory implements AutoCloseable {
    public static final int MOST_VERSIONS = 50;

    /** For one file. Its two newest versions stay whatever their size. */
    private static final long MOST_BYTES = 100L << 20;

    private final Path folder;
    private final Consumer<Problem> failures;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("Local history").factory());
    private final Map<DocumentResource, byte[]> kept = new WeakHashMap<>();
    private final Runnable unsubscribe;

    /** One version of a file. */
    public record Version(Instant time, Path copy) {
        public Document read() throws ProblemException {
            return Documents.readAnyKind(XmlReader.bytesOf(copy), copy);
        }
    }

    /**
     * @param home the user's Tilewright folder
     * @param failures hears, on another thread, of a version that could not be kept
     */
    public LocalHistory(OpenProject project, Path home, Consumer<Problem> failures) {
        this.failures = failures;
        folder = home.resolve("history").resolve(keyOf(project.files()));
        unsubscribe = project.history().listen(event -> {
            for (DocumentResource file : event.files()) {
                if (event.cause() != History.Cause.RELOAD && kept.put(file, file.baseBytes()) != file.baseBytes()) {
                    keep(file.path(), file.baseBytes(), file.file().toFile().lastModified());
                }
            }
        });
    }

    /** The same for every way to a project's folder. */
    static String keyOf(ProjectFiles project) {
        try {
            return Ids.derived(project.folder().toRealPath().toString(), "");
        } catch (IOException gone) {
            return Ids.derived(project.folder().toString(), "");
        }
    }

    /** Keeps a version that was never saved, before it is dropped. */
    public void keep(AssetPath path, byte[] bytes) {
        keep(path, bytes, System.currentTimeMillis());
    }

    private void keep(AssetPath path, byte[] bytes, long millis) {
        writer.execute(() -> {
            try {
                List<Version> versions = list(path);
                if (versions.isEmpty()
                        || !Arrays.equals(XmlReader.bytesOf(versions.getFirst().copy()), bytes)) {
                    long time = Math.max(
                            millis,
                            versions.isEmpty() ? 0 : versions.getFirst().time().toEpochMilli() + 1);
                    AtomicFiles.replace(folderOf(path).resolve(time + ""), out -> out.write(bytes));
                    prune(list(path));
                }
            } catch (ProblemException e) {
                failures.accept(e.problem());
            }
        });
    }

    private static void prune(List<Version> versions) {
        long bytes = 0;
        for (int i = 0; i < versions.size(); i++) {
            File copy = versions.get(i).copy().toFile();
            bytes += copy.length();
            if (i >= MOST_VERSIONS || i >= 2 && bytes > MOST_BYTES) {
                copy.delete();
            }
        }
    }

    /** Newest first. It waits for those that are still being written. */
    public List<Version> versionsOf(AssetPath path) {
        return CompletableFuture.supplyAsync(() -> list(path), writer).join();
    }

    private List<Version> list(AssetPath path) {
        return Arrays.stream(Objects.requireNonNullElse(folderOf(path).toFile().list(), new String[0]))
                .filter(name -> name.matches("\\d{1,18}"))
                .map(name -> new Version(
                        Instant.ofEpochMilli(Long.parseLong(name)),
                        folderOf(path).resolve(name)))
                .sorted(Comparator.comparing(Version::time).reversed())
                .toList();
    }

    private Path folderOf(AssetPath path) {
        return folder.resolve(Ids.derived(path.path(), ""));
    }

    @Override
    public void close() {
        unsubscribe.run();
        writer.close();
    }
}

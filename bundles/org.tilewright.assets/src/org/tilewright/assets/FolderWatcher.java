package org.tilewright.assets;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Reports the files that change under a folder, hidden ones aside, on a thread of its own. */
public final class FolderWatcher implements AutoCloseable {
    /** How long changes must pause before they are reported, so that a file is not read half written. */
    private static final long QUIET_MILLIS = 80;

    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final WatchService service;
    /** A folder that is renamed keeps its key, and the key keeps the old path. */
    private final Map<WatchKey, Path> folders = new HashMap<>();

    /** The listener hears of changed files and folders. A folder stands for everything in it. */
    public FolderWatcher(Path folder, Consumer<Set<Path>> listener) throws IOException {
        service = folder.getFileSystem().newWatchService();
        watch(folder);
        Thread.ofPlatform().daemon().name("Watching " + folder).start(() -> run(listener));
    }

    private void watch(Path folder) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, FolderWatcher::isPlainFolder)) {
            WatchKey key = folder.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_DELETE,
                    StandardWatchEventKinds.ENTRY_MODIFY);
            folders.put(key, folder);
            children.forEach(this::watch);
        } catch (IOException | DirectoryIteratorException e) {
            // It has gone again or may not be read. Saving checks the disk for itself, so nothing can be lost.
            return;
        }
    }

    private static boolean isPlainFolder(Path path) {
        return !isHidden(path) && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private void run(Consumer<Set<Path>> listener) {
        try {
            while (true) {
                Set<Path> changed = new TreeSet<>();
                WatchKey key = service.take();
                long start = System.nanoTime();
                while (key != null) {
                    collect(key, changed);
                    key = System.nanoTime() - start > LONGEST_WAIT_NANOS
                            ? null
                            : service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS);
                }
                if (!changed.isEmpty()) {
                    listener.accept(changed);
                }
            }
        } catch (InterruptedException | ClosedWatchServiceException closed) {
            return;
        }
    }

    private void collect(WatchKey key, Set<Path> changed) {
        Path folder = folders.getOrDefault(key, (Path) key.watchable());
        for (WatchEvent<?> event : key.pollEvents()) {
            if (!(event.context() instanceof Path name)) {
                changed.add(folder);
            } else if (!isHidden(name)) {
                Path path = folder.resolve(name);
                if (event.kind() == StandardWatchEventKinds.ENTRY_CREATE && isPlainFolder(path)) {
                    watch(path);
                }
                changed.add(path);
            }
        }
        if (!key.reset()) {
            folders.remove(key);
        }
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}

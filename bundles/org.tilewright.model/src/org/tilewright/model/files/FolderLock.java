package org.tilewright.model.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * Makes Tilewright's processes take turns in a folder, so that none writes between another's look at a file and its
 * save. The system lets go of it when a process dies.
 */
final class FolderLock {
    private static final String NAME = ".tilewright-lock.tmp";

    interface Turn {
        void run() throws IOException;
    }

    private FolderLock() {}

    /** The system's locks are held by whole processes, so threads take turns here. */
    static synchronized void during(Path folder, Turn turn) throws IOException {
        Path file = folder.resolve(NAME);
        while (true) {
            Object before = identityOf(file);
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                // The last holder removes the file, and a lock on one that is gone keeps nobody out.
                if (!lock(channel) || before.equals(identityOf(file))) {
                    try {
                        turn.run();
                        return;
                    } finally {
                        file.toFile().delete();
                    }
                }
            }
        }
    }

    /** Some network disks have no locks. */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.lock().isValid();
        } catch (IOException unsupported) {
            return false;
        }
    }

    private static Object identityOf(Path file) throws IOException {
        try {
            return String.valueOf(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey());
        } catch (NoSuchFileException gone) {
            return new Object();
        }
    }
}

package org.tilewright.model.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.tilewright.model.values.ProblemException;

/** Writes files so that a crash at any moment leaves each wholly old or wholly new. */
public final class AtomicFiles {
    /** Produces a file's bytes. It need not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Makes or replaces a file. A symbolic link stays a link, and the file keeps its permissions. */
    public static void replace(Path file, Content content) throws ProblemException {
        replace(file, content, () -> {});
    }

    /** The same, with a last look at the old file, which may throw, once the new one is safely on disk. */
    static void replace(Path file, Content content, FolderLock.Turn lastLook) throws ProblemException {
        write(file, content, true, lastLook);
    }

    /** Makes a file, and fails if it is there already. */
    public static void create(Path file, Content content) throws ProblemException {
        write(file, content, false, () -> {});
    }

    private static void write(Path file, Content content, boolean replacing, FolderLock.Turn lastLook)
            throws ProblemException {
        try {
            boolean existing = replacing && Files.exists(file);
            Path target = existing ? file.toRealPath() : file.toAbsolutePath();
            if (existing && !Files.isRegularFile(target)) {
                throw new IOException("this is not a plain file");
            }
            if (existing && !Files.isWritable(target)) {
                throw new IOException("the file is read-only");
            }
            Path temporary = Files.createDirectories(Objects.requireNonNull(target.getParent()))
                    .resolve(".tilewright-"
                            + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            try {
                writeAndSync(temporary, content);
                if (existing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                lastLook.run();
                if (replacing) {
                    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    claim(temporary, target);
                }
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** The system only says that permission is denied, which leaves the user looking at the file. */
    static ProblemException failure(Path file, IOException cause) {
        Path folder = file.toAbsolutePath().getParent();
        return cause instanceof AccessDeniedException
                        && folder != null
                        && Files.isDirectory(folder)
                        && !Files.isWritable(folder)
                ? new ProblemException(file, 0, "its folder is read-only")
                : new ProblemException(file, cause);
    }

    /** A move looks and then renames, so two processes could both succeed. Making a link is one step. */
    private static void claim(Path temporary, Path target) throws IOException {
        try {
            Files.createLink(target, temporary);
        } catch (FileAlreadyExistsException taken) {
            throw taken;
        } catch (IOException | UnsupportedOperationException noLinksOnThisDisk) {
            Files.move(temporary, target);
        }
    }

    private static void writeAndSync(Path file, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }
}

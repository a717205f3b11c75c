package org.tilewright.model.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * A save whose long part is done on another thread: writing a temporary file, and comparing the old one. The document's
 * own thread starts it and finishes it, and may do anything in between.
 */
public final class StagedSave {
    private final DocumentResource resource;
    private final Snapshot snapshot;
    private final Path file;
    private final byte[] base;
    private volatile Optional<Ready> ready = Optional.empty();

    /** @param old the file, as it was when it was found to be the base */
    private record Ready(byte[] bytes, AtomicFiles.Staged staged, FileStamp old) {}

    public StagedSave(DocumentResource resource) throws ProblemException {
        this.resource = resource;
        snapshot = resource.snapshot();
        file = resource.file();
        base = resource.baseBytes();
    }

    /** The long part, for any thread. It changes no file of the project. */
    public void prepare() throws ProblemException {
        Optional<FileStamp> old = FileStamp.of(file);
        if (old.isPresent() && Arrays.equals(base, XmlReader.bytesOf(file))) {
            byte[] bytes = snapshot.bytes();
            AtomicFiles.Staged staged = AtomicFiles.stage(file, out -> out.write(bytes), true);
            staged.temporary().toFile().deleteOnExit();
            ready = Optional.of(new Ready(bytes, staged, old.get()));
        }
    }

    /**
     * Puts the new file in place, and says whether it did. It does not if the file has meanwhile been saved, read,
     * moved, closed or changed by another program.
     */
    public boolean finish() throws ProblemException {
        if (ready.isEmpty()) {
            return false;
        }
        Ready made = ready.get();
        ready = Optional.empty();
        boolean[] replaced = {false};
        try (AtomicFiles.Staged staged = made.staged) {
            if (resource.getResourceSet() != null && resource.file().equals(file) && resource.baseBytes() == base) {
                FolderLock.during(Objects.requireNonNull(file.getParent()), () -> {
                    if (FileStamp.of(file).equals(Optional.of(made.old))) {
                        Optional<FileStamp> written = FileStamp.of(staged.temporary());
                        staged.replace();
                        resource.standFor(made.bytes, written);
                        replaced[0] = true;
                    }
                });
            }
        } catch (IOException e) {
            throw AtomicFiles.failure(file, e);
        }
        return replaced[0];
    }
}

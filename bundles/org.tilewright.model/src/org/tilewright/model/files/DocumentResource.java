package org.tilewright.model.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.Document;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * One file of a project, as an EMF resource. It remembers what it last read or wrote, and does not save over anything
 * else: so it never overwrites a damaged file, a newer one, or another program's changes.
 */
public final class DocumentResource extends ResourceImpl {
    private AssetPath path;
    private Path file;
    /** The bytes that were last read, written or accepted. */
    private byte[] base = {};

    /** Whether the file is known to be gone. */
    private boolean absent = true;

    DocumentResource(AssetPath path, Path file) {
        super(URI.createFileURI(file.toString()));
        this.path = path;
        this.file = file;
    }

    public AssetPath path() {
        return path;
    }

    public Path file() {
        return file;
    }

    void relocate(AssetPath newPath, Path newFile) {
        path = newPath;
        file = newFile;
        setURI(URI.createFileURI(file.toString()));
    }

    public Document document() {
        return (Document) getContents().getFirst();
    }

    /** Replaces the document with what the file holds now. If that fails, nothing changes. */
    public void read() throws ProblemException {
        byte[] bytes = XmlReader.bytesOf(file);
        Document read = Documents.read(bytes, file);
        standFor(bytes);
        if (getContents().isEmpty()) {
            getContents().add(read);
        } else {
            getContents().set(0, read);
        }
    }

    /** Whether the file is no longer what was last read, written or accepted. A deleted file has changed. */
    public boolean changedOnDisk() throws ProblemException {
        return Files.exists(file) ? absent || !Arrays.equals(base, XmlReader.bytesOf(file)) : !absent;
    }

    /**
     * The file as the document's unsaved edits found it, which is the base for merging them. Nobody changes the array.
     */
    public byte[] baseBytes() {
        return base;
    }

    /** Lets the next save replace a file that holds just these bytes. */
    public void standFor(byte[] bytes) {
        base = bytes;
        absent = false;
    }

    /**
     * Lets the next save replace what is on disk now, as the user has chosen.
     *
     * @throws ProblemException if that is damaged or from a newer version, and so must not be replaced
     */
    public void acceptDiskState() throws ProblemException {
        if (Files.exists(file)) {
            byte[] bytes = XmlReader.bytesOf(file);
            Documents.read(bytes, file);
            standFor(bytes);
        } else {
            absent = true;
        }
    }

    /** Saves atomically. */
    public void write() throws ProblemException {
        byte[] bytes = Documents.write(document(), file);
        try {
            FolderLock.during(
                    Files.createDirectories(Objects.requireNonNull(file.getParent())),
                    () -> AtomicFiles.replace(file, out -> out.write(bytes), () -> {
                        if (Files.exists(file) && changedOnDisk()) {
                            throw new ProblemException(
                                    file, 0, "not saved, because another program has changed the file");
                        }
                    }));
        } catch (IOException e) {
            throw AtomicFiles.failure(file, e);
        }
        standFor(bytes);
    }

    @Override
    @NonNullByDefault({})
    public void load(Map<?, ?> options) throws IOException {
        if (!isLoaded()) {
            read();
        }
    }

    @Override
    @NonNullByDefault({})
    public void save(Map<?, ?> options) throws IOException {
        write();
    }
}

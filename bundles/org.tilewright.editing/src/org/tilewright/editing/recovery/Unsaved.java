package org.tilewright.editing.recovery;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Document;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/**
 * One file's edits that were never saved.
 *
 * @param base what the file held when the edits began, or nothing if it was edited as text
 */
public record Unsaved(AssetPath path, byte[] base, byte[] edited) {
    private static final String EDITED = "edited/";

    /** As a zip archive, so that the edits can be fetched by hand too. */
    void write(Path file) throws ProblemException {
        AtomicFiles.replace(file, out -> {
            // Closing the archive would close the file before it is synced.
            ZipOutputStream zip = new ZipOutputStream(out);
            // Cells are compressed already.
            zip.setLevel(Deflater.NO_COMPRESSION);
            zip.putNextEntry(new ZipEntry(EDITED + path));
            zip.write(edited);
            zip.putNextEntry(new ZipEntry("base/" + path));
            zip.write(base);
            zip.finish();
        });
    }

    static Unsaved read(Path file) throws ProblemException {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            ZipEntry first = zip.getNextEntry();
            byte[] edited = zip.readAllBytes();
            if (first == null || !first.getName().startsWith(EDITED) || zip.getNextEntry() == null) {
                throw new IOException("it is incomplete");
            }
            return new Unsaved(AssetPath.parse(first.getName().substring(EDITED.length())), zip.readAllBytes(), edited);
        } catch (IOException | IllegalArgumentException e) {
            throw new ProblemException(file, 0, "these unsaved edits cannot be read: " + e.getMessage());
        }
    }

    /** Whether this is a scene, a tileset or the settings, which {@link #restore} takes, rather than text. */
    public boolean isDocument() {
        return base.length > 0;
    }

    /** Puts back a file that has been deleted since, as it was before the edits. */
    public void ensureFile(ProjectFiles files) throws ProblemException {
        if (!Files.exists(files.fileOf(path))) {
            AtomicFiles.create(files.fileOf(path), out -> out.write(base));
        }
    }

    /**
     * Makes the edits again, as one unsaved step. What has changed in the file since then stays.
     *
     * @return the conflicts between the two, in words
     */
    public List<String> restore(OpenProject project) throws ProblemException {
        Path file = project.files().fileOf(path);
        Document before = Documents.read(base, file);
        Document after = Documents.read(edited, file);
        ensureFile(project.files());
        return project.merge("Recover Edits", project.files().load(path), before, after);
    }
}

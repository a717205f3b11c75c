package org.tilewright.format;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Writes to several files, held in memory until all are known and then made together or not at all. */
final class StagedFiles {
    private final Map<Path, byte[]> staged = new LinkedHashMap<>();

    /** Files are written in the order of their first staging. */
    void put(Path file, byte[] bytes) {
        staged.put(file, bytes);
    }

    /** Names that differ only in case count as one, since they are on Windows and macOS. */
    boolean isTaken(Path file) {
        return exists(file)
                || staged.keySet().stream().anyMatch(each -> each.toString().equalsIgnoreCase(file.toString()));
    }

    boolean exists(Path file) {
        return staged.containsKey(file) || Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    byte[] read(Path file) throws ProblemException {
        return staged.containsKey(file) ? staged.get(file) : XmlReader.bytesOf(file);
    }

    boolean holds(Path file, byte[] bytes) {
        try {
            return Arrays.equals(read(file), bytes);
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    /** Returns the files that changed. If one cannot be written, the earlier ones are put back as they were. */
    List<Path> commit() throws ProblemException {
        Map<Path, byte[]> replaced = new LinkedHashMap<>();
        List<Path> created = new ArrayList<>();
        List<Path> changed = new ArrayList<>();
        try {
            for (Map.Entry<Path, byte[]> entry : staged.entrySet()) {
                Path file = entry.getKey();
                boolean exists = Files.exists(file);
                byte[] old = exists ? XmlReader.bytesOf(file) : new byte[0];
                if (exists && Arrays.equals(old, entry.getValue())) {
                    continue;
                }
                int end = created.size();
                for (Path at = file; at != null && !Files.exists(at, LinkOption.NOFOLLOW_LINKS); at = at.getParent()) {
                    created.add(end, at);
                }
                AtomicFiles.replace(file, out -> out.write(entry.getValue()));
                changed.add(file);
                if (exists) {
                    replaced.put(file, old);
                }
            }
            return changed;
        } catch (ProblemException e) {
            created.reversed().forEach(path -> path.toFile().delete());
            for (Map.Entry<Path, byte[]> old : replaced.entrySet()) {
                AtomicFiles.replace(old.getKey(), out -> out.write(old.getValue()));
            }
            throw e;
        }
    }
}

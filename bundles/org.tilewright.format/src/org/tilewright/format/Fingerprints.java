package org.tilewright.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Short words that change when a file does. */
final class Fingerprints {
    static final String UNREADABLE = "none";

    private Fingerprints() {}

    static String of(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return bytes.length + "-" + Long.toHexString(crc.getValue());
    }

    /** Of a file's bytes, or of the names in a folder that can be imported. */
    static String of(Path file) {
        try {
            return of(
                    Files.isDirectory(file)
                            ? String.join("/", importable(file)).getBytes(StandardCharsets.UTF_8)
                            : XmlReader.bytesOf(file));
        } catch (ProblemException e) {
            return UNREADABLE;
        }
    }

    static List<String> importable(Path folder) {
        String[] names =
                folder.toFile().list((in, name) -> Importers.forFile(name).isPresent());
        return names == null ? List.of() : Stream.of(names).sorted().toList();
    }
}

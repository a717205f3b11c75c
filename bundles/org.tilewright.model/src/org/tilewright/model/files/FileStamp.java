package org.tilewright.model.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** What tells, without reading a large file, that it is still the same. */
record FileStamp(String identity, long size, FileTime modified) {
    static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new FileStamp(String.valueOf(facts.fileKey()), facts.size(), facts.lastModifiedTime()));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}

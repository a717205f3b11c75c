package org.tilewright.model.values;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Something wrong with a user's file, or worth saying about it. The line counts from 1, and is 0 where none applies.
 */
public record Problem(Path file, int line, String message) {
    /** Says in plain words why reading or writing a file failed. */
    public static Problem of(Path file, IOException failure) {
        if (failure instanceof ProblemException known) {
            return known.problem();
        }
        return new Problem(
                file,
                0,
                switch (failure) {
                    case NoSuchFileException e -> "no such file";
                    case AccessDeniedException e -> "permission denied";
                    case FileAlreadyExistsException e -> "a file is in the way: " + e.getFile();
                    case FileSystemException e -> Objects.requireNonNullElse(e.getReason(), e.toString());
                    default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
                });
    }

    /** {@code file:line: message}, as compilers write it. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}

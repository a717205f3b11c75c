package org.tilewright.player.export;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.tilewright.model.values.ProblemException;

/** Copies trees of files, as far as a monitor allows. Links are followed, so that the copy stands alone. */
record Copier(IProgressMonitor monitor) {
    /** @param wanted is asked of each file and folder, by its path from the source */
    void copy(Path from, Path to, Predicate<Path> wanted) throws IOException {
        Files.createDirectories(Objects.requireNonNull(to.getParent()));
        copy(from, to, Path.of(""), wanted, List.of());
    }

    private void copy(Path from, Path to, Path relative, Predicate<Path> wanted, List<Path> above) throws IOException {
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
        if (Files.isRegularFile(from)) {
            try {
                Files.copy(from, to);
            } catch (AccessDeniedException e) {
                throw new ProblemException(from, e);
            }
        } else if (Files.isDirectory(from) && !above.contains(from.toRealPath())) {
            Files.createDirectories(to);
            List<Path> lineage =
                    Stream.concat(above.stream(), Stream.of(from.toRealPath())).toList();
            try (DirectoryStream<Path> children = Files.newDirectoryStream(from)) {
                for (Path child : children) {
                    Path name = child.getFileName();
                    if (wanted.test(relative.resolve(name))) {
                        copy(child, to.resolve(name), relative.resolve(name), wanted, lineage);
                    }
                }
            }
        }
    }
}

package org.tilewright.model.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Folders;

/** A write happens wholly or not at all. */
class AtomicFilesTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("a.scene"), "old");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoOther() throws IOException {
        AtomicFiles.Content fullDisk = out -> {
            out.write(new byte[1 << 18]);
            throw new IOException("No space left on device");
        };

        assertThatThrownBy(() -> AtomicFiles.replace(file, fullDisk)).hasMessage(file + ": No space left on device");
        assertThatThrownBy(() -> AtomicFiles.replace(file, out -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(Folders.contents(folder)).containsExactly(entry("a.scene", "old"));
    }

    @Test
    void theOldFileIsWholeUntilTheNewOneIs() throws IOException {
        AtomicFiles.replace(file, out -> {
            out.write('n');
            out.flush();
            assertThat(file).hasContent("old");
        });

        assertThat(Folders.contents(folder)).containsExactly(entry("a.scene", "n"));
    }

    @Test
    void creatingDoesNotReplace() throws IOException {
        assertThatThrownBy(() -> AtomicFiles.create(file, out -> out.write('n')))
                .hasMessageContaining("a file is in the way");
        assertThat(Folders.contents(folder)).containsExactly(entry("a.scene", "old"));
    }

    @Test
    void ofTwoWhoCreateOneFileAtOnceOnlyOneSucceeds() throws Exception {
        try (var threads = Executors.newFixedThreadPool(2)) {
            for (int round = 0; round < 200; round++) {
                Path wanted = folder.resolve(round + ".scene");
                var together = new Phaser(2);
                Callable<Path> create = () -> {
                    AtomicFiles.create(wanted, out -> together.arriveAndAwaitAdvance());
                    return wanted;
                };

                assertThat(threads.invokeAll(List.of(create, create)))
                        .filteredOn(each -> each.state() == Future.State.SUCCESS)
                        .hasSize(1);
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.scene"), file);

        AtomicFiles.replace(link, out -> out.write('n'));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }
}

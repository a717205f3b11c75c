package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.files.AtomicFiles;

/** Changes on disk reach the listener. */
class FolderWatcherTest {
    private final BlockingQueue<Path> reported = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private FolderWatcher watcher;

    @BeforeEach
    void watch() throws IOException {
        Files.createDirectories(folder.resolve("art/deep"));
        Files.createDirectories(folder.resolve(".git"));
        watcher = new FolderWatcher(folder, reported::addAll);
    }

    @AfterEach
    void close() throws IOException {
        watcher.close();
    }

    /** Waits to hear of a path, and returns all that was heard of until then. The limit only ends a failing test. */
    private List<Path> heardUntil(Path path) throws InterruptedException {
        List<Path> heard = new ArrayList<>();
        while (!heard.contains(path)) {
            Path next = reported.poll(30, TimeUnit.SECONDS);
            assertThat(next).as("news of %s after %s", path, heard).isNotNull();
            heard.add(next);
        }
        return heard;
    }

    private void assertWriteIsReported(String path) throws Exception {
        Path file = Files.writeString(folder.resolve(path), "new");
        assertThat(heardUntil(file)).contains(file);
    }

    @Test
    void anAtomicSaveIsReportedAndHiddenFilesAreNot() throws Exception {
        Path file = folder.resolve("art/deep/a.png");
        Files.writeString(folder.resolve(".git/index"), "new");
        AtomicFiles.replace(file, out -> out.write(1));

        assertThat(heardUntil(file))
                .noneMatch(path -> folder.relativize(path).toString().matches("(.*[/\\\\])?\\..*"));
    }

    @Test
    void aNewFolderIsWatchedToo() throws Exception {
        Files.createDirectories(folder.resolve("new/deeper"));
        heardUntil(folder.resolve("new"));

        assertWriteIsReported("new/deeper/a.png");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a folder with a watched one in it cannot be renamed")
    void filesInARenamedFolderAreReportedUnderItsNewName() throws Exception {
        heardUntil(Files.move(folder.resolve("art"), folder.resolve("textures")));

        assertWriteIsReported("textures/deep/a.png");
    }

    @Test
    void aDeletionIsReported() throws Exception {
        Path gone = folder.resolve("art/deep");
        Files.delete(gone);

        assertThat(heardUntil(gone)).contains(gone);
    }
}

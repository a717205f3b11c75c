package org.tilewright.player.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Folders;
import org.tilewright.model.values.ProblemException;

/** Only what an export wrote is ever replaced. */
class ExportFolderTest {
    @TempDir
    Path folder;

    private void export(String content, String... names) throws IOException {
        try (ExportFolder out = new ExportFolder(folder.resolve("out"))) {
            for (String name : names) {
                write(out.staging().resolve(name), content);
            }
            out.commit();
        }
    }

    private static void write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
    }

    @Test
    void aSecondExportReplacesItsOwnFilesAndKeepsOthers() throws IOException {
        export("first", "run", "game/a", "game/old/b");
        write(folder.resolve("out/game/notes"), "mine");
        export("second", "run", "game/c");

        assertThat(Folders.contents(folder))
                .containsOnlyKeys("out/.tilewright-export", "out/run", "out/game/c", "out/game/notes")
                .containsEntry("out/run", "second")
                .containsEntry("out/game/notes", "mine");
        assertThat(folder.resolve("out/game/old")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "out/letter.txt", "out/.hidden"})
    void aFileOrAFolderWithOtherFilesIsRefused(String name) throws IOException {
        write(folder.resolve(name), "mine");
        assertThatThrownBy(() -> export("new", "run"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("name a new folder");
        assertThat(Folders.contents(folder)).containsOnlyKeys(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out/game/new/b", "out/game/new"})
    void aFileThatIsInTheWayStopsItBeforeAnythingChanges(String name) throws IOException {
        export("first", "run", "game/a");
        write(folder.resolve(name), "mine");
        Map<String, String> before = Folders.contents(folder);

        assertThatThrownBy(() -> export("second", "run", "game/new/b")).hasMessageContaining("no export wrote this");
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @Test
    void nothingOutsideTheFolderIsRemovedWhateverTheListSays() throws IOException {
        export("first", "run");
        write(folder.resolve("other/kept"), "mine");
        Files.createSymbolicLink(folder.resolve("out/link"), folder.resolve("other"));
        Files.writeString(folder.resolve("out/.tilewright-export"), "run\n../other/kept\nlink/kept\n");
        export("second", "run");
        assertThat(folder.resolve("other/kept")).hasContent("mine");
    }
}

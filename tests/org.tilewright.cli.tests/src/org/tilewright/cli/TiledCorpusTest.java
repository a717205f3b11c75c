package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.assets.ImageFiles;
import org.tilewright.fixtures.Folders;

/** Other people's maps import, and render as Tiled draws them. */
@Corpus.Needed
class TiledCorpusTest {
    @TempDir
    Path project;

    static Stream<Corpus.Entry> maps() throws IOException {
        return Corpus.of("tmx", "tmj", "world");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("maps")
    void aMapImportsTwiceToTheSameFilesAndRendersAsTiledDrawsIt(Corpus.Entry map) throws IOException {
        Commands commands = new Commands(project);
        Path scene = commands.importing(map.file()).getLast();
        Map<String, String> once = Folders.contents(project);
        commands.importing(map.file());
        assertThat(Folders.contents(project)).isEqualTo(once);
        for (Path picture : map.notes().contains("inexact=") ? List.<Path>of() : map.pictures()) {
            SamePicture.assertSame(commands.render(scene, "--tiles-only"), ImageFiles.read(picture), map);
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exportable")
    @Tag("long")
    void tiledDrawsTheExportOfAnImportedMapAsWeDo(Corpus.Entry map) throws Exception {
        new Commands(project)
                .assertTiledDrawsExport(
                        new Commands(project).importing(map.file()).getLast());
    }

    /** Maps without a picture have features that the Tiled of many systems lacks. */
    static Stream<Corpus.Entry> exportable() throws IOException {
        return maps().filter(map -> !map.pictures().isEmpty() && !map.notes().contains("inexact="));
    }
}

package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Script;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.AssetPath;

/** {@code tilewright play}, on a game in which Move paints the map and Jump plays a sound. */
class PlayTest {
    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void makeGame() throws IOException {
        TestProject project = new TestProject(folder.resolve("game"));
        TileSheet art = TileSheet.clashing(4, 2, 1);
        Node map = TestProject.layer(
                "Map", project.addTileset("art", art), Grids.of(new CellRect(0, 0, 16, 9), (x, y) -> art.cell(0)));
        Script script = ModelFactory.eINSTANCE.createScript();
        script.setFile(AssetPath.parse("map.lua"));
        map.getComponents().add(script);
        scene = project.addScene("map", map).file();
        Files.writeString(folder.resolve("game/map.lua"), """
                column = 0
                function update(node)
                  if input.axis1('Move') > 0 then
                    node:tilemap():set(column, 0, 1)
                    column = column + 1
                  end
                  if input.justPressed('Jump') then audio.play('bad') end
                end
                """);
    }

    @Test
    void aWindowAndAHeadlessReplayOfItsRecordingEndInTheSamePicture() throws IOException {
        Path input = Files.writeString(folder.resolve("by hand.txt"), "2 down Right\n5 up Right\n8 end\n");
        Path record = folder.resolve("again.input");
        Call.of("play", scene, "--input", input, "--record", record, "--screenshot", folder.resolve("a.png"))
                .results();
        Call.of("play", scene, "--headless", "--input", record, "--screenshot", folder.resolve("b.png"))
                .results();

        Pixels end = ImageFiles.read(folder.resolve("a.png"));
        assertThat(List.of(end.width(), end.height())).containsExactly(640, 360);
        assertThat(List.of(end.at(119, 0), end.at(120, 0))).containsExactly(TileSheet.color(1), TileSheet.color(0));
        assertThat(folder.resolve("b.png")).hasSameBinaryContentAs(folder.resolve("a.png"));
    }

    @Test
    void aBadSoundIsNamedOnceAndFailsTheRun() throws IOException {
        Files.writeString(folder.resolve("game/bad.wav"), "noise");
        Path input = Files.writeString(folder.resolve("jumps"), "1 down Space\n2 up Space\n4 down Space\n");
        Call call = Call.of("play", scene, "--headless", "--input", input);
        call.assertFailed(1, "bad.wav: this is not a WAV");
        assertThat(call.err().lines()).hasSize(1);
    }

    @Test
    void aWrongCallWritesNothing() throws IOException {
        Map<String, String> before = Folders.contents(folder);
        Call.of("play", scene, "--headless").assertFailed(2, "--frames or --input");
        Call.of("play", scene, "--frames", "-1").assertFailed(2, "0 or more");
        Call.of("play", scene, "--frames", "1", "--screenshot", scene).assertFailed(2, ".png");
        Call.of("play", scene, "--frames", "1", "--record", folder.resolve("game/map.lua"))
                .assertFailed(2, "not a recording");
        Call.of("export", scene, "--format", "game", "--os", "amiga", "-o", folder.resolve("out"))
                .assertFailed(2, "linux, windows, macos");
        Call.of("export", scene, "--format", "tmx", "--os", "linux", "-o", folder.resolve("out"))
                .assertFailed(2, "only for --format game");
        Call.of("export", scene, "--format", "game", "-o", folder).assertFailed(1, "the project is in this folder");
        Call.of("export", scene, "--format", "game", "--runtime", folder, "-o", folder.resolve("out"))
                .assertFailed(1, "not a Java runtime");
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }
}

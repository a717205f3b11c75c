package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.tree.Nodes;

/** {@code tilewright script}. */
class ScriptTest {
    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void makeTheProject() throws IOException {
        scene = new TestProject(folder.resolve("game"))
                .addScene("level", Nodes.create("Crate"))
                .file();
    }

    private Call script(String lua, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("job.lua"), lua);
        return Call.of(Stream.concat(Stream.of("script", file, "--scene", scene), Stream.of(options))
                .toArray());
    }

    @Test
    void itPrintsAndStepsAndLeavesTheFileAlone() throws IOException {
        String before = Files.readString(scene);
        assertThat(script("local it = find('Crate'); it:setBody{}; step(30); print(math.floor(it.vy + 0.5))")
                        .results())
                .containsExactly("-10");
        assertThat(scene).hasContent(before);
    }

    @Test
    void saveWritesWhatItDidToTheSelection() throws IOException {
        script("selection[1].x = 2.5", "--select", "Crate", "--save").results();
        assertThat(script("print(find('Crate').x, #selection)").results()).containsExactly("2.5\t0");
    }

    @Test
    void anErrorNamesItsLineAndNothingIsSaved() throws IOException {
        String before = Files.readString(scene);
        script("find('Crate').x = 1\nfind('Nobody').x = 1", "--save").assertFailed(1, "job.lua:2: attempt to index");
        script("find('Crate').x = 1; while true do end", "--save", "--time-limit", "0.1")
                .assertFailed(1, "job.lua:1: stopped after running for 0.1 s");
        assertThat(scene).hasContent(before);
    }

    @Test
    void whatIsMissingIsNamed() throws IOException {
        script("", "--select", "Barrel").assertFailed(1, "no node Barrel");
        script("", "--time-limit", "0").assertFailed(2, "above 0");
        Call.of("script", folder.resolve("none.lua"), "--scene", scene).assertFailed(1, "none.lua: no such file");
    }
}

package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.GitSetup;
import org.tilewright.editing.merge.Difference;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Scene;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.xml.XmlReader;

/** {@code merge}, {@code diff}, {@code check} and {@code git-setup}. */
class TeamCommandsTest {
    private static final TileSheet ART = new TileSheet(16, 4, 4, 0, 0, (tile, x, y) -> 0xFF404040);

    @TempDir
    Path folder;

    private TestProject project;
    private SheetRef sheet;
    private DocumentResource level;

    @BeforeEach
    void makeProject() throws IOException {
        project = new TestProject(folder.resolve("game"));
        sheet = project.addTileset("art", ART);
        level = project.addScene(
                "level",
                TestProject.layer(
                        "Ground",
                        sheet,
                        Grids.of(new CellRect(0, 0, 4, 2), (x, y) -> x == 3 && y == 1 ? 0 : ART.cell(0))));
    }

    /** Outside the project and with no extension, as git names them. */
    private Path version(String name, Consumer<Scene> change) throws IOException {
        Scene copy = EcoreUtil.copy((Scene) level.document());
        change.accept(copy);
        return Files.write(folder.resolve(name), Documents.write(copy, level.file()));
    }

    private static Consumer<Scene> painting(int x, int y, int cell) {
        return scene -> {
            Tilemap layer = TestProject.tilemap(scene, "Ground");
            layer.setCells(layer.getCells().edit().set(x, y, cell).toGrid());
        };
    }

    @Test
    void neighbouringCellsMergeWhateverTheLineEnds() throws IOException {
        Path theirs = version("theirs", painting(1, 0, ART.cell(2)));
        Files.writeString(theirs, "\uFEFF" + Files.readString(theirs).replace("\n", "\r\n"));
        Path ours = version("ours", painting(0, 0, ART.cell(1)));

        assertThat(Call.of("merge", level.file(), ours, theirs).results()).isEmpty();

        assertThat(ours)
                .hasSameBinaryContentAs(
                        version("both", painting(0, 0, ART.cell(1)).andThen(painting(1, 0, ART.cell(2)))));
    }

    @Test
    void scenesThatBothSidesAddedKeepAllTheirNodes() throws IOException {
        Path theirs = project.addScene("other", Nodes.create("Chest")).file();
        Files.writeString(theirs, Files.readString(theirs).replace("\"other\"", "\"level\""));

        Call.of("merge", Files.createFile(folder.resolve("empty")), level.file(), theirs)
                .results();

        assertThat(level.file()).content().contains("\"Ground\"", "\"Chest\"");
    }

    @Test
    void aSideThatCannotBeReadIsNamedAndOursIsUntouched() throws IOException {
        Path ours = version("ours", painting(0, 0, ART.cell(1)));
        byte[] before = Files.readAllBytes(ours);
        Path damaged = Files.writeString(folder.resolve("damaged"), "<scene format=\"1\">\n<<<<<<< HEAD");

        Call.of("merge", level.file(), ours, damaged, "--path", "a.scene")
                .assertFailed(1, "a.scene: not merged", "In theirs", "damaged:2");
        Call.of("merge", level.file(), ours, Files.createFile(folder.resolve("empty")))
                .assertFailed(1, "In theirs", "empty");
        Call.of("merge", project.files().fileOf(sheet.tileset()), ours, level.file())
                .assertFailed(1, "In the base", "this is a tileset");
        assertThat(ours).hasBinaryContent(before);
    }

    @Test
    void diffListsAndMarksPaintedErasedAndChangedCells() throws IOException {
        Path edited = version(
                "new", painting(0, 0, ART.cell(1)).andThen(painting(1, 1, 0)).andThen(painting(3, 1, ART.cell(0))));
        Path picture = folder.resolve("diff.png");

        assertThat(Call.of("diff", level.file(), level.file()).results()).isEmpty();
        assertThat(Call.of("diff", level.file(), edited, "-o", picture).results())
                .containsExactly(
                        "+ level/Ground: 1 cell was painted, at 3, 1",
                        "- level/Ground: 1 cell was erased, at 1, 1",
                        "~ level/Ground: 1 cell was changed, at 0, 0");

        Pixels drawn = ImageFiles.read(picture);
        int right = drawn.width() - 64;
        for (int left : List.of(0, right)) {
            assertThat(drawn.at(left + 40, 8)).isEqualTo(0xFF404040);
            assertThat(drawn.at(left + 56, 16))
                    .isEqualTo(Difference.Kind.ADDED.color().argb());
            assertThat(drawn.at(left + 24, 16))
                    .isEqualTo(Difference.Kind.REMOVED.color().argb());
            assertThat(drawn.at(left + 8, 0))
                    .isEqualTo(Difference.Kind.CHANGED.color().argb());
        }
        assertThat(drawn.at(24, 24)).as("the erased tile").isNotEqualTo(drawn.at(right + 24, 24));
        Call.of("diff", level.file(), edited, "-o", level.file()).assertFailed(2, ".png");
    }

    @Test
    void checkNamesTheLineOfALuaProblem() throws IOException {
        Path script =
                Files.writeString(project.files().folder().resolve("hero.lua"), "\uFEFFlocal a = 1\r\nprint(a +)\r\n");

        Call call = Call.of("check", script);

        assertThat(call.status()).isOne();
        assertThat(call.err()).startsWith(script + ":2: ").doesNotContain("warning");
    }

    @Test
    void theSamplesAndANewProjectPassTheCheckAndThatHasGitFiles() {
        Call.of("new", folder.resolve("new")).results();

        for (Path each : List.of(
                folder.resolve("new"), Checkout.resolve("samples/platformer"), Checkout.resolve("samples/topdown"))) {
            assertThat(Call.of("check", each).results())
                    .singleElement()
                    .asString()
                    .endsWith("errors: 0, warnings: 0");
        }
        assertThat(folder.resolve("new/.gitattributes")).content().contains("*.scene merge=tilewright");
        assertThat(folder.resolve("new/.gitignore")).exists();
    }

    @Test
    void checkFailsOnAWarningUnlessThoseAreAllowed() throws IOException {
        DocumentResource tileset = project.files().load(sheet.tileset());
        Terrains.add((Tileset) tileset.document(), "road", TerrainMode.EDGES, List.of(0), 0);
        tileset.write();
        Path game = project.files().folder();

        assertThat(Call.of("check", game).status()).isOne();
        assertThat(Call.of("check", game, "--allow-warnings").results())
                .containsExactly("Files: 3, errors: 0, warnings: 1");
        Files.delete(game.resolve("textures/art.png"));
        Call call = Call.of("check", game, "--allow-warnings");
        assertThat(call.status()).isOne();
        assertThat(call.err())
                .containsPattern("art.tileset:\\d+: the sheet: textures/art.png is missing")
                .contains("warning: the terrain road");
    }

    @Test
    void gitSetupOutsideARepositorySaysWhatToDo() {
        Call.of("git-setup", project.files().folder()).assertFailed(1, "git init");
    }

    @Test
    void gitFilesThatAreThereGainOnlyWhatTheyLack() throws IOException {
        Path ignore = Files.writeString(folder.resolve(".gitignore"), "\uFEFF/imports/.lock\r\ncaf\u00e9/");

        GitSetup.writeFiles(folder);
        GitSetup.writeFiles(folder);

        assertThat(Files.readString(ignore))
                .startsWith("\uFEFF/imports/.lock\r\ncaf\u00e9/\r\n")
                .containsOnlyOnce("/imports/.lock")
                .containsOnlyOnce(".tilewright-*.tmp\r\n");
    }

    private Path log(String name, String... entries) throws IOException {
        return Files.writeString(
                folder.resolve(name), "<imports format='1'>" + String.join("", entries) + "</imports>");
    }

    private static String source(String file, String fingerprint) {
        return "<source file='%1$s'><input file='%1$s' fingerprint='%2$s'/></source>".formatted(file, fingerprint);
    }

    @Test
    void logsOfImportsMergeBySourceAndOneThatBothImportedCountsAsChanged() throws IOException {
        Path base = log("base", source("both", "0"), source("one", "0"), source("moved", "0"));
        Path ours = log("ours", source("both", "1"), source("one", "0"), source("moved", "0"), source("a", "1"));
        Path theirs = log("theirs", source("both", "2"), source("one", "2"), source("b", "2"));

        Call.of("merge", base, ours, theirs, "--path", folder.resolve("game/imports/log.xml"))
                .results();

        assertThat(XmlReader.read(ours).children())
                .flatExtracting(each -> each.children("input"))
                .extracting(input -> input.attribute("file", "") + "=" + input.attribute("fingerprint", ""))
                .containsExactly("both=merged", "one=2", "a=1", "b=2");
    }

    @Test
    void aSceneAsItWasImportedNeverHoldsAConflict() throws IOException {
        Path ours = version("ours", painting(0, 0, ART.cell(1)));
        Path theirs = version("theirs", painting(0, 0, ART.cell(2)).andThen(painting(1, 0, ART.cell(2))));

        Call.of("merge", level.file(), ours, theirs, "--path", folder.resolve("game/imports/scenes/level.scene.base"))
                .results();

        assertThat(ours)
                .hasSameBinaryContentAs(
                        version("both", painting(0, 0, ART.cell(1)).andThen(painting(1, 0, ART.cell(2)))));
    }
}

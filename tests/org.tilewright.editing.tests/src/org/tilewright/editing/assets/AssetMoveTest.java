package org.tilewright.editing.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.editing.OpenProject;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

class AssetMoveTest {
    private final IOperationHistory operations = new DefaultOperationHistory();

    @TempDir
    Path folder;

    private OpenProject project;
    private DocumentResource level;

    @BeforeEach
    void makeProject() throws IOException {
        TestProject made = new TestProject(folder);
        SheetRef sheet = made.addTileset("art", TileSheet.clashing(4, 2, 2));
        made.addScene("closed", TestProject.layer("Ground", sheet, CellGrid.EMPTY));
        AssetPath path = made.addScene("level", TestProject.layer("Ground", sheet, CellGrid.EMPTY))
                .path();
        project = OpenProject.open(folder, operations);
        level = project.files().load(path);
    }

    private void move(String from, String to) throws ProblemException {
        new AssetMove(project, new AssetPath(from), new AssetPath(to), mapping -> {}).run(operations);
    }

    @Test
    void aMovedFolderIsFollowedInOpenAndClosedFilesWhileUnsavedEditsStayUnsaved() throws IOException {
        Scene scene = (Scene) level.document();
        project.history().edit("Rename", () -> scene.getRoot().setName("unsaved"));
        move("tilesets", "art/sets");
        assertThat(TestProject.tilemap(scene, "Ground").getTileset()).hasToString("art/sets/art.tileset");
        assertThat(folder.resolve("scenes/closed.scene"))
                .content()
                .contains("art/sets/art.tileset")
                .doesNotContain("tilesets/");
        assertThat(level.file()).content().contains("art/sets/art.tileset").doesNotContain("unsaved");
        project.history().save(level);
        assertThat(level.file()).content().contains("unsaved");
    }

    @Test
    void undoPutsEveryByteBack() throws Exception {
        Map<String, String> before = Folders.contents(folder);
        move("textures/art.png", "rocks.png");
        move("scenes/level.scene", "one.scene");
        assertThat(level.path()).hasToString("one.scene");
        operations.undo(project.history().context(), null, null);
        operations.undo(project.history().context(), null, null);
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "scenes/level.scene, scenes/closed.scene, there is a file of that name",
        "scenes, scenes/inner, inside itself",
        "project.tilewright, other.tilewright, has to stay",
        "scenes/level.scene, scenes/level.txt, must end as",
        "textures/art.png, scenes/level.scene/art.png, art.png"
    })
    void aMoveThatCannotBeMadeChangesNothing(String from, String to, String why) throws IOException {
        Map<String, String> before = Folders.contents(folder);
        assertThatThrownBy(() -> move(from, to))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(why);
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @Test
    void aDamagedSceneThatMightReferToTheFileStopsTheMove() throws IOException {
        Files.writeString(folder.resolve("scenes/closed.scene"), "<scene");
        assertThatThrownBy(() -> move("textures/art.png", "rocks.png")).hasMessageContaining("closed.scene:1");
        assertThat(folder.resolve("textures/art.png")).exists();
    }

    @Test
    void aCellsOwnPropertyFollowsItsFile() throws IOException {
        Tilemap layer = TestProject.tilemap((Scene) level.document(), "Ground");
        CellExtras door =
                CellExtras.NONE.withProperties(List.of(new CellProperty("AssetProperty", "to", "scenes/closed.scene")));
        project.history()
                .edit(
                        "Paint",
                        () -> layer.setCells(CellGrid.EMPTY
                                .edit()
                                .set(-3, 40, Cell.of(1, 0), door)
                                .toGrid()));
        move("scenes/closed.scene", "scenes/cellar.scene");
        assertThat(layer.getCells().extras(-3, 40).properties())
                .extracting(CellProperty::value)
                .containsExactly("scenes/cellar.scene");
    }
}

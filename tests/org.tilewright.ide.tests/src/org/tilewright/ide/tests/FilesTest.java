package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;

class FilesTest extends InProject {
    private Path fileOf(String path) {
        return project.files().fileOf(new AssetPath(path));
    }

    private void renameTopOnDisk() throws IOException {
        Path file = project.files().fileOf(level);
        Files.writeString(file, Files.readString(file).replace("\"Top\"", "\"Roof\""));
    }

    private static List<String> problems() throws CoreException {
        return Arrays.stream(ResourcesPlugin.getWorkspace()
                        .getRoot()
                        .findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }

    @Test
    void aSceneChangedOnDiskIsReloadedOnRequest() throws IOException {
        renameTopOnDisk();
        assertThat(Widgets.dialog("Changed on Disk")).contains("scenes/level.scene");
        Desk.click(Widgets.button("Reload"));
        Desk.until(() -> assertThat(Nodes.of(layer()).getName()).isEqualTo("Roof"));
    }

    @Test
    void unsavedEditsAreMergedWithAChangeOnDiskByDefault() throws IOException {
        Desk.click(tile(0));
        Desk.click(cell(0, 0));
        renameTopOnDisk();
        Widgets.dialog("Changed on Disk");
        Desk.press("Return");
        awaitScene("level");
        Desk.press("ctrl+s");
        Desk.until(() -> assertThat(TestProject.tilemap(saved(level.path(), Scene.class), "Roof")
                        .getCells()
                        .get(0, 0))
                .isEqualTo(ART.cell(0)));
    }

    @Test
    void aFileThatBecameDamagedIsNeverSavedOver() throws IOException {
        Desk.click(tile(0));
        Desk.click(cell(0, 0));
        Files.writeString(project.files().fileOf(level), "<scene format=\"99\"/>");
        Desk.until(() -> assertThat(problems()).singleElement().asString().contains("level.scene", "newer"));
        Desk.press("ctrl+s");
        assertThat(Widgets.dialog("Not Saved")).contains("level.scene");
        assertThat(project.files().fileOf(level)).hasContent("<scene format=\"99\"/>");
    }

    @Test
    void aDamagedSceneSaysWhereAndOpensOnceMended() throws IOException {
        Files.writeString(fileOf("scenes/bad.scene"), "<scene format=\"1\">\n<node id=\"a\" x=\"far\"/></scene>");
        Desk.doubleClick(Widgets.row("Assets", "bad.scene", 0));
        Desk.until(() -> assertThat(Widgets.all(Label.class).map(Label::getText))
                .anyMatch(text -> text.contains("scenes/bad.scene:2:") && text.contains("expected a number")));
        Files.copy(project.files().fileOf(level), fileOf("scenes/bad.scene"), StandardCopyOption.REPLACE_EXISTING);
        Desk.until(() -> assertThat(session().resource().path().stem()).isEqualTo("bad"));
    }

    @Test
    void anUnreadableImageIsAPlaceholderAndAProblemUntilItIsSavedAgain() throws IOException {
        Files.writeString(fileOf("textures/art.png"), "not an image");
        Desk.until(() -> assertThat(problems()).singleElement().asString().contains("textures/art.png"));
        expectPixel(world(0.25, -0.25), Pixels.placeholder(2, 2).at(0, 0));
        new TileSheet(16, 6, 4, 0, 0, (tile, x, y) -> 0xFF123456).write(fileOf("textures/art.png"));
        expectPixel(cell(1, 1), 0xFF123456);
        Desk.until(() -> assertThat(problems()).isEmpty());
    }

    @Test
    void aRearrangedSheetOffersToRemapTheProject() throws IOException {
        expectPixel(cell(1, 1), TileSheet.color(23));
        new TileSheet(16, 6, 4, 0, 0, (tile, x, y) -> TileSheet.color(23 - tile)).write(fileOf("textures/art.png"));
        Widgets.dialog("Tiles Have Moved");
        Desk.click(Widgets.button("Remap"));
        Desk.until(() -> assertThat(TestProject.tilemap(session().scene(), "Floor")
                        .getCells()
                        .get(1, 1))
                .isEqualTo(ART.cell(0)));
        expectPixel(cell(1, 1), TileSheet.color(23));
    }

    @Test
    void renamingAndMovingAssetsUpdatesWhatRefersToThem() throws IOException {
        Desk.click(Widgets.row("Assets", "art.tileset", 0));
        Desk.press("F2");
        Widgets.answer("Rename art.tileset", "rocks");
        Desk.until(() -> assertThat(layer().getTileset()).hasToString("tilesets/rocks.tileset"));
        assertThat(TestProject.tilemap(saved(level.path(), Scene.class), "Top").getTileset())
                .hasToString("tilesets/rocks.tileset");
        Desk.dragAndDrop(Widgets.row("Assets", "art.png", 0), Widgets.row("Assets", "tilesets", 0));
        Desk.until(() -> assertThat(fileOf("tilesets/rocks.tileset")).content().contains("tilesets/art.png"));
        expectPixel(cell(1, 1), TileSheet.color(23));
        Desk.press("ctrl+z");
        Desk.until(() -> assertThat(fileOf("textures/art.png")).exists());
    }

    @Test
    void deletingAnAssetNamesItsUsersAndCanBeUndone() throws IOException {
        byte[] bytes = Files.readAllBytes(fileOf("textures/art.png"));
        Desk.click(Widgets.row("Assets", "art.png", 0));
        Desk.press("Delete");
        assertThat(Widgets.dialog("Delete")).contains("tilesets/art.tileset");
        Desk.click(Widgets.button("Delete"));
        Desk.until(() -> assertThat(problems()).isNotEmpty());
        Desk.press("ctrl+z");
        Desk.until(() -> assertThat(fileOf("textures/art.png")).hasBinaryContent(bytes));
        expectPixel(cell(1, 1), TileSheet.color(23));
    }

    @Test
    void aLevelGoesFromAnImageToASavedScene() throws IOException {
        TileSheet.clashing(8, 4, 4).write(fileOf("cave_8x8.png"));
        Desk.press("ctrl+n");
        Widgets.answer("New Scene", "cave");
        awaitScene("cave");
        Desk.dragAndDrop(Widgets.row("Assets", "cave_8x8.png", 0), Widgets.button("Empty Tileset"));
        Desk.click(tile(1));
        Desk.click(cell(0, 0));
        Desk.click(Widgets.tab("Sheet"));
        Widgets.enter("Columns", 0, "2");
        Desk.press("ctrl+s");
        Desk.until(() -> {
            assertThat(saved("tilesets/cave_8x8.tileset", Tileset.class)
                            .getGrid()
                            .getCellWidth())
                    .isEqualTo(16);
            assertThat(saved("scenes/cave.scene", Scene.class).getPixelsPerUnit())
                    .isEqualTo(16);
            assertThat(TestProject.tilemap(saved("scenes/cave.scene", Scene.class), "Ground")
                            .getCells()
                            .get(0, 0))
                    .isEqualTo(Cell.of(1, 1));
        });
    }

    @Test
    void theImageEditorSetsAGridAndCutsFrames() throws IOException {
        Desk.doubleClick(Widgets.row("Assets", "art.png", 0));
        Widgets.enter("Cell size", 0, "32");
        Desk.click(Widgets.button("Slice by Grid"));
        Desk.until(() ->
                assertThat(open().settings().getImages().getFirst().getFrames()).hasSize(6));
        Desk.click(Widgets.button("Clear"));
        Point corner = Widgets.tab("*art.png");
        Desk.drag(new Point(corner.x, corner.y + 60), new Point(corner.x + 50, corner.y + 110), 1);
        Desk.press("ctrl+s");
        Desk.until(() -> assertThat(saved("project.tilewright", Project.class)
                        .getImages()
                        .getFirst()
                        .getFrames())
                .hasSize(1));
    }
}

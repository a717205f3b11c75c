package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.Instance;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;

class ImportAndPaintTest extends InProject {
    private Path writeMap(Path folder) throws IOException {
        ART.write(folder.resolve("dunes.png"));
        return new Tmx(3, 2, 16)
                .tileset(1, "dunes", "dunes.png", ART)
                .layer("Sand", 1, 2, 3, 4, 5, 6)
                .write(folder.resolve("dunes.tmx"));
    }

    @Test
    void aMapIsImportedPaintedUndoneRedoneSavedAndReopened() throws IOException {
        Path map = writeMap(temporary.resolve("outside"));
        Desk.send("key", "ctrl+i");
        Desk.chooseFile("Import", map);
        awaitScene("dunes");
        expectCells("abc", "def");
        expectPixel(cell(1, 1), TileSheet.color(4));

        Desk.click(tile(9));
        Desk.drag(cell(0, 0), cell(2, 0), 1);
        Desk.hover(tile(0));
        expectCells("jjj", "def");
        expectPixel(cell(1, 0), TileSheet.color(9));
        Desk.until(() ->
                assertThat(Studio.get().page().getActiveEditor().isDirty()).isTrue());

        Desk.press("ctrl+z");
        expectPixel(cell(1, 0), TileSheet.color(1));
        Desk.until(() ->
                assertThat(Studio.get().page().getActiveEditor().isDirty()).isFalse());
        Desk.press("ctrl+y");
        expectPixel(cell(1, 0), TileSheet.color(9));

        Desk.press("ctrl+s");
        Desk.until(() -> assertThat(Cell.address(TestProject.tilemap(saved("scenes/dunes.scene", Scene.class), "Sand")
                        .getCells()
                        .get(2, 0)))
                .isEqualTo(Cell.address(ART.cell(9))));
        Desk.press("ctrl+w");
        awaitScene("level");
        Desk.doubleClick(Widgets.row("Assets", "dunes.scene", 0));
        awaitScene("dunes");
        expectCells("jjj", "def");
        expectPixel(cell(2, 0), TileSheet.color(9));
    }

    @Test
    void aMapInAssetsIsImportedFromItsContextMenu() throws IOException {
        writeMap(project.files().folder());
        Widgets.contextMenu(Widgets.row("Assets", "dunes.tmx", 0), "Import Level");
        awaitScene("dunes");
        expectCells("abc", "def");
    }

    @Test
    void aMapDraggedFromAssetsIntoTheSceneBecomesAnInstance() throws IOException {
        writeMap(project.files().folder());
        Desk.dragAndDrop(Widgets.row("Assets", "dunes.tmx", 0), world(4, -3));
        Desk.until(() -> assertThat(Nodes.component(node("dunes"), Instance.class)
                        .orElseThrow()
                        .getScene())
                .hasToString("scenes/dunes.scene"));
        expectPixel(world(5.5, -4.5), TileSheet.color(4));
    }

    @Test
    void aChangedSourceIsOfferedAndMergedWithWhatWasPaintedHere() throws IOException {
        Path map = writeMap(project.files().folder());
        Desk.doubleClick(Widgets.row("Assets", "dunes.tmx", 0));
        awaitScene("dunes");
        Desk.click(tile(9));
        Desk.drag(cell(0, 0), cell(1, 0), 1);
        Files.writeString(map, Files.readString(map).replace("1,2,3,4,5,6", "1,8,3,4,5,7"));
        assertThat(Widgets.dialog("Import Again")).contains("dunes.tmx");
        Desk.press("Return");
        expectCells("jjc", "deg");
        Desk.until(() -> assertThat(console())
                .endsWith("Imported dunes.tmx: changed dunes.scene, with 1 note in the Console"
                        + System.lineSeparator()));
        Desk.click(Widgets.button("Take Theirs"));
        expectCells("jhc", "deg");
    }

    @Test
    void theSceneIsExportedAsATiledMap() {
        Path target = temporary.resolve("out.tmx");
        Desk.click(Widgets.tab("Problems"));
        Desk.press("ctrl+e");
        Widgets.dialog("Export As");
        Desk.type("tmx");
        Desk.send("key", "Return");
        Desk.chooseFile("Export", target);
        Desk.until(() -> assertThat(target).content().contains("name=\"Floor\""));
        Desk.until(() -> assertThat(Widgets.all(StyledText.class).map(StyledText::getText))
                .anyMatch(shown -> shown.contains("Exported " + target)));
    }
}

package org.tilewright.editing.tilesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.Editing;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;

/** Giving layers tilesets, and following images that change. */
class TilesetEditsTest extends Editing {
    private static final AssetPath IMAGE = new AssetPath("textures/art.png");

    private AssetPath image(String name, TileSheet art) throws IOException {
        AssetPath path = new AssetPath("textures/" + name + ".png");
        art.write(folder.resolve(path.path()));
        return path;
    }

    private GridSheet art() {
        return (GridSheet) tileset().getSheets().getFirst();
    }

    /** Saves the sheet's image again, and says what that changes. */
    private List<SheetChange> saveAgain(int columns, int rows, IntUnaryOperator oldTileAt) throws IOException {
        Pixels before = project.assets().image(IMAGE).orElseThrow();
        image(
                "art",
                new TileSheet(8, columns, rows, 0, 0, (tile, x, y) -> TileSheet.color(oldTileAt.applyAsInt(tile))));
        project.assets().forget(IMAGE);
        return SheetChange.find(
                project, IMAGE, before, project.assets().image(IMAGE).orElseThrow());
    }

    @Test
    void aDroppedImageMakesATilesetThatTheNextLayerReuses() throws Exception {
        AssetPath rock = image("rock_12x12", TileSheet.clashing(12, 5, 2));
        edit(() -> List.of(ground, props).forEach(layer -> layer.setTileset(null)));
        TilesetEdits edits = new TilesetEdits(project);
        SheetRef made = edits.useImage(ground, rock);

        assertThat(edits.useImage(props, rock)).isEqualTo(made);
        assertThat(project.files().list(FileKind.TILESET)).hasSize(2).contains(props.getTileset());
        assertThat(project.assets().grid(ground).getCellWidth()).isEqualTo(12);
        assertThat(Sheets.count(project.assets().sheet(made).orElseThrow())).isEqualTo(10);
        undo();
        assertThat(props.getTileset()).isNull();
    }

    @Test
    void sheetsComeAndGoWithoutRenumbering() throws Exception {
        given("1");
        TilesetEdits edits = new TilesetEdits(project);
        SheetRef second = edits.useImage(ground, image("more_8x8", ART));
        assertThat(edits.sheetsOf(ground)).containsExactly(sheet, second);
        session.choose(Stamp.of(second, 1, address(2)));
        click(TileTool.BRUSH, 1, 0);
        CellGrid cells = ground.getCells();

        edits.removeSheet(art());
        LayerArt left = project.assets().art(ground, SheetRef.slotsOf(ground));
        assertThat(ground.getCells()).isSameAs(cells);
        assertThat(left.shows(cells.get(0, 0))).isFalse();
        assertThat(left.tile(cells.get(1, 0)).pixels().at(0, 0)).isEqualTo(TileSheet.color(2));
    }

    @Test
    void anUnreadableImageIsRefusedAndChangesNothing() throws IOException {
        Files.writeString(folder.resolve("textures/bad.png"), "words");
        String before = bytes();

        assertThatThrownBy(() -> new TilesetEdits(project).useImage(ground, new AssetPath("textures/bad.png")))
                .hasMessageContaining("bad.png");
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void anEmptyTilesetTakesItsGridFromItsFirstSheet() throws IOException {
        TilesetEdits edits = new TilesetEdits(project);
        edits.useEmptyTileset(ground);
        SheetRef added = edits.useImage(ground, image("big_24x24", TileSheet.clashing(24, 2, 2)));

        assertThat(added.tileset()).isEqualTo(ground.getTileset()).isNotEqualTo(sheet.tileset());
        assertThat(project.assets().grid(ground).getCellHeight()).isEqualTo(24);
    }

    @Test
    void cellsOfTheMaterialLookTheSameInATilesetMadeFromIt() throws IOException {
        Material material = ModelFactory.eINSTANCE.createMaterial();
        material.setTexture(IMAGE);
        material.setColumns(4);
        material.setRows(4);
        edit(() -> {
            ground.setTileset(null);
            Nodes.of(ground).setMaterial(material);
        });
        session.choose(Stamp.of(SheetRef.MATERIAL, 1, address(6)));
        click(TileTool.BRUSH, 0, 0);
        new TilesetEdits(project).useMaterialSheet(ground);

        assertThat(SheetRef.slotsOf(ground)).doesNotContain(SheetRef.MATERIAL);
        LayerArt art = project.assets().art(ground, SheetRef.slotsOf(ground));
        assertThat(art.tile(ground.getCells().get(0, 0)).pixels().argb()).containsOnly(TileSheet.color(6));
    }

    @Test
    void correctingTheColumnsResizesTilesAndCells() {
        edit(() -> new TilesetEdits(project).recut(art(), ModelPackage.Literals.GRID_SHEET__COLUMNS, 2));
        assertThat(List.of(art().getTileWidth(), tileset().getGrid().getCellWidth()))
                .containsOnly(16);

        edit(() -> new TilesetEdits(project).recut(art(), ModelPackage.Literals.GRID_SHEET__SPACING, 2));
        assertThat(List.of(art().getColumns(), art().getRows())).containsExactly(1, 3);
    }

    @Test
    void aWidenedSheetLeavesEveryMapAsItWas() throws IOException {
        given("5f");
        CellGrid cells = ground.getCells();
        List<SheetChange> changes = saveAgain(6, 4, tile -> tile % 6 < 4 ? tile / 6 * 4 + tile % 6 : 100 + tile);
        assertThat(changes)
                .singleElement()
                .satisfies(change -> assertThat(change.moves()).isEmpty());
        changes.getFirst().apply(project, false);

        assertThat(art().getColumns()).isEqualTo(6);
        assertThat(ground.getCells()).isSameAs(cells);
        assertThat(project.assets().art(sheet).tile(address(15)).at(0, 0)).isEqualTo(TileSheet.color(15));
    }

    @Test
    void remappingFollowsThePixelsInEverySceneAsOneStep() throws Exception {
        CellGrid turned = CellGrid.EMPTY
                .edit()
                .set(0, 0, Cell.oriented(ART.cell(1), new Orientation(1, true)))
                .toGrid();
        AssetPath closed =
                disk.addScene("closed", TestProject.layer("Far", sheet, turned)).path();
        given("01f");
        edit(() -> TilesetEdits.settingsOf(art(), address(1)).setPriority(5));
        String before = bytes();
        saveAgain(4, 4, tile -> 15 - tile).getFirst().apply(project, true);

        assertThat(rows(ground)).containsExactly("fe0");
        assertThat(TestProject.tilemap(project.files().load(closed, Scene.class), "Far")
                        .getCells()
                        .get(0, 0))
                .isEqualTo(Cell.oriented(ART.cell(14), new Orientation(1, true)));
        assertThat(Sheets.tile(art(), address(14)).orElseThrow().getPriority()).isEqualTo(5);
        undo();
        assertThat(bytes()).isEqualTo(before);
    }

    @Test
    void aTileThatTakesAnothersPlaceBringsItsOwnSettingsRulesAndFrames() throws IOException {
        Rule rule = ModelFactory.eINSTANCE.createRule();
        rule.setSheet(sheet.sheet());
        rule.setAddress(address(2));
        RuleTerrain terrain = ModelFactory.eINSTANCE.createRuleTerrain();
        terrain.setId("grass");
        terrain.getRules().add(rule);
        TileFrame frame = ModelFactory.eINSTANCE.createTileFrame();
        frame.setAddress(address(2));
        edit(() -> {
            tileset().getTerrains().add(terrain);
            TilesetEdits.settingsOf(art(), address(1)).setName("lost");
            TilesetEdits.settingsOf(art(), address(2)).setName("moved");
            TilesetEdits.settingsOf(art(), address(3)).getFrames().add(frame);
        });
        saveAgain(4, 4, tile -> tile == 1 ? 2 : tile == 2 ? 99 : tile)
                .getFirst()
                .apply(project, true);

        assertThat(art().getTiles()).extracting(Tile::getName).containsExactly("moved", "");
        assertThat(List.of(rule.getAddress(), frame.getAddress())).containsOnly(address(1));
    }

    @Test
    void aTileThatIsRedrawnInPlaceIsNoChange() throws IOException {
        assertThat(saveAgain(4, 4, tile -> tile == 3 ? 99 : tile)).isEmpty();
    }
}

package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Figure;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.Pointer;
import org.tilewright.editing.tilesets.RulesGrid;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.editing.tilesets.TileEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.fixtures.Grids;
import org.tilewright.model.GridShape;
import org.tilewright.model.Property;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.TileRef;

/** Terrains under the tools. Tile n of the sheet is the n-th shape of edges: 1 north, 2 east, 4 south and 8 west. */
class TerrainPaintingTest extends Editing {
    private TerrainRef addTerrain(TerrainMode mode) {
        RuleTerrain terrain = new TerrainEdits(project, sheet.tileset()).add("Path", mode);
        RulesGrid grid = new RulesGrid(project, terrain);
        grid.assignPreset(TileSelection.all(sheet, tileset().getSheets().getFirst())
                .tiles()
                .subList(0, grid.kind().shapes().size()));
        return new TerrainRef(sheet.tileset(), terrain.getId());
    }

    @Test
    void anyOfATerrainsTilesPaintsItAndErasingMendsTheNeighbours() {
        addTerrain(TerrainMode.EDGES);
        choose(1, 15);
        drag(TileTool.BRUSH, 1, 1, 4, 1);
        assertThat(rows(ground)).containsExactly(".....", ".2aa8");

        click(TileTool.ERASER, 2, 1);
        assertThat(rows(ground)).containsExactly(".....", ".0.28");
    }

    @ParameterizedTest
    @CsvSource({"brush,.2a8", "line,.2a8", "rectangle,.2a8", "frame,.2a8", "terrain,.2a8", "fill,ffffffff"})
    void everyPaintToolPaintsTerrains(String id, String row) {
        TileTool tool = Figure.allTools().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        box.chooseTerrain(addTerrain(TerrainMode.EDGES));
        drag(tool, 1, 1, 3, 1);

        assertThat(rows(ground).get(1)).isEqualTo(row);
    }

    @Test
    void theTerrainToolStartsWithTheFirstTerrainAndItsRightButtonLeavesOtherTiles() throws IOException {
        click(TileTool.TERRAIN, 1, 1);
        assertThat(session.message()).startsWith("Choose a terrain");

        addTerrain(TerrainMode.EDGES);
        session.choose(Stamp.of(disk.addTileset("other", ART), 1, address(7)));
        click(TileTool.BRUSH, 4, 1);
        drag(TileTool.TERRAIN, 1, 1, 3, 1);
        drag(TileTool.TERRAIN, 3, 1, 5, 1, Modifier.ERASE);
        assertThat(rows(ground).get(1)).isEqualTo(".28.7");
    }

    @Test
    void fillTakesAllOfOneTerrainForOneArea() {
        box.chooseTerrain(addTerrain(TerrainMode.EDGES));
        drag(Figure.FRAME, 1, 1, 4, 4);
        click(TileTool.FILL, 1, 1, Modifier.ERASE);

        assertThat(filled()).isEmpty();
    }

    @Test
    void withoutRetilingTilesStayAsPlacedUntilRetileAll() throws Exception {
        addTerrain(TerrainMode.EDGES);
        box.setRetilesAsPainted(false);
        choose(1, 15);
        drag(TileTool.BRUSH, 1, 1, 2, 1);
        new LayerEdits(project).retileAll(ground);
        assertThat(rows(ground).get(1)).isEqualTo(".28");

        undo();
        assertThat(rows(ground).get(1)).isEqualTo(".ff");
    }

    @Test
    void aTilePlacedWithAutotileDisabledStaysWhenMovedCopiedOrRetiled() {
        addTerrain(TerrainMode.EDGES);
        box.setAutotileDisabled(true);
        choose(1, 15);
        click(TileTool.BRUSH, 1, 1);
        box.setAutotileDisabled(false);
        click(TileTool.BRUSH, 3, 1);
        drag(TileTool.MOVE, 1, 1, 2, 1);
        click(TileTool.SELECT, 2, 1);
        painter.edits().copy();
        box.paste(false);
        click(TileTool.BRUSH, 5, 1);
        new LayerEdits(project).retileAll(ground);

        assertThat(rows(ground).get(1)).isEqualTo("..f8.f");
    }

    @Test
    void aTurnedAreaPicksItsTilesAfreshButOneTurnedTileStaysTurned() {
        box.chooseTerrain(addTerrain(TerrainMode.EDGES));
        drag(TileTool.TERRAIN, 1, 2, 3, 2);
        drag(TileTool.SELECT, 1, 2, 3, 2);
        Orientation right = new Orientation(1, false);
        painter.edits().orient("Turn", circle -> right);
        assertThat(rows(ground)).containsExactly("...", "..4", "..5", "..1");
        assertThat(orientationAt(2, 2)).isEqualTo(Orientation.UPRIGHT);

        click(TileTool.SELECT, 2, 2);
        painter.edits().orient("Turn", circle -> right);
        click(TileTool.TERRAIN, 3, 2);
        assertThat(rows(ground).get(2)).isEqualTo("..78");
        assertThat(orientationAt(2, 2)).isEqualTo(right);
    }

    @Test
    void growingOrResizingTheLayerRetilesItsBorder() {
        box.chooseTerrain(addTerrain(TerrainMode.EDGES));
        click(TileTool.TERRAIN, 7, 1);
        assertThat(rows(ground).get(1)).endsWith("2");

        click(TileTool.TERRAIN, 12, 4);
        assertThat(rows(ground).get(1)).startsWith(".......0");
        edit(() -> LayerBounds.fitToTiles(ground, project.assets()));
        assertThat(rows(ground).get(1)).startsWith(".......9");
        new LayerEdits(project).setFilledBeyondBounds(ground, false);
        assertThat(rows(ground).get(1)).startsWith(".......0");
    }

    @Test
    void aDualGridIsPaintedAtTheCornerNearestThePointer() {
        box.chooseTerrain(addTerrain(TerrainMode.DUAL));
        Pointer nearCorner = new Pointer(new Vector2d(1.7, -0.8), Set.of(), 0.01);
        painter.press(nearCorner);
        painter.release(nearCorner);
        assertThat(painter.paintsCorners()).isTrue();
        assertThat(rows(ground)).containsExactly(".13", ".07");

        Pointer erasing = new Pointer(new Vector2d(2.3, -1.4), Set.of(Modifier.ERASE), 0.01);
        painter.press(erasing);
        painter.release(erasing);
        assertThat(filled()).isEmpty();
        click(TileTool.FILL, 3, 3);
        assertThat(rows(ground)).hasSize(6).containsOnly("eeeeeeee");
        assertThat(ground.getBounds()).isEqualTo(BOUNDS);
    }

    @Test
    void aPropertyIsTheCellsOwnElseItsTilesElseItsTilesets() {
        IntFunction<Property> damage = value -> new CellProperty("WholeProperty", "damage", "" + value).toProperty();
        given("112");
        edit(() -> tileset().getProperties().add(damage.apply(1)));
        new TileEdits(project).setProperty(TileSelection.of(sheet, address(1)), damage.apply(2));
        LayerEdits edits = new LayerEdits(project);
        edits.setProperty(ground, new CellSet().add(CellPoint.ORIGIN), damage.apply(3));
        IntUnaryOperator at = x -> ((WholeProperty)
                        edits.property(ground, new CellPoint(x, 0), "damage").orElseThrow())
                .getValue();

        assertThat(IntStream.range(0, 3).map(at)).containsExactly(3, 2, 1);
        assertThat(LayerEdits.extrasOf(ground, CellSet.of(BOUNDS))).hasSize(2);
        edits.removeProperty(ground, CellSet.of(BOUNDS), "damage");
        assertThat(at.applyAsInt(0)).isEqualTo(2);
    }

    @Test
    void aClickOfAHexagonsCornerTerrainMakesOneCornerOfThreeCells() {
        project.history().edit("Grid", () -> tileset().getGrid().setShape(GridShape.HEX_POINTY));
        box.chooseTerrain(new TerrainRef(sheet.tileset(), addHexCorners().getId()));
        click(TileTool.TERRAIN, 2, 2);
        assertThat(Grids.toMap(ground.getCells()).values()).hasSize(3).doesNotHaveDuplicates();
    }

    private RuleTerrain addHexCorners() {
        RuleTerrain terrain = new TerrainEdits(project, sheet.tileset()).add("Land", TerrainMode.CORNERS);
        new RulesGrid(project, terrain)
                .assignPreset(TileSelection.all(sheet, tileset().getSheets().getFirst())
                        .tiles());
        return terrain;
    }

    @Test
    void aTerrainThatIsLeftOverFromAnotherLayerGivesWayToThisOnesOwnUnlessItIsChosenHere() throws IOException {
        TerrainRef own = addTerrain(TerrainMode.EDGES);
        SheetRef other = disk.addTileset("other", ART);
        RuleTerrain foreign = new TerrainEdits(project, other.tileset()).add("Lava", TerrainMode.EDGES);
        new RulesGrid(project, foreign).assignPreset(List.of(new TileRef(other.sheet(), 0)));
        TerrainRef lava = new TerrainRef(other.tileset(), foreign.getId());
        box.chooseTerrain(lava);
        assertThat(painter.terrain().orElseThrow().ref()).isEqualTo(own);
        painter.invite(lava);
        assertThat(painter.terrain().orElseThrow().ref()).isEqualTo(lava);
    }

    @Test
    void aDiagonalStrokeGoesByStepsWhereNoTileJoinsOppositeCorners() {
        box.chooseTerrain(addTerrain(TerrainMode.DUAL));
        RuleTerrain dual = tileset().getTerrains().getFirst();
        List<Integer> diagonals = List.of(Masks.NE | Masks.SW, Masks.NW | Masks.SE);
        project.history().edit("Rules", () -> dual.getRules().removeIf(rule -> diagonals.contains(rule.getMask())));
        drag(TileTool.TERRAIN, 1, 1, 4, 4);
        int full = dual.getRules().getLast().getAddress();
        assertThat(Grids.toMap(ground.getCells()).values())
                .hasSizeGreaterThan(10)
                .noneMatch(cell -> Cell.address(cell) == full);
    }
}

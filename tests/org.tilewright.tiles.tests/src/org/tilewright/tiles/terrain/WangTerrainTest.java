package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.LayerContent;

/** Terrains that are painted at corners, and sets in which several meet. */
class WangTerrainTest extends Tiling {
    /**
     * Every tile of three terrains. The digits of its address, in base 4, are its corners clockwise from the top right.
     */
    static void addCornerSet(Tileset tileset) {
        WangSet set = Terrains.addWang(tileset, WangKind.CORNER, "grass", "sand", "water");
        for (int digits = 0; digits < 256; digits++) {
            int code = digits;
            if ((code & 0x55 | code >> 1 & 0x55) == 0x55) {
                Terrains.addWangTile(set, Cell.place(code, 100), part -> part % 2 == 0 ? 0 : code >> 7 - part & 3);
            }
        }
    }

    /** A road's shapes on grass, which is listed after it, in row 101. */
    static void addRoadSet(Tileset tileset, WangKind kind) {
        WangSet set = Terrains.addWang(tileset, kind, "road", "lawn");
        Neighbourhoods.of(kind, Lattice.SQUARE)
                .shapes()
                .forEach(shape -> Terrains.addWangTile(set, Cell.place(shape, 101), part -> 2 - (shape >> part & 1)));
    }

    private String cornersAt(int x, int y) {
        return Integer.toString(shapeAt(x, y), 4);
    }

    @Test
    void oneCornerOfADualGridMakesFourTilesAndRemovingItEmptiesThem() {
        add("dirt", TerrainMode.DUAL, 0);
        paint("dirt", 2, 2, 1, 1);
        assertThat(Grids.toMap(content.cells())).hasSize(4);
        assertThat(List.of(shapeAt(1, 1), shapeAt(2, 1), shapeAt(1, 2), shapeAt(2, 2)))
                .containsExactly(Masks.SE, Masks.SW, Masks.NE, Masks.NW);

        edit(editor -> {
            editor.removeCorners(new CellRect(2, 2, 1, 1));
            editor.retile(new CellRect(2, 2, 1, 1));
        });
        assertThat(content.cells().isEmpty()).isTrue();
    }

    @Test
    void threeTerrainsMeetInOneTile() {
        addCornerSet(tileset);
        paint("grass", 0, 0, 9, 9);
        paint("sand", 3, 2, 1, 1);
        paint("water", 3, 3, 1, 1);

        assertThat(List.of(cornersAt(2, 2), cornersAt(3, 3), cornersAt(6, 6))).containsExactly("2311", "1113", "1111");
    }

    @Test
    void terrainsThatShareNoTileGetOneThatBothMeetBetweenThem() {
        addCornerSet(tileset);
        tileset.getWangSets()
                .getFirst()
                .getTiles()
                .removeIf(tile ->
                        TerrainSet.WANG_PARTS.stream().map(tile::eGet).toList().containsAll(List.of(1, 3)));
        paint("grass", 0, 0, 9, 9);
        paint("water", 4, 0, 1, 9);

        assertThat(IntStream.range(1, 7).mapToObj(x -> cornersAt(x, 3)))
                .containsExactly("1111", "2211", "3322", "2233", "1122", "1111");
    }

    @Test
    void aVariantThatStillFitsSurvivesPaintingBesideIt() {
        addCornerSet(tileset);
        int cactus = Cell.place(0, 102);
        Terrains.addWangTile(tileset.getWangSets().getFirst(), cactus, part -> part % 2);
        content = new LayerContent(
                content.slots(), Grids.of(content.bounds(), (x, y) -> Cell.of(1, cactus)), content.bounds());
        paint("sand", 4, 4, 1, 1);
        assertThat(Grids.toMap(content.cells()).values())
                .filteredOn(cell -> Cell.address(cell) == cactus)
                .hasSize(60);
    }

    @Test
    void aCornerOnEmptyGroundTakesTheClosestTiles() {
        addCornerSet(tileset);
        paint("sand", 2, 2, 1, 1);

        assertThat(Grids.toMap(content.cells()).values()).hasSize(4).containsOnly(Cell.of(1, Cell.place(0xAA, 100)));
    }

    @Test
    void tilesThatWereNeverPaintedAreTakenAtTheirWordAndFillNoHole() {
        addCornerSet(tileset);
        CellGrid imported = Grids.of(
                new CellRect(1, 1, 5, 5), (x, y) -> x == 4 && y == 4 ? Cell.EMPTY : Cell.of(1, Cell.place(0x55, 100)));
        content = new LayerContent(content.slots(), imported, content.bounds());
        retileAll();
        assertThat(content.cells()).isSameAs(imported);

        paint("water", 2, 2, 1, 1);
        assertThat(cornersAt(1, 1)).isEqualTo("1311");
        assertThat(Grids.toMap(content.cells())).hasSize(24);
    }

    @Test
    void aPlacedTileSetsItsCornersAsItIsTurnedAndAnErasedCellStaysEmpty() {
        addCornerSet(tileset);
        paint("grass", 0, 0, 9, 9);
        int sandAtTopRight = Cell.of(1, Cell.place(Integer.parseInt("2111", 4), 100));
        edit(editor -> {
            editor.place(2, 2, Cell.oriented(sandAtTopRight, new Orientation(1, false)), CellExtras.NONE, false);
            editor.place(6, 6, Cell.EMPTY, CellExtras.NONE, false);
        });
        retileAll();

        assertThat(List.of(cornersAt(2, 2), cornersAt(3, 3), cornersAt(5, 5))).containsExactly("1211", "1112", "1111");
        assertThat(Cell.orientation(cellAt(2, 2))).isEqualTo(Orientation.UPRIGHT);
        assertThat(cellAt(6, 6)).isZero();
    }

    @Test
    void whereASetHasBothBordersItLiesInTheTerrainThatIsListedLater() {
        addRoadSet(tileset, WangKind.EDGE);
        paint("road", 0, 0, 8, 8);
        paint("lawn", 2, 2, 2, 1);

        assertThat(List.of(shapeAt(1, 2), shapeAt(2, 2))).containsExactly(Masks.SIDES, Masks.SIDES - Masks.E);
    }

    @Test
    void theBorderLiesInTheTerrainThatItWasDrawnFor() {
        addRoadSet(tileset, WangKind.MIXED);
        paint("lawn", 0, 0, 8, 8);
        paint("road", 2, 2, 3, 3);

        assertThat(List.of(shapeAt(2, 2), shapeAt(1, 2), shapeAt(5, 5))).containsExactly(28, 0, 0);
        assertThat(terrains().all().getFirst().coverage()).matches(found -> found.drawn() == found.total());
    }

    @Test
    void aSetOfOneTerrainIsABlobWhoseBlankTileIsTheLoneOne() {
        WangSet set = Terrains.addWang(tileset, WangKind.MIXED, "wall");
        Neighbourhoods.BLOB.shapes().forEach(shape -> Terrains.addWangTile(set, shape, part -> shape >> part & 1));
        paint("wall", 1, 1, 2, 2);
        paint("wall", 5, 5, 1, 1);

        assertThat(List.of(shapeAt(1, 1), shapeAt(5, 5))).containsExactly(28, 0);
        assertThat(terrains().all().getFirst().coverage()).hasToString("47 of 47 drawn");
    }
}

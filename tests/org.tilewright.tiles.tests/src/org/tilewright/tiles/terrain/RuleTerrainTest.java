package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.Fallback;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.LayerContent;

/** Terrains that ask of each neighbour whether it is more of the same. */
class RuleTerrainTest extends Tiling {
    @Test
    void aPatchGetsItsCornersEdgesAndMiddle() {
        add("grass", TerrainMode.BLOB, 0);
        paint("grass", 1, 1, 3, 3);

        assertThat(IntStream.range(0, 9).map(i -> shapeAt(1 + i % 3, 1 + i / 3)))
                .containsExactly(28, 124, 112, 31, 255, 241, 7, 199, 193);
    }

    @Test
    void theMiddleOfAPatchOfManyChunksIsTiledOnlyWhereItWasAsked() {
        add("grass", TerrainMode.BLOB, 0);
        CellRect all = new CellRect(0, 0, 160, 160);
        CellRect asked = new CellRect(70, 10, 60, 65);
        content = new LayerContent(content.slots(), CellGrid.EMPTY, all);
        edit(editor -> editor.fill(all, Cell.of(1, 0), false));
        edit(editor -> editor.paint(all, ref("grass")));
        edit(editor -> editor.retile(asked));

        assertThat(Grids.toMap(content.cells()))
                .isEqualTo(Grids.toMap(Grids.of(
                        all, (x, y) -> Cell.of(1, asked.grown(1).contains(x, y) ? 255 : 0))));
    }

    @Test
    void edgesPassOverCornersAndFullLooksAtEachDiagonalAlone() {
        add("path", TerrainMode.EDGES, 0);
        add("full", TerrainMode.FULL, 1);
        paint("path", 1, 1, 2, 2);
        paint("full", 4, 4, 1, 1);
        paint("full", 5, 5, 1, 1);

        assertThat(List.of(shapeAt(1, 2), shapeAt(4, 4), shapeAt(5, 5))).containsExactly(5, Masks.SE, Masks.NW);
    }

    @Test
    void twoByTwoMatchesOnlyCellsOfABlockAndGivesOthersTheIcon() {
        RuleTerrain terrain = add("rock", TerrainMode.CORNERS, 0);
        terrain.setFallback(Fallback.ICON);
        terrain.setIconSheet("art");
        terrain.setIconAddress(Cell.place(77, 9));
        paint("rock", 1, 1, 2, 2);
        paint("rock", 3, 2, 2, 1);

        assertThat(List.of(shapeAt(1, 1), shapeAt(2, 2), shapeAt(3, 2), shapeAt(4, 2)))
                .containsExactly(Masks.SE, Masks.NW, 77, 77);
    }

    @Test
    void ignoredBitsLetOneTileDrawManyShapes() {
        RuleTerrain terrain = add("ledge", TerrainMode.BLOB);
        Terrains.addRule(terrain, 1, 0, Masks.ALL & ~Masks.N);
        Terrains.addRule(terrain, 2, Masks.N, Masks.ALL & ~Masks.N);
        paint("ledge", 1, 1, 3, 2);

        assertThat(terrains().all().getFirst().coverage()).hasToString("47 of 47 drawn");
        assertThat(List.of(shapeAt(1, 1), shapeAt(2, 1), shapeAt(2, 2), shapeAt(3, 2)))
                .containsExactly(1, 1, 2, 2);
    }

    @Test
    void offTheMapCountsAsFilledUnlessTheLayerSaysOtherwise() {
        add("grass", TerrainMode.BLOB, 0);
        paint("grass", 0, 0, 8, 8);
        assertThat(shapeAt(0, 0)).isEqualTo(255);

        filledBeyond = false;
        retileAll();
        assertThat(shapeAt(0, 0)).isEqualTo(28);
    }

    @Test
    void aChangeOfBoundsRetilesTheOldBorder() {
        add("grass", TerrainMode.EDGES, 0);
        paint("grass", 0, 0, 8, 8);
        edit(editor -> editor.setBounds(new CellRect(0, 0, 12, 8), true));

        assertThat(List.of(shapeAt(7, 0), shapeAt(7, 4), shapeAt(0, 4))).containsExactly(81, 81, 85);
    }

    @Test
    void aHalfDrawnTerrainLeavesCellsAsPaintedAndNeverErases() {
        Terrains.add(
                tileset, "grass", TerrainMode.BLOB, Neighbourhoods.BLOB.shapes().subList(0, 12), 0);
        assertThat(terrains().all().getFirst().coverage()).hasToString("12 of 47 drawn");
        paint("grass", 1, 1, 1, 1);
        paint("grass", 0, 1, 1, 1);

        assertThat(shapeAt(1, 1)).isZero();
        assertThat(new TileRef("art", shapeAt(0, 1)))
                .isEqualTo(terrains().all().getFirst().icon().orElseThrow());
    }

    @Test
    void theClosestRuleGetsTheSidesRightBeforeTheCorners() {
        Terrains.add(tileset, "grass", TerrainMode.BLOB, List.of(255, 21, 0), 0).setFallback(Fallback.CLOSEST);
        paint("grass", 2, 1, 1, 3);
        paint("grass", 1, 2, 3, 1);

        assertThat(List.of(shapeAt(2, 2), shapeAt(2, 1))).containsExactly(255, 0);
    }

    @Test
    void aJoinIsOneWayUntilItIsReturned() {
        RuleTerrain cliff = add("cliff", TerrainMode.EDGES, 0);
        RuleTerrain sky = add("sky", TerrainMode.EDGES, 1);
        sky.getJoins().add("cliff");
        paint("cliff", 1, 1, 1, 1);
        paint("sky", 2, 1, 1, 1);
        assertThat(List.of(shapeAt(1, 1), shapeAt(2, 1))).containsExactly(0, Masks.W);

        cliff.getJoins().add("sky");
        retileAll();
        assertThat(shapeAt(1, 1)).isEqualTo(Masks.E);
    }

    @Test
    void aTerrainCanBindToEmptyCellsAndLeavesPlainTilesAlone() {
        add("fog", TerrainMode.EDGES, 0).setJoinsEmpty(true);
        int plain = Cell.of(1, Cell.place(3, 200));
        edit(editor -> editor.place(2, 1, plain, CellExtras.NONE, false));
        paint("fog", 1, 1, 1, 1);

        assertThat(shapeAt(1, 1)).isEqualTo(Masks.N | Masks.S | Masks.W);
        assertThat(cellAt(2, 1)).isEqualTo(plain);
    }

    @Test
    void aCellKeepsItsOrientationAndExtrasAndAPinnedOneItsTile() {
        add("path", TerrainMode.EDGES, 0);
        Orientation turned = new Orientation(1, true);
        CellExtras extras = new CellExtras(1, 2, 0.5, List.of());
        edit(editor -> {
            editor.place(1, 1, Cell.oriented(Cell.of(1, 0), turned), extras, false);
            editor.place(3, 1, Cell.of(1, 85), CellExtras.NONE, true);
        });
        paint("path", 2, 1, 1, 1);

        assertThat(cellAt(1, 1)).isEqualTo(Cell.oriented(Cell.of(1, Masks.E), turned));
        assertThat(content.cells().extras(1, 1)).isEqualTo(extras);
        assertThat(List.of(shapeAt(2, 1), shapeAt(3, 1))).containsExactly(Masks.E | Masks.W, 85);
    }

    @Test
    void aCellKeepsItsTerrainWhenItsTileIsTakenOutOfTheRules() {
        RuleTerrain terrain = add("path", TerrainMode.EDGES, 0);
        edit(editor -> editor.fill(new CellRect(1, 1, 1, 1), Cell.of(1, 85), false));
        retileAll();
        terrain.getRules().getFirst().setAddress(Cell.place(0, 5));
        retileAll();

        assertThat(rowAt(1, 1)).isEqualTo(5);
    }

    @Test
    void variantsFollowListingsAndPrioritiesAndThePositionAlone() {
        add("grass", TerrainMode.EDGES, 0, 1, 1, 2);
        Tile favoured = ModelFactory.eINSTANCE.createTile();
        favoured.setAddress(Cell.place(85, 2));
        favoured.setPriority(3);
        tileset.getSheets().getFirst().getTiles().add(favoured);
        content = new LayerContent(content.slots(), CellGrid.EMPTY, new CellRect(-150, -100, 300, 200));
        paint("grass", -150, -100, 300, 200);

        Collection<Integer> cells = Grids.toMap(content.cells()).values();
        for (int row = 0; row < 3; row++) {
            assertThat(Collections.frequency(cells, Cell.of(1, Cell.place(85, row))))
                    .isCloseTo(10_000 * (row + 1), within(400));
        }
        LayerContent before = content;
        retileAll();
        assertThat(content).isSameAs(before);
    }

    @ParameterizedTest
    @EnumSource(names = {"HEX_POINTY", "HEX_FLAT", "ISOMETRIC", "STAGGERED_ROWS", "STAGGERED_COLUMNS"})
    void eachRealNeighbourHasTheBitOfItsDirection(GridShape shape) {
        tileset.getGrid().setShape(shape);
        tileset.getGrid().setSideLength(8);
        add("land", TerrainMode.EDGES, 0);
        LayerContent empty = content;
        boolean hex = geometry().lattice().turnsInCircle() == 6;
        for (CellPoint cell : List.of(new CellPoint(3, 3), new CellPoint(4, 4))) {
            for (CellPoint other : geometry().neighbours(cell)) {
                content = empty;
                paint("land", cell.x(), cell.y(), 1, 1);
                paint("land", other.x(), other.y(), 1, 1);
                Vector2d way = geometry()
                        .centre(other.x(), other.y())
                        .sub(geometry().centre(cell.x(), cell.y()), new Vector2d());
                int bit = Masks.bitAt((int) Math.signum(way.x), (int) Math.signum(way.y));

                // A diamond's north is its upper right side.
                assertThat(shapeAt(cell.x(), cell.y())).isEqualTo(hex ? bit : bit >> 1);
            }
        }
    }

    @Test
    void propertiesMakeTerrainsThatFallBackOnTheClosest() {
        List<String> masks = List.of("N,E", "255", "0", "sideways");
        for (int i = 0; i < masks.size(); i++) {
            Tile tile = ModelFactory.eINSTANCE.createTile();
            tile.setAddress(i);
            tile.getProperties()
                    .add(new CellProperty(i == 1 ? "WholeProperty" : "TextProperty", "mask", masks.get(i))
                            .toProperty());
            tileset.getSheets().getFirst().getTiles().add(tile);
        }
        tileset.getProperties().add(new CellProperty("TextProperty", "terrain", "grass").toProperty());

        assertThat(TerrainProperties.apply(tileset)).singleElement().asString().contains("tile 3", "sideways");
        TerrainProperties.apply(tileset);
        RuleTerrain grass = tileset.getTerrains().getFirst();
        assertThat(tileset.getTerrains()).extracting(RuleTerrain::getName).containsExactly("grass");
        assertThat(grass.getMode()).isEqualTo(TerrainMode.EDGES);
        paint(grass.getId(), 1, 1, 3, 3);
        assertThat(List.of(shapeAt(1, 3), shapeAt(2, 2), shapeAt(2, 1))).containsExactly(0, 1, 1);
        assertThat(TerrainProperties.modeOf(Set.of(7, 255))).isEqualTo(TerrainMode.BLOB);
    }

    @Test
    void aTileTellsOfEachShapeThatItDraws() {
        RuleTerrain terrain = add("path", TerrainMode.EDGES);
        IntStream.of(1, 4, 4, 16).forEach(mask -> Terrains.addRule(terrain, 9, mask, 0));

        assertThat(terrains().usesOf(new TileRef("art", 9)))
                .extracting(TerrainSet.Use::mask)
                .containsExactly(1, 4, 16);
    }

    @Test
    void theSampleMapHasEveryWayThatFourSidesCanJoinAndEveryNotch() {
        add("grass", TerrainMode.BLOB, 0);
        TerrainSet set = terrains();
        Collection<Integer> cells = Grids.toMap(
                        SampleMap.paint(Terrains.PATH, set, set.all().getFirst(), geometry())
                                .cells())
                .values();

        assertThat(cells.stream().map(cell -> cell & Masks.SIDES)).containsAll(Neighbourhoods.EDGES.shapes());
        assertThat(cells.stream().map(cell -> cell & Masks.ALL)).contains(127, 253, 247, 223, 255);
    }
}

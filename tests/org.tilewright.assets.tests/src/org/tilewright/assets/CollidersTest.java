package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.GridShape;
import org.tilewright.model.LayerKind;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.collision.Chain;
import org.tilewright.tiles.collision.Polygons;

/** The boundaries that a layer's tiles make, in pixels with y down. */
class CollidersTest extends Colliding {
    @Test
    void aFloorOfAHundredByAHundredIsOneRectangleAcrossSheetsAndChunks() {
        fill(-50, -50, 100, 100, tile(CollisionShape.FULL));
        fill(-3, -50, 40, 70, tile(2, CollisionShape.FULL, tile -> {}));

        assertThat(shapes()).containsExactly("-800,-800 800,-800 800,800 -800,800");
        assertThat(assets.colliders(layer).ofChunk(0, 0)).isEmpty();
    }

    @Test
    void aChainThatLeavesItsChunkHasGhostVerticesBeyondIt() {
        fill(30, 0, 4, 1, tile(CollisionShape.FULL));
        Chain chain = assets.colliders(layer).ofChunk(0, 0).getFirst();

        assertThat(new Points(chain.points())).hasToString("512,16 480,16 480,0 512,0");
        assertThat(new Points(List.of(chain.before(), chain.after()))).hasToString("528,16 528,0");
    }

    @Test
    void aHoleRunsTheOtherWayAndCellsThatTouchAtACornerStayApart() {
        int solid = tile(CollisionShape.FULL);
        fill(29, 29, 3, 3, solid);
        fill(30, 30, 1, 1, Cell.EMPTY);
        fill(32, 32, 1, 1, solid);

        assertThat(outlines().stream().map(outline -> Math.round(Polygons.signedArea(outline.points()) / 256)))
                .containsExactlyInAnyOrder(9L, -1L, 1L);
    }

    @Test
    void theBottomHalfTurnedAQuarterClockwiseIsTheLeftHalf() {
        fill(0, 0, 1, 1, Cell.oriented(tile(CollisionShape.BOTTOM), new Orientation(1, false)));

        assertThat(shapes()).containsExactly("0,0 8,0 8,16 0,16");
    }

    @Test
    void rampsOfSeveralTilesMakeOneStraightSlope() {
        int ramp = drawn("0,16 16,0 16,16");
        fill(32, 1, 1, 1, tile(CollisionShape.FULL));
        fill(31, 1, 1, 1, ramp);
        fill(32, 0, 1, 1, ramp);

        assertThat(shapes()).containsExactly("528,0 528,32 496,32");
    }

    @Test
    void oneWayTilesMergeOnlyAlongARowAndNeverWithSolids() {
        fill(0, 0, 1, 1, tile(CollisionShape.FULL));
        fill(1, 0, 40, 2, full(tile -> tile.setRole(CollisionRole.ONE_WAY)));

        assertThat(shapes())
                .containsExactly("0,0 16,0 16,16 0,16", "16,0 656,0 656,16 16,16", "16,16 656,16 656,32 16,32");
        assertThat(outlines())
                .extracting(outline -> outline.contact().oneWayAngle())
                .containsExactlyInAnyOrder(0.0, 45.0, 45.0);
    }

    private int area(String name) {
        return full(tile -> {
            tile.setRole(CollisionRole.AREA);
            tile.setAreaName(name);
        });
    }

    @Test
    void areasMergeByNameAndEachKindIsCounted() {
        fill(0, 0, 4, 1, tile(CollisionShape.FULL));
        fill(4, 0, 1, 1, full(tile -> tile.setRole(CollisionRole.ONE_WAY)));
        fill(5, 0, 1, 1, area("spikes"));
        fill(6, 0, 1, 1, area("spikes"));
        fill(9, 0, 1, 1, Cell.of(1, Cell.place(99, 99)));
        assertThat(assets.colliders(layer).counts()).hasToString("4 solid, 1 one-way, 2 in spikes");

        fill(7, 0, 1, 1, area(""));
        assertThat(outlines())
                .extracting(outline -> outline.contact().area())
                .containsExactlyInAnyOrder("", "", "spikes", "Area");
        assertThat(assets.colliders(layer).counts()).hasToString("4 solid, 1 one-way, 1 in Area, 2 in spikes");
        fill(1, 0, 9, 1, Cell.EMPTY);
        assertThat(assets.colliders(layer).counts()).hasToString("1 solid");
    }

    @Test
    void surfacesThatDifferStayApartWithNoSeamBetweenThem() {
        layer.setFriction(0.9);
        fill(0, 0, 2, 1, tile(CollisionShape.FULL));
        fill(2, 0, 2, 1, full(tile -> tile.setOwnSurface(true)));

        assertThat(assets.colliders(layer).all().stream()
                        .map(chain -> chain.surface().friction() + " " + new Points(chain.points())))
                .containsExactlyInAnyOrder("0.9 32,16 0,16 0,0 32,0", "0.5 32,0 64,0 64,16 32,16");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"0.5;4,4 44,4 44,12 4,12", "1.5;-4,-4 52,-4 52,20 -4,20"})
    void theCollisionScaleMovesOnlyExposedSides(double scale, String expected) {
        fill(0, 0, 3, 1, full(tile -> tile.setCollisionScale(scale)));

        assertThat(shapes()).containsExactly(expected);
    }

    @Test
    void theInsetKeepsInnerCornersSquareAndTheOffsetMovesAll() {
        int solid = tile(CollisionShape.FULL);
        fill(0, 0, 1, 2, solid);
        fill(1, 1, 1, 1, solid);
        layer.setCollisionInset(0.125);
        assertThat(shapes()).containsExactly("2,2 14,2 14,18 30,18 30,30 2,30");

        layer.setCollisionOffsetX(0.5);
        layer.setCollisionOffsetY(0.125);
        assertThat(shapes()).containsExactly("10,0 22,0 22,16 38,16 38,28 10,28");
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aSolidCellIsItsOwnOutline(GridShape shape) {
        tileset.getGrid().setShape(shape);
        tileset.getGrid().setSideLength(7);
        tileset.getGrid().setColumnStepX(-13.3);
        tileset.getGrid().setRowStepX(2.7);
        fill(3, 5, 1, 1, tile(CollisionShape.FULL));
        List<Vector2dc> cell = GridGeometry.of(tileset.getGrid()).outline(3, 5);

        assertThat(outlines()).singleElement().satisfies(outline -> {
            assertThat(outline.points())
                    .hasSameSizeAs(cell)
                    .allMatch(point -> cell.stream().anyMatch(corner -> corner.distance(point) < 1e-3));
            assertThat(Polygons.signedArea(outline.points())).isPositive();
        });
    }

    @Test
    void aLargeTilesShapeLiesOnItsArtPastItsCell() {
        fill(31, 0, 1, 1, tile(1, CollisionShape.RECTANGLE, tile -> {
            tile.setSpanColumns(3);
            tile.setSpanRows(2);
            tile.setOffsetX(4);
        }));

        assertThat(shapes()).containsExactly("500,-16 548,-16 548,16 500,16");
    }

    @Test
    void aPaletteGetsAHalfOfTheCellWhereItLiesOnTallArt() {
        int address = Cell.address(tile(1, CollisionShape.TOP, tile -> tile.setSpanRows(2)));

        assertThat(assets.collisionOnArt(SheetRef.slotsOf(layer).getFirst(), address))
                .singleElement()
                .extracting(Box::around)
                .isEqualTo(new Box(0, 16, 16, 24));
    }

    @Test
    void everyCellOfAWallLayerBlocksAtItsFoot() {
        layer.setKind(LayerKind.WALL);
        layer.setWallHeight(3);
        fill(0, 4, 2, 1, Cell.of(1, 0));

        assertThat(shapes()).containsExactly("0,64 32,64 32,80 0,80");
    }

    @Test
    void aChangedCellDropsOnlyTheChainsNearIt() {
        int solid = tile(CollisionShape.FULL);
        fill(0, 5, 100, 1, solid);
        List<Chain> beside = assets.colliders(layer).ofChunk(0, 0);
        List<Chain> own = assets.colliders(layer).ofChunk(1, 0);
        fill(48, 4, 1, 1, solid);
        assertThat(assets.colliders(layer).ofChunk(0, 0)).isSameAs(beside);
        assertThat(assets.colliders(layer).ofChunk(1, 0)).isNotEqualTo(own);

        fill(32, 5, 1, 1, Cell.EMPTY);
        assertThat(assets.colliders(layer).ofChunk(0, 0)).singleElement().matches(Chain::closed);
    }
}

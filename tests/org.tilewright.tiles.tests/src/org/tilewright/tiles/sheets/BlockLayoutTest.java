package org.tilewright.tiles.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.BlockKind;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.Box;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.terrain.Corner;
import org.tilewright.tiles.terrain.Masks;

/**
 * Which quarters of a block make each tile. Quarters are written as column and row, from the top-left corner in rows.
 */
class BlockLayoutTest {
    private static String quarters(BlockKind kind, int mask) {
        return Corner.ALL.stream()
                .map(corner -> BlockLayout.of(kind).quarter(mask, corner))
                .map(at -> Integer.toHexString(at.x()) + at.y())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({"NONE,1,None (1x1)", "FLOOR,47,Floor (2x3)", "WALL,16,Wall (2x2)", "TERRAIN,47,Terrain (6x4)"})
    void eachKindProducesItsNumberOfTiles(BlockKind kind, int tiles, String label) {
        assertThat(BlockLayout.of(kind).shapes()).hasSize(tiles);
        assertThat(BlockLayout.of(kind).label()).isEqualTo(label);
    }

    @ParameterizedTest
    @CsvSource({
        "FLOOR,255,24 14 23 13", "FLOOR,127,20 14 23 13", "FLOOR,253,24 30 23 13", "FLOOR,85,20 30 21 31",
        "FLOOR,31,04 14 03 13", "FLOOR,124,22 12 23 13", "FLOOR,241,24 34 23 33", "FLOOR,199,24 14 25 15",
        "FLOOR,28,02 12 03 13", "FLOOR,20,02 12 03 31", "FLOOR,17,04 34 03 33", "FLOOR,0,02 32 05 35",
        "WALL,85,22 12 21 11", "WALL,21,02 12 01 11", "WALL,0,00 30 03 33", "NONE,0,00 10 01 11"
    })
    void theInsideIsTakenTurnedByHalfATileAndTheBordersAsTheyLie(BlockKind kind, int mask, String expected) {
        assertThat(quarters(kind, mask)).isEqualTo(expected);
    }

    @Test
    void quartersThatMeetAcrossJoinedTilesTouchInTheBlockAndTheLoneTileIsUnused() {
        BlockLayout floor = BlockLayout.of(BlockKind.FLOOR);
        for (int mask : floor.shapes()) {
            for (Corner corner : Corner.ALL) {
                CellPoint at = floor.quarter(mask, corner);
                assertThat(at.x() >= 2 || at.y() >= 2).isTrue();
            }
        }
        for (int mask : List.of(255, 124, 199, 68)) {
            assertThat(floor.quarter(mask, Corner.ALL.get(1)).plus(new CellPoint(1, 0)))
                    .isEqualTo(floor.quarter(mask, Corner.ALL.get(0)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "16,0,0", "17,0,1", "1,0,2", "0,0,3", "28,1,0", "124,2,0", "112,3,0", "31,1,1", "255,2,1", "241,3,1", "7,1,2",
        "199,2,2", "193,3,2", "4,1,3", "68,2,3", "64,3,3", "247,4,0", "223,5,0", "253,4,1", "127,5,1", "119,4,2",
                "221,5,2"
    })
    void aTileThatATerrainBlockDrawsIsTakenWhole(int mask, int column, int row) {
        for (Corner corner : Corner.ALL) {
            assertThat(BlockLayout.of(BlockKind.TERRAIN).quarter(mask, corner))
                    .isEqualTo(new CellPoint(2 * column + corner.across(), 2 * row + corner.down()));
        }
    }

    @ParameterizedTest
    @CsvSource({"116,40 50 41 91", "23,22 90 23 91", "125,a2 92 a3 93", "85,a2 92 a1 91", "95,a2 52 a1 53"})
    void aNotchBringsThePlainQuarterAboveOrBelowIt(int mask, String expected) {

        assertThat(quarters(BlockKind.TERRAIN, mask)).isEqualTo(expected);
    }

    @Test
    void theTileSizeComesFromThePicture() {
        Drawing block = new Drawing(96, 144, (x, y) -> x / 24 * 16 + y / 24);
        int[] inside = BlockLayout.of(BlockKind.FLOOR).compose(block, 255);

        assertThat(inside).hasSize(48 * 48);
        assertThat(List.of(inside[23], inside[24], inside[24 * 48])).containsExactly(0x24, 0x14, 0x23);
        assertThat(BlockLayout.of(BlockKind.NONE).compose(new Drawing(7, 7, (x, y) -> x), 0))
                .hasSize(49)
                .endsWith(5, 6);
    }

    @Test
    void aPictureOfTheWrongShapeIsRefusedWithTheReason() {
        assertThat(BlockLayout.of(BlockKind.NONE).refusal(7, 7)).isEmpty();
        assertThat(BlockLayout.of(BlockKind.NONE).refusal(8, 7).orElseThrow()).contains("8 x 7", "square");
        assertThat(BlockLayout.of(BlockKind.FLOOR).refusal(96, 96).orElseThrow())
                .contains("2 square tiles wide and 3 tall");
        assertThat(BlockLayout.of(BlockKind.WALL).refusal(14, 14).orElseThrow()).contains("equal quarters");
    }

    @Test
    void outlinesAreCutIntoTheSameQuarters() {
        List<List<Vector2dc>> inset = List.of(new Box(2, 2, 30, 30).corners());
        BlockLayout wall = BlockLayout.of(BlockKind.WALL);

        assertThat(Stream.of(0, Masks.E, Masks.SIDES)
                        .map(mask -> wall.cut(inset, 16, mask).stream()
                                .mapToDouble(Polygons::signedArea)
                                .sum()))
                .containsExactly(12.0 * 12, 14.0 * 12, 16.0 * 16);
    }
}

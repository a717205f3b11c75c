package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.GridShape;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;

/** On hexagons, a corner is part of a terrain when all three cells around it are. */
class HexCornersTest extends Tiling {
    private static final List<CellPoint> PAINTED = List.of(
            new CellPoint(2, 2), new CellPoint(3, 2), new CellPoint(2, 3), new CellPoint(3, 3), new CellPoint(4, 3));

    /** Worked out from where the cells are drawn. */
    private int cornersOf(CellPoint cell) {
        GridGeometry grid = geometry();
        int mask = 0;
        for (Vector2dc corner : grid.outline(cell.x(), cell.y())) {
            long cells = PAINTED.stream()
                    .filter(each -> grid.outline(each.x(), each.y()).contains(corner))
                    .count();
            Vector2d way = corner.sub(grid.centre(cell.x(), cell.y()), new Vector2d());
            mask |= cells == 3 ? Masks.bitAt((int) Math.signum(way.x), (int) Math.signum(way.y)) : 0;
        }
        return mask;
    }

    @ParameterizedTest
    @CsvSource({"HEX_POINTY,false", "HEX_FLAT,false", "HEX_POINTY,true", "HEX_FLAT,true"})
    void eachCellShowsTheCornersThatItSharesWithTwoMore(GridShape shape, boolean wang) {
        tileset.getGrid().setShape(shape);
        tileset.getGrid().setSideLength(8);
        if (wang) {
            WangSet set = Terrains.addWang(tileset, WangKind.CORNER, "sea", "land");
            Neighbourhoods.of(set)
                    .shapes()
                    .forEach(mask -> Terrains.addWangTile(set, mask, part -> 1 + (mask >> part & 1)));
            paint("sea", 0, 0, 8, 8);
        } else {
            add("land", TerrainMode.CORNERS, 0);
        }
        PAINTED.forEach(cell -> paint("land", cell.x(), cell.y(), 1, 1));
        assertThat(PAINTED.stream().map(cell -> shapeAt(cell.x(), cell.y())))
                .containsExactlyElementsOf(PAINTED.stream().map(this::cornersOf).toList())
                .anyMatch(mask -> Integer.bitCount(mask) > 1);
        assertThat(terrains().byId("land").orElseThrow().coverage()).hasToString("29 of 29 drawn");
    }

    @Test
    void anEdgeSetHasAllSixSides() {
        tileset.getGrid().setShape(GridShape.HEX_POINTY);
        WangSet set = Terrains.addWang(tileset, WangKind.EDGE, "road");
        Neighbourhoods.of(set).shapes().forEach(mask -> Terrains.addWangTile(set, mask, part -> mask >> part & 1));
        paint("road", 2, 2, 1, 2);
        assertThat(List.of(shapeAt(2, 2), shapeAt(2, 3))).containsExactly(Masks.SE, Masks.NW);
    }
}

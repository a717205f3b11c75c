package org.tilewright.tiles.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tile;
import org.tilewright.model.grid.GridGeometry;

/** Collision from pixels. Every tile is 16 pixels on a side. */
class ArtFitTest {
    private static Tile fit(BiPredicate<Integer, Integer> opaque) {
        return fit(GridShape.SQUARE, 16, opaque);
    }

    private static Tile fit(GridShape shape, int cellHeight, BiPredicate<Integer, Integer> opaque) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(shape);
        grid.setCellHeight(cellHeight);
        Tile tile = ModelFactory.eINSTANCE.createTile();
        ArtFit.apply(
                new Drawing(16, 16, (x, y) -> opaque.test(x, y) ? 0xFF102030 : 0x10000000),
                GridGeometry.of(grid),
                tile);
        return tile;
    }

    @Test
    void nearlyEmptyIsWalkedThroughAndNearlyFullIsASquare() {
        assertThat(fit((x, y) -> x < 2 && y < 2).getCollision()).isEqualTo(CollisionShape.NONE);
        assertThat(fit((x, y) -> y > 0 || x % 3 == 0).getCollision()).isEqualTo(CollisionShape.FULL);
    }

    @Test
    void artOnTheBottomEdgeWithAnUnevenTopIsASlopeAlongIt() {
        assertThat(fit((x, y) -> x + y >= 15).getOutlines()).hasToString("[0,16 16,0 16,16]");
        assertThat(fit((x, y) -> y >= x).getOutlines()).hasToString("[0,0 16,16 0,16]");
        assertThat(fit((x, y) -> y >= (x < 8 ? 12 : 4)).getOutlines()).hasToString("[0,12 8,12 8,4 16,4 16,16 0,16]");
    }

    @Test
    void theTwoTilesOfAGentleSlopeMeet() {
        assertThat(fit((x, y) -> 15 - y <= x / 2).getOutlines()).hasToString("[0,16 16,8 16,16]");
        assertThat(fit((x, y) -> 15 - y <= 8 + x / 2).getOutlines()).hasToString("[0,8 16,0 16,16 0,16]");
    }

    @Test
    void anythingElseGetsATightBox() {
        Tile coin = fit((x, y) -> Math.hypot(x - 7.5, y - 5.5) < 4);
        assertThat(coin.getCollision()).isEqualTo(CollisionShape.RECTANGLE);
        assertThat(List.of(coin.getRectX(), coin.getRectY(), coin.getRectWidth(), coin.getRectHeight()))
                .containsExactly(0.25, 0.125, 0.5, 0.5);

        Tile slab = fit((x, y) -> y >= 12);
        assertThat(List.of(slab.getRectY(), slab.getRectWidth())).containsExactly(0.75, 1.0);
    }

    @Test
    void artThatFillsItsDiamondIsTheWholeCellHoweverTall() {
        assertThat(fit(GridShape.ISOMETRIC, 8, (x, y) -> Math.abs(x - 7.5) / 2 + y - 11.5 <= 4)
                        .getCollision())
                .isEqualTo(CollisionShape.FULL);
    }
}

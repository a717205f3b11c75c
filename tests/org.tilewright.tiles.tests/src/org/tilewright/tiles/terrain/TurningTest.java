package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.TileTurning;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.LayerContent;

/** Terrains that may mirror and turn their tiles. A tile's column is the shape that it draws upright. */
class TurningTest extends Tiling {
    private static TileTurning turning(boolean flipX, boolean flipY, boolean turn) {
        TileTurning turning = ModelFactory.eINSTANCE.createTileTurning();
        turning.setMayFlipX(flipX);
        turning.setMayFlipY(flipY);
        turning.setMayTurn(turn);
        return turning;
    }

    /** A lone tile, an end, a bend, a straight, a junction and a crossing. */
    private RuleTerrain pipes(TileTurning turning) {
        RuleTerrain terrain = Terrains.add(tileset, "pipe", TerrainMode.EDGES, List.of(0, 1, 5, 17, 21, 85), 0);
        terrain.setFlipsAndTurns(turning);
        return terrain;
    }

    private String placed(int x, int y) {
        Orientation way = Cell.orientation(cellAt(x, y));
        return shapeAt(x, y) + (way.mirrored() ? " mirrored" : "") + " turned " + way.turns();
    }

    @ParameterizedTest
    @CsvSource({
        "false,false,false,6",
        "true,false,false,8",
        "false,true,false,8",
        "true,true,false,11",
        "false,false,true,16"
    })
    void eachFreedomDrawsMoreShapes(boolean flipX, boolean flipY, boolean turn, int drawn) {
        pipes(turning(flipX, flipY, turn));
        assertThat(terrains().all().getFirst().coverage().drawn()).isEqualTo(drawn);
    }

    @Test
    void oneBendTurnsEveryCornerAndIsTurnedAgainWhenItsNeighboursChange() {
        pipes(turning(false, false, true));
        paint("pipe", 1, 1, 2, 2);
        assertThat(List.of(placed(1, 2), placed(1, 1), placed(2, 1), placed(2, 2)))
                .containsExactly("5 turned 0", "5 turned 1", "5 turned 2", "5 turned 3");
        paint("pipe", 2, 3, 1, 1);
        assertThat(List.of(placed(2, 2), placed(2, 3))).containsExactly("21 turned 2", "1 turned 0");
    }

    @Test
    void tilesThatFitUprightAreTurnedOnlyIfThatIsNotPreferred() {
        RuleTerrain pipes = pipes(turning(true, true, true));
        paint("pipe", 0, 0, 8, 8);
        assertThat(Set.copyOf(Grids.toMap(content.cells()).values())).hasSize(1);
        pipes.getFlipsAndTurns().setPreferUpright(false);
        retileAll();
        assertThat(Set.copyOf(Grids.toMap(content.cells()).values())).hasSize(8);
    }

    @Test
    void aWangSetTurnsOneOuterCornerAllRoundAndReadsItBackSo() {
        WangSet set = Terrains.addWang(tileset, WangKind.CORNER, "grass", "sand");
        Terrains.addWangTile(set, 0, part -> 1);
        Terrains.addWangTile(set, Masks.NE, part -> part == 1 ? 2 : 1);
        set.setFlipsAndTurns(turning(false, false, true));
        paint("grass", 0, 0, 9, 9);
        paint("sand", 3, 3, 1, 1);
        assertThat(List.of(placed(2, 3), placed(2, 2), placed(3, 2), placed(3, 3)))
                .containsExactly("2 turned 0", "2 turned 1", "2 turned 2", "2 turned 3");

        Map<CellPoint, Integer> before = Grids.toMap(content.cells());
        content = new LayerContent(content.slots(), content.cells(), content.bounds());
        retileAll();
        assertThat(Grids.toMap(content.cells())).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(names = {"HEX_POINTY", "HEX_FLAT"})
    void aHexagonsEndTurnsBySixthsTowardsItsNeighbour(GridShape shape) {
        tileset.getGrid().setShape(shape);
        Terrains.add(tileset, "pipe", TerrainMode.HEX, List.of(Masks.NE), 0)
                .setFlipsAndTurns(turning(false, false, true));
        LayerContent empty = content;
        for (int turns = 0; turns < 6; turns++) {
            content = empty;
            CellPoint way = geometry().lattice().oriented(new CellPoint(1, -1), new Orientation(turns, false));
            CellPoint next = geometry()
                    .fromLattice(geometry().toLattice(new CellPoint(3, 3)).plus(way));
            paint("pipe", 3, 3, 1, 1);
            paint("pipe", next.x(), next.y(), 1, 1);
            assertThat(placed(3, 3)).isEqualTo("2 turned " + turns);
        }
    }
}

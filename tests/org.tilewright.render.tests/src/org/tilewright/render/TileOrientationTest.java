package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Node;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.Orientation;

/** The eight ways to place a square tile, near and far. */
class TileOrientationTest extends Rendering {
    /** A tile whose quarters, in reading order, are the colours 0 to 3. */
    private static final TileSheet QUARTERS =
            new TileSheet(8, 1, 1, 0, 0, (tile, x, y) -> TileSheet.color(y / 4 * 2 + x / 4));

    @ParameterizedTest
    @CsvSource({
        "0, false, 0123",
        "1, false, 2031",
        "2, false, 3210",
        "3, false, 1302",
        "0, true, 1032",
        "1, true, 3120",
        "2, true, 2301",
        "3, true, 0213"
    })
    void aTileIsMirroredAndThenTurnedClockwise(int turns, boolean mirrored, String quarters) throws IOException {
        int cell = Cell.oriented(QUARTERS.cell(0), new Orientation(turns, mirrored));
        Node layer = TestProject.layer(
                "One",
                project.addTileset("art", QUARTERS),
                CellGrid.EMPTY.edit().set(-1, 2, cell).toGrid());

        for (int side : new int[] {2, 4, 8, 24}) {
            Pixels frame = draw(layer, new View(-1, 2, side, side, side));

            assertThat(Pictures.differences(
                            side,
                            side,
                            frame::at,
                            (x, y) -> TileSheet.color(quarters.charAt(2 * y / side * 2 + 2 * x / side) - '0'),
                            0))
                    .as("%d pixels to a cell", side)
                    .isEmpty();
        }
    }
}

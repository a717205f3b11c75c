package org.tilewright.editing.merge;

import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Chunk;

/** The three versions of one of a layer's grids, before the merge. All are read in our slots. */
record ThreeGrids(Version ours, Version base, Version theirs) {
    /** One version, and how its values read in our slots. */
    record Version(CellGrid grid, IntUnaryOperator inOurs) {
        int get(int x, int y) {
            return inOurs.applyAsInt(grid.get(x, y));
        }

        int[] read(CellPoint at) {
            int[] cells = new int[Chunk.AREA];
            Chunk chunk = grid.chunk(at.x(), at.y());
            if (chunk != null) {
                chunk.read(cells, inOurs);
            }
            return cells;
        }

        Map<Integer, CellExtras> extras(CellPoint at) {
            Chunk chunk = grid.chunk(at.x(), at.y());
            return chunk == null ? Map.of() : chunk.extras();
        }
    }

    /** Whether a side has changed a value near a cell to one of some. Staggered grids have neighbours two away. */
    boolean changedNear(Version side, int x, int y, IntPredicate to) {
        for (int row = y - 2; row <= y + 2; row++) {
            for (int column = x - 2; column <= x + 2; column++) {
                int value = side.get(column, row);
                if (value != base.get(column, row) && to.test(value)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The value of the side that changed it, unless both did, differently. */
    static <T> Optional<T> pick(T here, T before, T there) {
        return here.equals(before)
                ? Optional.of(there)
                : there.equals(before) || there.equals(here) ? Optional.of(here) : Optional.empty();
    }
}

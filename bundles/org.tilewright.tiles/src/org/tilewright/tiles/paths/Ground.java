package org.tilewright.tiles.paths;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** What it costs to walk on cells. */
public interface Ground {
    /** For each unit of distance in a cell: above 0, and infinite for a wall.  */
    double cost(int x, int y);

    /** The same for each cell of a chunk, row by row. */
    default void costs(int chunkX, int chunkY, double[] into) {
        Arrays.setAll(
                into, i -> cost((chunkX << Chunk.SHIFT) + i % Chunk.SIDE, (chunkY << Chunk.SHIFT) + i / Chunk.SIDE));
    }

    /** Whether every cell is a wall or costs 1, which allows a faster search. */
    default boolean isEven() {
        return false;
    }

    /** No cell costs less. */
    double leastCost();

    /** Whether some steps between open cells are barred, so that {@link #joins} must be asked. */
    default boolean hasBarriers() {
        return false;
    }

    /** Whether one can step between two open cells that share an edge. */
    default boolean joins(CellPoint from, CellPoint to) {
        return true;
    }

    /** Visits the index of each cell of a chunk that lies outside some bounds. */
    static void forEachOutside(CellRect bounds, int chunkX, int chunkY, IntConsumer visitor) {
        int[] rows = Chunk.rowsOf(bounds, chunkX, chunkY);
        for (int y = 0; y < Chunk.SIDE; y++) {
            for (int left = ~rows[y]; left != 0; left &= left - 1) {
                visitor.accept(y << Chunk.SHIFT | Integer.numberOfTrailingZeros(left));
            }
        }
    }
}

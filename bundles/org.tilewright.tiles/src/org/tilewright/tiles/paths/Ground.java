package org.tilewright.tiles.paths;

import org.tilewright.model.cells.CellPoint;

/** What it costs to walk on cells. */
public interface Ground {
    /** For each unit of distance in a cell: above 0, and infinite for a wall. It is asked once for each cell. */
    double cost(int x, int y);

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
}

package org.tilewright.tiles.paths;

import java.util.List;
import org.tilewright.model.cells.CellPoint;

/**
 * A way across a grid.
 *
 * @param cells with both ends
 * @param reached false if it ends at the cell nearest to a goal that is walled off
 */
public record Route(List<CellPoint> cells, boolean reached) {}

package org.tilewright.tiles.terrain;

import java.util.List;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;

/** One corner of a cell. A corner is named by the cell whose top-left corner it is, which is this way from the cell. */
public record Corner(int across, int down, int bitNumber) {
    public static final List<Corner> ALL =
            List.of(new Corner(0, 0, 7), new Corner(1, 0, 1), new Corner(0, 1, 5), new Corner(1, 1, 3));

    /** The name of this corner of a cell. */
    public CellPoint of(int x, int y, GridGeometry geometry) {
        return geometry.fromLattice(geometry.toLattice(new CellPoint(x, y)).plus(new CellPoint(across, down)));
    }

    /** The cell that has a named corner as this one. */
    public CellPoint cellOf(int x, int y, GridGeometry geometry) {
        return geometry.fromLattice(geometry.toLattice(new CellPoint(x, y)).minus(new CellPoint(across, down)));
    }

    /** The same way in a block of three by three. */
    int inBlock() {
        return across + 3 * down;
    }
}

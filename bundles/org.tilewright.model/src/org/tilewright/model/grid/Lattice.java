package org.tilewright.model.grid;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;

/** How the cells of a grid adjoin, turn and mirror, in lattice coordinates. Directions are as seen on the screen. */
public enum Lattice {
    /** x runs right and y down. */
    SQUARE,
    /** x runs down to the right and y down to the left. */
    DIAMOND,
    /** x runs right and y down to the right. */
    HEX_POINTY,
    /** x runs down to the right and y down. */
    HEX_FLAT;

    /** How many turns of a tile make a full circle. */
    public int turnsInCircle() {
        return isHex() ? 6 : 4;
    }

    private boolean isHex() {
        return this == HEX_POINTY || this == HEX_FLAT;
    }

    /** The ways to the cells that share an edge with a cell, clockwise. */
    public List<CellPoint> steps() {
        return Stream.iterate(new CellPoint(1, 0), this::turned)
                .limit(turnsInCircle())
                .toList();
    }

    /** A way from the origin, mirrored and turned as a tile in that orientation is. */
    public CellPoint oriented(CellPoint way, Orientation orientation) {
        CellPoint result = orientation.mirrored() ? mirrored(way) : way;
        for (int i = 0; i < orientation.turns(); i++) {
            result = turned(result);
        }
        return result;
    }

    private CellPoint turned(CellPoint way) {
        return new CellPoint(-way.y(), isHex() ? way.x() + way.y() : way.x());
    }

    private CellPoint mirrored(CellPoint way) {
        return switch (this) {
            case SQUARE -> new CellPoint(-way.x(), way.y());
            case DIAMOND -> new CellPoint(way.y(), way.x());
            case HEX_POINTY -> new CellPoint(-way.x() - way.y(), way.y());
            case HEX_FLAT -> new CellPoint(-way.x(), way.x() + way.y());
        };
    }

    /** The fewest moves that cover a way, where a move may cross a square's corner. */
    public int moves(CellPoint way) {
        return Math.max(Math.max(Math.abs(way.x()), Math.abs(way.y())), isHex() ? Math.abs(way.x() + way.y()) : 0);
    }

    /** The length of a way if the cells were regular, with neighbours 1 apart. */
    public double length(double x, double y) {
        return Math.sqrt(x * x + y * y + (isHex() ? x * y : 0));
    }

    /** The cell nearest to a point between cells. Ties always fall the same way. */
    public CellPoint nearest(double x, double y) {
        CellPoint corner = CellPoint.floor(x, y);
        return Stream.of(new CellPoint(0, 0), new CellPoint(1, 0), new CellPoint(0, 1), new CellPoint(1, 1))
                .map(corner::plus)
                .min(Comparator.comparingDouble(cell -> length(cell.x() - x - 1e-6, cell.y() - y - 3e-6)))
                .orElse(corner);
    }
}

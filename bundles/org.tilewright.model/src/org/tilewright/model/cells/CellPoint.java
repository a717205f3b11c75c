package org.tilewright.model.cells;

import java.util.Comparator;
import org.eclipse.jdt.annotation.Nullable;

/** A cell's column and row, or the way from one cell to another. */
public record CellPoint(int x, int y) {
    public static final CellPoint ORIGIN = new CellPoint(0, 0);

    /** From the top down, and each row from the left. */
    public static final Comparator<CellPoint> IN_ROWS =
            (a, b) -> a.y == b.y ? Integer.compare(a.x, b.x) : Integer.compare(a.y, b.y);

    /** The cell that holds a point measured in cells. It stops well past the last one, so sums cannot overflow. */
    public static CellPoint floor(double x, double y) {
        int limit = 4 * CellRect.REACH;
        return new CellPoint(
                Math.clamp((long) Math.floor(x), -limit, limit), Math.clamp((long) Math.floor(y), -limit, limit));
    }

    public CellPoint plus(CellPoint other) {
        return new CellPoint(x + other.x, y + other.y);
    }

    public CellPoint minus(CellPoint other) {
        return new CellPoint(x - other.x, y - other.y);
    }

    /** Spreads neighbours apart, which the record's own hash does not. */
    @Override
    public int hashCode() {
        return x * 0x9E3779B1 + y * 0x7FEB352D;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellPoint point && point.x == x && point.y == y;
    }
}

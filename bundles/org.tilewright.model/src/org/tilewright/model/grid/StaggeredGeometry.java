package org.tilewright.model.grid;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/**
 * Hexagons in lines, every other line pushed half a cell along; with a side of no length they are diamonds. A line is a
 * row, or a column if {@code columns} is set: "along" and "across" are relative to the lines.
 */
record StaggeredGeometry(int cellWidth, int cellHeight, boolean columns, boolean even, Lattice lattice, int side)
        implements GridGeometry {
    private double length() {
        return columns ? cellHeight : cellWidth;
    }

    private double breadth() {
        return columns ? cellWidth : cellHeight;
    }

    /** From one line to the next, in whole pixels so that art stays on them. */
    private double pitch() {
        return Math.max(1, Math.floor((breadth() + side) / 2));
    }

    /** How many half cells a line is pushed, next to line 0. */
    private int push(int line) {
        return even ? -(line & 1) : line & 1;
    }

    private double along(int place, int line) {
        return (place + push(line) / 2.0) * length();
    }

    @Override
    public double left(int x, int y) {
        return columns ? x * pitch() : along(x, y);
    }

    @Override
    public double top(int x, int y) {
        return columns ? along(y, x) : y * pitch();
    }

    @Override
    public CellPoint cellAt(double gridX, double gridY) {
        double along = (columns ? gridY : gridX) / length();
        double across = columns ? gridX : gridY;
        int line = CellPoint.floor(0, across / pitch()).y();
        double place = along - push(line) / 2.0;
        // Beside a cell's pointed end lie the ends of the line before.
        double fromMiddle = Math.abs(place - Math.floor(place) - 0.5) * 2;
        if (across - line * pitch() < fromMiddle * tip()) {
            line--;
        }
        return cell(CellPoint.floor(along - push(line) / 2.0, 0).x(), line);
    }

    /** How far a cell's pointed end reaches into the next line. */
    private double tip() {
        return Math.max(0, pitch() - side);
    }

    private CellPoint cell(int place, int line) {
        return columns ? new CellPoint(line, place) : new CellPoint(place, line);
    }

    @Override
    public List<Vector2dc> outline(int x, int y) {
        double[] along = {0.5, 1, 1, 0.5, 0, 0};
        double[] across = {0, tip(), pitch(), pitch() + tip(), pitch(), tip()};
        return IntStream.range(0, along.length)
                .<Vector2dc>mapToObj(i -> columns
                        ? new Vector2d(left(x, y) + across[i], top(x, y) + along[i] * length())
                        : new Vector2d(left(x, y) + along[i] * length(), top(x, y) + across[i]))
                .distinct()
                .toList();
    }

    @Override
    public void inDrawOrder(CellRect cells, CellVisitor visitor) {
        for (int y = cells.y(); y < cells.bottom(); y++) {
            // In one row of staggered columns, those that are pushed down are in front.
            for (int pass = 0; pass < (columns ? 2 : 1); pass++) {
                for (int x = cells.x(); x < cells.right(); x++) {
                    if (!columns || push(x) + (even ? 1 : 0) == pass) {
                        visitor.visit(x, y);
                    }
                }
            }
        }
    }

    @Override
    public boolean isOwnLattice() {
        return false;
    }

    @Override
    public CellPoint toLattice(CellPoint cell) {
        int line = columns ? cell.x() : cell.y();
        int halves = 2 * (columns ? cell.y() : cell.x()) + push(line);
        if (lattice != Lattice.DIAMOND) {
            return cell((halves - line) / 2, line);
        }
        return new CellPoint((line + halves) / 2, (columns ? halves - line : line - halves) / 2);
    }

    @Override
    public CellPoint fromLattice(CellPoint point) {
        int line;
        int halves;
        if (lattice == Lattice.DIAMOND) {
            line = columns ? point.x() - point.y() : point.x() + point.y();
            halves = columns ? point.x() + point.y() : point.x() - point.y();
        } else {
            line = columns ? point.x() : point.y();
            halves = 2 * (columns ? point.y() : point.x()) + line;
        }
        return cell((halves - push(line)) / 2, line);
    }
}

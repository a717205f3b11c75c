package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;

/**
 * A grid's cell in whole numbers, so that neighbours' edges meet exactly: one step of the lattice is {@link #UNIT}, and
 * the cell's centre is the origin.
 */
final class CellFrame {
    /** Divides by every usual size of tile. */
    static final int UNIT = 512 * 9 * 5 * 7;

    /** A point this near a side is taken to be on it. */
    private static final double NEAR = 3;

    private final Matrix3x2dc toGrid;
    private final Matrix3x2dc fromGrid;
    private final List<Vector2dc> corners;
    private final List<Side> sides = new ArrayList<>();

    /**
     * One side, clockwise. A place on it counts from 0 at its start to its length at its end.
     *
     * @param way in the lattice, to the cell on its other side
     */
    record Side(int fromX, int fromY, int toX, int toY, CellPoint way) {
        int length() {
            return Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
        }

        int x(int place) {
            return along(fromX, toX, place);
        }

        int y(int place) {
            return along(fromY, toY, place);
        }

        /** Rounds down, so that the neighbour, which runs the other way, finds the same point. */
        private int along(int from, int to, int place) {
            return place == 0
                    ? from
                    : place == length() ? to : from + (int) Math.floorDiv((long) (to - from) * place, length());
        }

        /** The place of a point, or -1 if it is not on this side. */
        int placeOf(Vector2dc point) {
            boolean level = Math.abs(toX - fromX) == length();
            int place = Math.clamp(
                    Math.round(
                            level
                                    ? (point.x() - fromX) * Integer.signum(toX - fromX)
                                    : (point.y() - fromY) * Integer.signum(toY - fromY)),
                    0,
                    length());
            int snapped = place <= NEAR ? 0 : place >= length() - NEAR ? length() : place;
            return point.distance(x(snapped), y(snapped)) <= 2 * NEAR ? snapped : -1;
        }
    }

    CellFrame(GridGeometry geometry) {
        Vector2dc centre = geometry.centre(0, 0);
        Vector2d across = stepTo(geometry, new CellPoint(1, 0));
        Vector2d down = stepTo(geometry, new CellPoint(0, 1));
        toGrid = new Matrix3x2d(across.x, across.y, down.x, down.y, centre.x(), centre.y());
        fromGrid = new Matrix3x2d().scaling(UNIT).mul(toGrid.invert(new Matrix3x2d()));
        // The small shift makes halves round the same way at every corner.
        List<Vector2dc> outline = Polygons.transformed(geometry.outline(0, 0), fromGrid).stream()
                .<Vector2dc>map(point -> point.add(1e-3, 1e-3, new Vector2d()).round())
                .toList();
        corners = Polygons.signedArea(outline) > 0 ? outline : outline.reversed();
        for (int i = 0; i < corners.size(); i++) {
            Vector2dc from = corners.get(i);
            Vector2dc to = corners.get((i + 1) % corners.size());
            // A cell is symmetric about a point, so the neighbour's opposite side lies on this one.
            Vector2d way = to.sub(corners.get((i + corners.size() / 2) % corners.size()), new Vector2d())
                    .div(UNIT)
                    .round();
            sides.add(new Side(
                    (int) from.x(), (int) from.y(), (int) to.x(), (int) to.y(), new CellPoint((int) way.x, (int)
                            way.y)));
        }
    }

    private static Vector2d stepTo(GridGeometry geometry, CellPoint way) {
        CellPoint cell = geometry.fromLattice(way);
        return geometry.centre(cell.x(), cell.y()).sub(geometry.centre(0, 0), new Vector2d());
    }

    List<Side> sides() {
        return sides;
    }

    int opposite(int side) {
        return (side + sides.size() / 2) % sides.size();
    }

    List<Vector2dc> corners() {
        return corners;
    }

    /** A polygon on cell (0, 0) of grid space. */
    List<Vector2dc> fromGrid(List<Vector2dc> polygon) {
        return Polygons.transformed(polygon, fromGrid);
    }

    /** From lattice coordinates to grid space. */
    Matrix3x2dc toGrid() {
        return toGrid;
    }

    /** The corners once each side has moved in by a share of the cell's breadth there, or out by a negative one. */
    List<Vector2dc> drawnIn(double[] shares) {
        List<Vector2dc> moved = new ArrayList<>();
        for (int i = 0; i < sides.size(); i++) {
            int last = (i + sides.size() - 1) % sides.size();
            Vector2d one = direction(last);
            Vector2d other = direction(i);
            double first = (1 - 2 * shares[last]) * cross(corners.get(i), one);
            double second = (1 - 2 * shares[i]) * cross(corners.get(i), other);
            double turn = cross(one, other);
            moved.add(
                    turn == 0
                            ? corners.get(i).mul(1 - 2 * Math.max(shares[last], shares[i]), new Vector2d())
                            : new Vector2d(second * one.x - first * other.x, second * one.y - first * other.y)
                                    .div(turn));
        }
        return moved;
    }

    private Vector2d direction(int side) {
        return corners.get((side + 1) % sides.size()).sub(corners.get(side), new Vector2d());
    }

    private static double cross(Vector2dc one, Vector2dc other) {
        return one.x() * other.y() - one.y() * other.x();
    }
}

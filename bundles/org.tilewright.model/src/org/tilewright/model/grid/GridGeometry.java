package org.tilewright.model.grid;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Stagger;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/**
 * Where the cells of one grid shape are. It works in grid space: pixels of art, with x to the right and y down from the
 * top-left corner of the box around cell (0, 0). Implementations are immutable values.
 *
 * <p>On a staggered grid, adding to a cell's column and row distorts a pattern. So every grid also has <em>lattice</em>
 * coordinates, in which moving is adding. Stamps, lines and brushes are laid out in those.
 */
public interface GridGeometry {
    static GridGeometry of(Grid grid) {
        int width = grid.getCellWidth();
        int height = grid.getCellHeight();
        boolean even = grid.getStagger() == Stagger.EVEN;
        return switch (grid.getShape()) {
            case SQUARE -> new SquareGeometry(width, height, grid.getRenderOrder());
            case ISOMETRIC -> AffineGeometry.isometric(width, height);
            case CUSTOM -> AffineGeometry.custom(grid);
            case STAGGERED_ROWS -> new StaggeredGeometry(width, height, false, even, Lattice.DIAMOND, 0);
            case STAGGERED_COLUMNS -> new StaggeredGeometry(width, height, true, even, Lattice.DIAMOND, 0);
            case HEX_POINTY ->
                new StaggeredGeometry(
                        width, height, false, even, Lattice.HEX_POINTY, Math.min(height, grid.getSideLength()));
            case HEX_FLAT ->
                new StaggeredGeometry(
                        width, height, true, even, Lattice.HEX_FLAT, Math.min(width, grid.getSideLength()));
        };
    }

    /** The order in which a square or custom grid is drawn. */
    static RenderOrder orderOf(Grid grid) {
        if (grid.getShape() != GridShape.CUSTOM || !grid.isBackToFront()) {
            return grid.getRenderOrder();
        }
        RenderOrder downward = grid.getColumnStepY() < 0 ? RenderOrder.LEFT_DOWN : RenderOrder.RIGHT_DOWN;
        RenderOrder upward = grid.getColumnStepY() < 0 ? RenderOrder.LEFT_UP : RenderOrder.RIGHT_UP;
        return grid.getRowStepY() < 0 ? upward : downward;
    }

    /** The width of the box that a cell's art stands in. */
    int cellWidth();

    /** The height of the box that a cell's art stands in. */
    int cellHeight();

    /** The left edge of a cell's box. */
    double left(int x, int y);

    /** The top edge of a cell's box. */
    double top(int x, int y);

    /** The cell that contains a point. */
    CellPoint cellAt(double gridX, double gridY);

    /** A cell's corners, in order. */
    List<Vector2dc> outline(int x, int y);

    /** Visits a rectangle of cells from back to front. */
    void inDrawOrder(CellRect cells, CellVisitor visitor);

    Lattice lattice();

    default CellPoint toLattice(CellPoint cell) {
        return cell;
    }

    default CellPoint fromLattice(CellPoint point) {
        return point;
    }

    /** Whether lattice coordinates are the cells' own. */
    default boolean isOwnLattice() {
        return true;
    }

    default Vector2dc centre(int x, int y) {
        return new Vector2d(left(x, y) + cellWidth() / 2.0, top(x, y) + cellHeight() / 2.0);
    }

    /** The cells that share an edge with a cell. */
    default List<CellPoint> neighbours(CellPoint cell) {
        CellPoint at = toLattice(cell);
        return lattice().steps().stream()
                .map(step -> fromLattice(at.plus(step)))
                .toList();
    }

    /** A rectangle of cells that includes each whose box touches an area. */
    default CellRect cellsTouching(Box area) {
        if (area.isEmpty()) {
            return CellRect.NONE;
        }
        Box centres = new Box(
                area.minX() - cellWidth() / 2.0,
                area.minY() - cellHeight() / 2.0,
                area.maxX() + cellWidth() / 2.0,
                area.maxY() + cellHeight() / 2.0);
        return centres.corners().stream()
                .map(corner -> cellAt(corner.x(), corner.y()))
                .map(cell -> CellRect.spanning(cell, cell).grown(1))
                .reduce(CellRect.NONE, CellRect::union);
    }

    /** The box around the boxes of a rectangle of cells. */
    default Box boxAround(CellRect cells) {
        Box box = Box.NONE;
        // On a staggered grid the second row or column reaches furthest.
        for (int x : new int[] {cells.x(), cells.x() + 1, cells.right() - 1}) {
            for (int y : new int[] {cells.y(), cells.y() + 1, cells.bottom() - 1}) {
                if (cells.contains(x, y)) {
                    box = box.union(new Box(left(x, y), top(x, y), left(x, y) + cellWidth(), top(x, y) + cellHeight()));
                }
            }
        }
        return box;
    }

    /** A simple outline around a rectangle of cells. */
    default List<Vector2dc> outline(CellRect cells) {
        return boxAround(cells).corners();
    }

    /** Hears of a cell's coordinates. */
    interface CellVisitor {
        void visit(int x, int y);
    }
}

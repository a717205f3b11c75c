package org.tilewright.model.grid;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Grid;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Parallelograms laid out by one step for a column and one for a row: isometric diamonds, and custom grids. */
record AffineGeometry(
        int cellWidth,
        int cellHeight,
        double columnX,
        double columnY,
        double rowX,
        double rowY,
        Lattice lattice,
        RenderOrder order)
        implements GridGeometry {
    static GridGeometry isometric(int width, int height) {
        return new AffineGeometry(
                width,
                height,
                width / 2.0,
                height / 2.0,
                -width / 2.0,
                height / 2.0,
                Lattice.DIAMOND,
                RenderOrder.RIGHT_DOWN);
    }

    /** Steps that leave a cell less than a pixel of area lay nothing out, so the grid is then square. */
    static GridGeometry custom(Grid grid) {
        AffineGeometry stated = new AffineGeometry(
                grid.getCellWidth(),
                grid.getCellHeight(),
                grid.getColumnStepX(),
                grid.getColumnStepY(),
                grid.getRowStepX(),
                grid.getRowStepY(),
                Lattice.SQUARE,
                GridGeometry.orderOf(grid));
        return Math.abs(stated.determinant()) >= 1
                ? stated
                : new SquareGeometry(grid.getCellWidth(), grid.getCellHeight(), grid.getRenderOrder());
    }

    private double determinant() {
        return columnX * rowY - columnY * rowX;
    }

    @Override
    public double left(int x, int y) {
        return x * columnX + y * rowX;
    }

    @Override
    public double top(int x, int y) {
        return x * columnY + y * rowY;
    }

    @Override
    public CellPoint cellAt(double gridX, double gridY) {
        double x = gridX - cellWidth / 2.0;
        double y = gridY - cellHeight / 2.0;
        return CellPoint.floor(
                (x * rowY - y * rowX) / determinant() + 0.5, (y * columnX - x * columnY) / determinant() + 0.5);
    }

    @Override
    public List<Vector2dc> outline(int x, int y) {
        return outline(new CellRect(x, y, 1, 1));
    }

    @Override
    public List<Vector2dc> outline(CellRect cells) {
        return List.of(
                corner(cells.x(), cells.y()),
                corner(cells.right(), cells.y()),
                corner(cells.right(), cells.bottom()),
                corner(cells.x(), cells.bottom()));
    }

    private Vector2dc corner(int x, int y) {
        return centre(x, y).sub((columnX + rowX) / 2, (columnY + rowY) / 2, new Vector2d());
    }

    @Override
    public void inDrawOrder(CellRect cells, CellVisitor visitor) {
        if (lattice == Lattice.DIAMOND) {
            for (int line = 0; line < cells.width() + cells.height() - 1; line++) {
                for (int x = Math.max(0, line - cells.height() + 1); x <= Math.min(line, cells.width() - 1); x++) {
                    visitor.visit(cells.x() + x, cells.y() + line - x);
                }
            }
            return;
        }
        new SquareGeometry(cellWidth, cellHeight, order).inDrawOrder(cells, visitor);
    }
}

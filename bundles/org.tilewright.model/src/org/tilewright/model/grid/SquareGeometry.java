package org.tilewright.model.grid;

import java.util.List;
import org.joml.Vector2dc;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Rectangular cells in plain rows and columns. */
public record SquareGeometry(int cellWidth, int cellHeight, RenderOrder order) implements GridGeometry {
    @Override
    public double left(int x, int y) {
        return (double) x * cellWidth;
    }

    @Override
    public double top(int x, int y) {
        return (double) y * cellHeight;
    }

    @Override
    public CellPoint cellAt(double gridX, double gridY) {
        return CellPoint.floor(gridX / cellWidth, gridY / cellHeight);
    }

    @Override
    public List<Vector2dc> outline(int x, int y) {
        return outline(new CellRect(x, y, 1, 1));
    }

    @Override
    public Lattice lattice() {
        return Lattice.SQUARE;
    }

    @Override
    public void inDrawOrder(CellRect cells, CellVisitor visitor) {
        boolean down = order == RenderOrder.RIGHT_DOWN || order == RenderOrder.LEFT_DOWN;
        boolean right = order == RenderOrder.RIGHT_DOWN || order == RenderOrder.RIGHT_UP;
        for (int row = 0; row < cells.height(); row++) {
            int y = down ? cells.y() + row : cells.bottom() - 1 - row;
            for (int column = 0; column < cells.width(); column++) {
                visitor.visit(right ? cells.x() + column : cells.right() - 1 - column, y);
            }
        }
    }

    @Override
    public CellRect cellsTouching(Box area) {
        return area.isEmpty()
                ? CellRect.NONE
                : CellRect.spanning(cellAt(area.minX(), area.minY()), cellAt(area.maxX(), area.maxY()));
    }
}

package org.tilewright.assets;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;

/**
 * All that says how a layer's cell values look. Two are equal while nothing that affects that has changed, so caches
 * can be keyed by it. Any thread may read it.
 *
 * @param sheets one for each slot
 */
public record LayerArt(GridGeometry geometry, List<SheetArt> sheets) {
    /** Whether a cell names a tile that exists. One that does not is empty to drawing and to tools. */
    public boolean shows(int cell) {
        return sheetOf(cell).has(Cell.address(cell));
    }

    public @Nullable TileArt tile(int cell) {
        SheetArt sheet = sheetOf(cell);
        Pixels pixels = sheet.tile(Cell.address(cell));
        if (pixels == null) {
            return null;
        }
        Orientation orientation = Orientation.UPRIGHT.then(Cell.orientation(cell), turnsInCircle());
        return new TileArt(pixels, orientation, place(sheet, pixels.width(), pixels.height(), orientation.turns()));
    }

    /** A box, as in {@link TileArt}, that holds any tile of the layer in any orientation, and the cell's own box. */
    public Box reach() {
        Box reach = cellBox();
        for (SheetArt sheet : sheets) {
            for (SheetArt.Size size : sheet.sizes()) {
                reach = reach.union(place(sheet, size.width(), size.height(), 0))
                        .union(place(sheet, size.width(), size.height(), 1));
            }
        }
        return reach;
    }

    /** Whether every tile exactly covers a square cell, so that none overlap and their order does not matter. */
    public boolean fitsCells() {
        return geometry instanceof SquareGeometry
                && sheets.stream()
                        .allMatch(sheet -> sheet.sizes().stream()
                                .allMatch(size -> place(sheet, size.width(), size.height(), 0)
                                                .equals(cellBox())
                                        && size.width() == size.height()));
    }

    /** A rectangle that includes every cell whose art could touch an area of grid space. */
    public CellRect cellsReaching(Box area) {
        Box reach = reach();
        return geometry.cellsTouching(new Box(
                area.minX() - (reach.maxX() - geometry.cellWidth()),
                area.minY() - (reach.maxY() - geometry.cellHeight()),
                area.maxX() - reach.minX(),
                area.maxY() - reach.minY()));
    }

    /** A box in grid space that includes all the art that a rectangle of cells could have. */
    public Box areaReachedBy(CellRect cells) {
        Box reach = reach();
        Box boxes = geometry.boxAround(cells);
        return new Box(
                boxes.minX() + reach.minX(),
                boxes.minY() + reach.minY(),
                boxes.maxX() + reach.maxX() - geometry.cellWidth(),
                boxes.maxY() + reach.maxY() - geometry.cellHeight());
    }

    /** The weight of a cell's tile when tiles are chosen at random. */
    public double priority(int cell) {
        return sheetOf(cell).priority(Cell.address(cell));
    }

    /** How many rows further down a cell is sorted by Y. */
    public int sortOffset(int cell) {
        return sheetOf(cell).sortOffset(Cell.address(cell));
    }

    public int turnsInCircle() {
        return geometry.lattice().turnsInCircle();
    }

    private SheetArt sheetOf(int cell) {
        int slot = Cell.slot(cell);
        return slot >= 1 && slot <= sheets.size() ? sheets.get(slot - 1) : SheetArt.NONE;
    }

    private Box cellBox() {
        return new Box(0, 0, geometry.cellWidth(), geometry.cellHeight());
    }

    /**
     * Art stands on the cell's bottom-left corner, also after a quarter turn. On hexagons it turns about its middle.
     */
    private Box place(SheetArt sheet, int width, int height, int turns) {
        double left = sheet.offsetX();
        double bottom = geometry.cellHeight() + sheet.offsetY();
        if (turnsInCircle() == 4) {
            boolean onSide = turns % 2 == 1;
            return new Box(left, bottom - (onSide ? width : height), left + (onSide ? height : width), bottom);
        }
        Box upright = new Box(left, bottom - height, left + width, bottom);
        return turns % 3 == 0
                ? upright
                : upright.transformed(
                        new Matrix3x2d().rotateAbout(turns * Math.PI / 3, left + width / 2.0, bottom - height / 2.0));
    }
}

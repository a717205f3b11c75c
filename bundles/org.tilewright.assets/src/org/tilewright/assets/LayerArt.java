package org.tilewright.assets;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.FillMode;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.collision.TileCollider;
import org.tilewright.tiles.collision.TileShapes;

/**
 * All that says how a layer's cell values look and collide. Two are equal while nothing that affects that has changed,
 * so caches can be keyed by it. Any thread may read it.
 *
 * @param sheets one for each slot
 * @param overhang as {@link CellGrid#overhang} says of the cells that are drawn
 */
public record LayerArt(GridGeometry geometry, List<SheetArt> sheets, int overhang) implements TileShapes {
    /** A shape is cut off this many cells from its own. */
    private static final int FURTHEST_SHAPE = 32;

    public LayerArt(GridGeometry geometry, List<SheetArt> sheets) {
        this(geometry, sheets, 0);
    }

    /** This for drawing some cells, with or without the tiles that only the editor shows. */
    public LayerArt forDrawing(CellGrid cells, boolean overlays) {
        return new LayerArt(
                geometry,
                sheets.stream()
                        .map(sheet -> overlays || !sheet.style().overlay() ? sheet : SheetArt.NONE)
                        .toList(),
                cells.overhang());
    }

    /** Whether a cell names a tile that exists. One that does not is empty to drawing and to tools. */
    public boolean shows(int cell) {
        return sheetOf(cell).has(Cell.address(cell));
    }

    /** The cell's own art, whatever its animation shows. */
    public @Nullable TileArt tile(int cell) {
        Pixels pixels = sheetOf(cell).tile(Cell.address(cell));
        if (pixels == null) {
            return null;
        }
        return new TileArt(
                pixels,
                orientationOf(cell),
                place(sheetOf(cell), sizeOf(cell), orientationOf(cell).turns()));
    }

    private Orientation orientationOf(int cell) {
        return sheetOf(cell).style().upright()
                ? Orientation.UPRIGHT
                : Orientation.UPRIGHT.then(Cell.orientation(cell), turnsInCircle());
    }

    private SheetArt.Size sizeOf(int cell) {
        return Objects.requireNonNull(sheetOf(cell).sizesByAddress().get(Cell.address(cell)));
    }

    /** From the pixels of the art of a cell that {@link #shows} to where they are drawn on cell (0, 0). */
    public Matrix3x2dc artToCell(int cell) {
        return artToCell(sheetOf(cell), sizeOf(cell), orientationOf(cell));
    }

    private Matrix3x2d artToCell(SheetArt sheet, SheetArt.Size size, Orientation orientation) {
        Box upright = place(sheet, size, 0);
        Box box = place(sheet, size, orientation.turns());
        return new Matrix3x2d()
                .translation((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2)
                .rotate(2 * Math.PI * orientation.turns() / turnsInCircle())
                .scale(
                        upright.width() / size.width() * (orientation.mirrored() ? -1 : 1),
                        upright.height() / size.height())
                .translate(-size.width() / 2.0, -size.height() / 2.0);
    }

    public boolean isAnimated() {
        return sheets.stream().anyMatch(SheetArt::isAnimated);
    }

    /** The cell whose own art a cell shows at a time in seconds. */
    public int frameAt(int cell, double time) {
        int address = Cell.address(cell);
        return cell - address + sheetOf(cell).frameAt(address, time);
    }

    /** When a cell next shows something else, which may be never. */
    public double nextChange(int cell, double time) {
        return sheetOf(cell).nextChange(Cell.address(cell), time);
    }

    @Override
    public Optional<TileCollider> collider(int cell) {
        return sheetOf(cell).traits(Cell.address(cell)).collider();
    }

    @Override
    public List<List<Vector2dc>> collisionPolygons(int cell) {
        return collider(cell)
                .map(it -> it.placed(geometry, orientationOf(cell), artToCell(cell)))
                .orElse(List.of());
    }

    @Override
    public int collisionReach() {
        int reach = 0;
        boolean grows = false;
        for (SheetArt sheet : sheets) {
            Set<List<Object>> seen = new HashSet<>();
            for (int address : sheet.configured()) {
                TileCollider collider = sheet.traits(address).collider().orElse(TileCollider.FULL);
                SheetArt.Size size =
                        Objects.requireNonNull(sheet.sizesByAddress().get(address));
                Box box = collider.polygons().stream().map(Box::around).reduce(Box.NONE, Box::union);
                grows |= collider.scale() > 1;
                if (!box.isEmpty() && seen.add(List.of(size, box))) {
                    reach = Math.max(reach, reachOf(sheet, size, box));
                }
            }
        }
        return Math.min(FURTHEST_SHAPE, grows ? 2 * reach + 1 : reach);
    }

    private int reachOf(SheetArt sheet, SheetArt.Size size, Box onArt) {
        return IntStream.range(0, 2 * turnsInCircle())
                .mapToObj(way -> artToCell(sheet, size, new Orientation(way / 2, way % 2 == 1)))
                .flatMap(matrix -> onArt.grown(-1e-6).corners(matrix).stream())
                .map(corner -> geometry.toLattice(geometry.cellAt(corner.x(), corner.y())))
                .mapToInt(cell -> geometry.lattice().moves(cell))
                .max()
                .orElse(0);
    }

    /** A box, as in {@link TileArt}, that holds any tile of the layer in any orientation, and the cell's own box. */
    public Box reach() {
        Box reach = cellBox();
        for (SheetArt sheet : sheets) {
            for (SheetArt.Size size : sheet.sizes()) {
                reach = reach.union(place(sheet, size, 0))
                        .union(place(sheet, size, sheet.style().upright() ? 0 : 1));
            }
        }
        return reach.grown(overhang);
    }

    /** Whether every tile exactly covers a square cell, so that none overlap and their order does not matter. */
    public boolean fitsCells() {
        return geometry instanceof SquareGeometry
                && overhang == 0
                && geometry.cellWidth() == geometry.cellHeight()
                && sheets.stream()
                        .allMatch(sheet -> sheet.sizes().stream()
                                .allMatch(size -> place(sheet, size, 0).equals(cellBox())));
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

    /** The polygons of a cell that block light, on cell (0, 0) and clockwise on the screen. */
    List<List<Vector2dc>> occluders(int cell) {
        return sheetOf(cell).traits(Cell.address(cell)).occluders().stream()
                .filter(points -> shows(cell))
                .map(points -> Polygons.transformed(points.list(), artToCell(cell)))
                .map(ring -> Polygons.signedArea(ring) > 0 ? ring : ring.reversed())
                .toList();
    }

    /** The weight of a cell's tile when tiles are chosen at random. */
    public double priority(int cell) {
        return sheetOf(cell).traits(Cell.address(cell)).priority();
    }

    /** How many rows further down a cell is sorted by Y. */
    public int sortOffset(int cell) {
        return sheetOf(cell).traits(Cell.address(cell)).sortOffset();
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
     * Art that is fitted to the cell is centred in a box of the cell's size, which stands so; its offset is scaled with
     * it.
     */
    private Box place(SheetArt sheet, SheetArt.Size size, int turns) {
        Optional<FillMode> fill = sheet.style().fill();
        double roomWidth = fill.isPresent() ? geometry.cellWidth() : size.width();
        double roomHeight = fill.isPresent() ? geometry.cellHeight() : size.height();
        Vector2d scale = new Vector2d(roomWidth / size.width(), roomHeight / size.height());
        Vector2d half = new Vector2d(roomWidth, roomHeight).div(2);
        if (fill.equals(Optional.of(FillMode.KEEP_ASPECT))) {
            scale.set(Math.min(scale.x, scale.y));
            half.set(size.width() * scale.x, size.height() * scale.y).div(2);
        }
        boolean onSide = turnsInCircle() == 4 && turns % 2 == 1;
        Box box = onSide ? new Box(-half.y, -half.x, half.y, half.x) : new Box(-half.x, -half.y, half.x, half.y);
        if (turnsInCircle() == 6 && turns % 3 != 0) {
            box = box.transformed(new Matrix3x2d().rotation(turns * Math.PI / 3));
        }
        return box.moved(
                size.offsetX() * scale.x + (onSide ? roomHeight : roomWidth) / 2,
                size.offsetY() * scale.y + geometry.cellHeight() - (onSide ? roomWidth : roomHeight) / 2);
    }
}

package org.tilewright.editing.paint;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.tiles.Window;
import org.tilewright.tiles.terrain.LayerEditor;

/** A layer being painted on, apart from the model. */
final class Draft {
    private final CellRect firstBounds;
    private final boolean grows;
    private final LayerEditor editor;
    private final boolean pinning;
    private final int cornerReach;
    private boolean retiling;
    private CellRect painted = CellRect.NONE;

    /** What goes in each cell. */
    interface Ink {
        /** Leaves the cell as it is. No cell has this value, which is orientation 15. */
        int KEEP = -1;

        int at(int x, int y);
    }

    /** The same value in every cell, which lets whole chunks be shared. */
    record Solid(int cell) implements Ink {
        @Override
        public int at(int x, int y) {
            return cell;
        }
    }

    /**
     * Cells that come from elsewhere, with all that they have.
     *
     * @param pins not 0 where a cell is pinned
     * @param from where each cell comes from
     * @param change what becomes of its value, which is not empty
     * @param turn how its surroundings are turned with it
     * @param reshaped whether a layout is turned, so that terrains must pick their tiles afresh instead of turning them
     */
    record Copy(
            CellGrid cells,
            IntBinaryOperator pins,
            UnaryOperator<CellPoint> from,
            IntUnaryOperator change,
            UnaryOperator<CellExtras> turn,
            boolean reshaped) {}

    /** @param mayGrow false to keep the bounds even if the layer grows as it is painted */
    Draft(Tilemap layer, OpenProject project, boolean mayGrow) {
        firstBounds = layer.getBounds();
        grows = mayGrow && layer.isGrowAsPainted();
        editor = project.assets().editor(layer);
        editor.setKeepingWangTiles(true);
        retiling = project.paintBox().retilesAsPainted();
        pinning = project.paintBox().isAutotileDisabled();
        cornerReach = Window.reachOf(project.assets().space(layer).geometry());
    }

    /** Translates the cells of another slot table to this layer's, which gains the sheets that it lacks. */
    IntUnaryOperator translator(List<SheetRef> from) {
        int[] known = new int[from.size() + 1];
        return cell -> {
            int slot = Cell.slot(cell);
            if (slot < 1 || slot > from.size()) {
                return Ink.KEEP;
            }
            if (known[slot] == 0) {
                known[slot] = editor.slotOf(from.get(slot - 1));
            }
            return known[slot] == 0 ? Ink.KEEP : Cell.inSlot(cell, known[slot]);
        };
    }

    /** The cells that paint can go in. */
    private CellRect reach() {
        return grows ? CellRect.ALL : firstBounds;
    }

    private void write(CellSet area, Consumer<CellRect> action) {
        area.forEachRect(CellRect.ALL, rect -> {
            action.accept(rect);
            if (retiling) {
                editor.retile(rect);
            }
        });
    }

    void paint(CellSet area, Ink ink) {
        if (ink.equals(new Solid(Cell.EMPTY))) {
            write(area.within(firstBounds.union(painted)), rect -> editor.fill(rect, Cell.EMPTY, false));
        } else if (!(ink instanceof Solid(int cell))) {
            place(area, (x, y) -> put(x, y, ink.at(x, y), CellExtras.NONE, pinning));
        } else if (cell != Ink.KEEP) {
            CellSet inside = area.within(reach());
            write(inside, rect -> editor.fill(rect, cell, pinning));
            painted = painted.union(inside.bounds());
        }
    }

    void paint(CellSet area, Copy copy) {
        place(area, (x, y) -> {
            CellPoint from = copy.from().apply(new CellPoint(x, y));
            int old = copy.cells().get(from.x(), from.y());
            int cell = old == Cell.EMPTY ? Ink.KEEP : copy.change().applyAsInt(old);
            boolean pinned = pinning || copy.pins().applyAsInt(from.x(), from.y()) != 0;
            if (cell != Ink.KEEP && copy.reshaped() && retiling && !pinned && editor.isTiledByCell(cell)) {
                cell = Cell.oriented(cell, Orientation.UPRIGHT);
            }
            put(x, y, cell, copy.turn().apply(copy.cells().extras(from.x(), from.y())), pinned);
        });
    }

    private void place(CellSet area, GridGeometry.CellVisitor action) {
        CellSet inside = area.within(reach());
        TooManyCells.checkOneByOne(inside);
        write(inside, rect -> rect.forEach(action::visit));
    }

    private void put(int x, int y, int cell, CellExtras extras, boolean pinned) {
        if (cell != Ink.KEEP) {
            editor.place(x, y, cell, extras, pinned);
            if (!painted.contains(x, y) && !firstBounds.contains(x, y)) {
                painted = painted.union(new CellRect(x, y, 1, 1));
            }
        }
    }

    /** Paints a terrain on cells or corners. It is retiled whatever the switches say, or nothing would show. */
    void paint(CellSet area, TerrainBrush terrain) {
        retileEverything();
        CellSet inside = area.within(terrain.atCorners() ? reach().grown(cornerReach) : reach());
        write(inside, rect -> editor.paint(rect, terrain.ref()));
        CellRect box = inside.bounds();
        if (terrain.atCorners() && !box.isEmpty()) {
            box = cornerReach == 1 ? box.union(box.moved(-1, -1)) : box.grown(cornerReach);
        }
        painted = painted.union(box.intersection(reach()));
    }

    void removeTerrain(CellSet area, boolean atCorners) {
        retileEverything();
        write(area.within(firstBounds.grown(cornerReach)), atCorners ? editor::removeCorners : editor::removeTerrain);
    }

    private void retileEverything() {
        retiling = true;
        editor.setKeepingWangTiles(false);
    }

    LayerContent content() {
        editor.setBounds(grownBounds(), retiling);
        return editor.content();
    }

    /** Each side that paint has passed moves to one cell beyond it. */
    private CellRect grownBounds() {
        CellRect old = firstBounds;
        if (old.contains(painted)) {
            return old;
        }
        CellRect room = painted.grown(1).intersection(CellRect.ALL);
        if (old.isEmpty()) {
            return room;
        }
        int left = painted.x() < old.x() ? room.x() : old.x();
        int top = painted.y() < old.y() ? room.y() : old.y();
        int right = painted.right() > old.right() ? room.right() : old.right();
        int bottom = painted.bottom() > old.bottom() ? room.bottom() : old.bottom();
        return new CellRect(left, top, right - left, bottom - top);
    }
}

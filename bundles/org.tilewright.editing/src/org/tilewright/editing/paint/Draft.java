package org.tilewright.editing.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;

/** A layer being painted on, apart from the model. */
final class Draft {
    private final LayerContent base;
    private final boolean grows;
    private final List<SheetRef> slots;
    private final CellEditor cells;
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

    Draft(Tilemap layer) {
        base = LayerContent.of(layer);
        grows = layer.isGrowAsPainted();
        slots = new ArrayList<>(base.slots());
        cells = base.cells().edit();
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
                if (!slots.contains(from.get(slot - 1)) && slots.size() < Cell.MAX_SLOT) {
                    slots.add(from.get(slot - 1));
                }
                known[slot] = slots.indexOf(from.get(slot - 1)) + 1;
            }
            return known[slot] == 0 ? Ink.KEEP : Cell.inSlot(cell, known[slot]);
        };
    }

    /** The cells that paint can go in. */
    CellRect reach() {
        return grows ? CellRect.ALL : base.bounds();
    }

    void paint(CellSet area, Ink ink) {
        CellSet inside =
                area.within(ink.equals(new Solid(Cell.EMPTY)) ? base.bounds().union(painted) : reach());
        if (ink instanceof Solid(int cell)) {
            if (cell != Ink.KEEP) {
                int[] same = new int[Chunk.AREA];
                Arrays.fill(same, cell);
                Chunk whole = Chunk.of(same);
                inside.forEachRect(CellRect.ALL, rect -> {
                    if (rect.area() == Chunk.AREA) {
                        cells.put(rect.x() >> Chunk.SHIFT, rect.y() >> Chunk.SHIFT, whole);
                    } else {
                        for (int y = rect.y(); y < rect.bottom(); y++) {
                            cells.setRow(rect.x(), y, same, rect.width());
                        }
                    }
                });
                painted = cell == Cell.EMPTY ? painted : painted.union(inside.bounds());
            }
            return;
        }
        inside.forEachRect(CellRect.ALL, rect -> {
            boolean known = base.bounds().contains(rect) || painted.contains(rect);
            for (int y = rect.y(); y < rect.bottom(); y++) {
                for (int x = rect.x(); x < rect.right(); x++) {
                    int cell = ink.at(x, y);
                    if (cell != Ink.KEEP) {
                        cells.set(x, y, cell);
                        painted = known ? painted : painted.union(new CellRect(x, y, 1, 1));
                    }
                }
            }
        });
    }

    LayerContent content() {
        CellGrid grid = cells.toGrid();
        return grid == base.cells() ? base : new LayerContent(List.copyOf(slots), grid, grownBounds());
    }

    /** Each side that paint has passed moves to one cell beyond it. */
    private CellRect grownBounds() {
        CellRect old = base.bounds();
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

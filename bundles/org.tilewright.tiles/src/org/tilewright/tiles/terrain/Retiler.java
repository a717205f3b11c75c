package org.tilewright.tiles.terrain;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Painted;
import org.tilewright.tiles.Window;

/** Gives cells the tiles that their terrains ask for, a chunk at a time. It reads one state and writes the next. */
final class Retiler {
    /** A cell and its eight neighbours in the lattice, in rows. */
    private static final List<CellPoint> BLOCK = IntStream.range(0, 9)
            .mapToObj(i -> new CellPoint(i % 3 - 1, i / 3 - 1))
            .toList();

    private static final int MIDDLE = 4;
    private static final int[] WHOLE = Chunk.rowsOf(CellRect.ALL, 0, 0);

    private final LayerTerrains terrains;
    private final GridGeometry geometry;
    private final LayerContent before;
    private final int beyond;
    private final boolean keepingWangTiles;
    private final Window window;
    private final int[][] compass;
    private final int[][] block;

    // By their index in the window.
    private final int[] cells;
    private final int[] painted;
    private final int[] numbers;

    private final int[] out = new int[Chunk.AREA];
    private final int[] around = new int[Byte.SIZE];
    private final @Nullable Chooser[] choosers;
    /** Whether all the cells of the window are alike. */
    private boolean even;
    /** The last chunk found to have no terrain. A filled area is one chunk many times over. */
    private @Nullable Chunk plain;

    /** What one terrain has been found to join and to show. */
    private final class Chooser {
        private final int number;
        private final TerrainInfo terrain;

        /** By number: 1 for what it joins. In a Wang set, the member that each counts as. */
        private final int[] joined = new int[choosers.length];

        private final int[] only = new int[Masks.ALL + 1];
        private final Map<Variants, int[]> resolved = new IdentityHashMap<>();

        Chooser(int number) {
            this.number = number;
            terrain = terrains.get(number);
            Arrays.setAll(joined, other -> {
                boolean sibling =
                        other >= LayerTerrains.FIRST && terrains.get(other).table() == terrain.table();
                boolean counts =
                        terrains.joins(number, other) && (other != LayerTerrains.NOTHING || !terrain.atCorners());
                return counts ? terrain.member() : sibling ? terrains.get(other).member() : 0;
            });
        }

        int byMask(int mask, int x, int y, int old) {
            if (only[mask] == Cell.EMPTY) {
                Variants variants = terrain.at(mask);
                int cell = pick(variants, x, y, old);
                only[mask] = variants.tiles().size() == 1 ? cell : Cell.EMPTY;
                return cell;
            }
            return only[mask];
        }

        /** A Wang tile that fits stays, so that painting beside a cactus does not turn it back into sand. */
        int keepOrPick(Variants variants, int x, int y, int old) {
            if (variants.tiles().size() > 1 && old != Cell.EMPTY) {
                for (int i = 0; i < variants.tiles().size(); i++) {
                    if (variants.tiles().get(i).address() == Cell.address(old)
                            && terrains.cellOf(number, variants, i) == old) {
                        return old;
                    }
                }
            }
            return pick(variants, x, y, old);
        }

        int pick(Variants variants, int x, int y, int old) {
            if (variants.tiles().isEmpty()) {
                return old == Cell.EMPTY ? terrains.iconOf(number) : old;
            }
            int[] shown = resolved.computeIfAbsent(
                    variants, key -> new int[variants.tiles().size()]);
            int index = variants.indexAt(x, y);
            if (shown[index] == Cell.EMPTY) {
                shown[index] = terrains.cellOf(number, variants, index);
            }
            return shown[index];
        }
    }

    Retiler(
            LayerTerrains terrains,
            GridGeometry geometry,
            LayerContent before,
            boolean filledBeyond,
            boolean keepingWangTiles) {
        this.keepingWangTiles = keepingWangTiles;
        this.terrains = terrains;
        this.geometry = geometry;
        this.before = before;
        beyond = filledBeyond ? LayerTerrains.BEYOND : LayerTerrains.NOTHING;
        window = new Window(Window.reachOf(geometry));
        compass = window.offsets(geometry, Masks.waysOn(geometry.lattice()));
        block = window.offsets(geometry, BLOCK);
        cells = new int[window.size()];
        painted = new int[window.size()];
        numbers = new int[window.size()];
        choosers = new Chooser[terrains.count()];
    }

    /** Retiles the cells of a chunk whose bits are set, in an int for each row. */
    void retile(CellPoint chunk, int[] rows, CellEditor tiles, CellEditor paint) {
        load(chunk);
        int left = chunk.x() << Chunk.SHIFT;
        int top = chunk.y() << Chunk.SHIFT;
        if (Arrays.equals(rows, WHOLE) && retileAsOne(chunk, tiles, paint)) {
            return;
        }
        boolean changed = false;
        int wanted = terrains.anyAtCorners() ? LayerTerrains.NOTHING : LayerTerrains.FIRST;
        for (int y = 0; y < Chunk.SIDE; y++) {

            System.arraycopy(cells, window.index(0, y), out, y << Chunk.SHIFT, Chunk.SIDE);
            for (int bits = rows[y]; bits != 0; bits &= bits - 1) {
                int x = Integer.numberOfTrailingZeros(bits);
                int at = window.index(x, y);
                int cell = numbers[at] < wanted ? cells[at] : tileFor(at, left + x, top + y, paint);
                if (cell != cells[at]) {
                    // A turned tile of corners has said what they are, and the table says how the tile for those lies.
                    out[y << Chunk.SHIFT | x] = Cell.isTurned(cells[at]) && terrains.keepsTurns(numbers[at])
                            ? Cell.oriented(cell, Cell.orientation(cells[at]))
                            : cell;
                    changed = true;
                }
            }
        }
        if (changed) {
            Chunk old = before.cells().chunk(chunk.x(), chunk.y());
            tiles.put(chunk.x(), chunk.y(), Chunk.of(out, old == null ? Map.of() : old.extras()));
        }
    }

    /** Whether any cell of a chunk could have a terrain. A corner that is painted next to it can give it one. */
    boolean concerns(CellPoint chunk) {
        int around = terrains.anyAtCorners() ? 1 : 0;
        for (int y = chunk.y() - around; y <= chunk.y() + around; y++) {
            for (int x = chunk.x() - around; x <= chunk.x() + around; x++) {
                if (before.painted().values().chunk(x, y) != null) {
                    return true;
                }
            }
        }
        Chunk own = before.cells().chunk(chunk.x(), chunk.y());
        if (own != null && own != plain && own.values().noneMatch(cell -> terrains.own(cell) >= LayerTerrains.FIRST)) {
            plain = own;
        }
        return own != null && own != plain;
    }

    private void load(CellPoint chunk) {
        window.read(before.painted().values(), chunk.x(), chunk.y(), painted);
        window.read(before.cells(), chunk.x(), chunk.y(), cells);
        even = isAllOne(cells) && isAllOne(painted);
        if (even) {
            Arrays.fill(numbers, terrains.effective(cells[0], painted[0]));
        }
        for (int i = 0; !even && i < cells.length; i++) {
            boolean same = i > 0 && cells[i] == cells[i - 1] && painted[i] == painted[i - 1];
            numbers[i] = same ? numbers[i - 1] : terrains.effective(cells[i], painted[i]);
        }
        CellRect inner = CellRect.ofBlock(chunk.x(), chunk.y(), Chunk.SHIFT);
        CellRect area = inner.grown(Window.reachOf(geometry));
        if (!before.bounds().contains(area)) {
            even = false;
            for (int i = 0; i < cells.length; i++) {
                if (!before.bounds().contains(area.x() + i % area.width(), area.y() + i / area.width())) {
                    numbers[i] = beyond;
                }
            }
        }
    }

    /** Deals with a window that lies wholly inside one terrain of one tile, as most do after a fill, and says so. */
    private boolean retileAsOne(CellPoint chunk, CellEditor tiles, CellEditor paint) {
        Chunk old = before.cells().chunk(chunk.x(), chunk.y());
        if (!even
                || !hasOneInnerTile(numbers[0])
                || Painted.isPinned(painted[0])
                || Cell.isTurned(cells[0])
                || old != null && !old.extras().isEmpty()) {
            return false;
        }
        CellRect area = CellRect.ofBlock(chunk.x(), chunk.y(), Chunk.SHIFT);
        tiles.fill(area, chooser(numbers[0]).only[Masks.ALL]);
        if (Painted.slot(painted[0]) == 0) {
            paint.fill(area, terrains.slotOf(numbers[0]));
        }
        return true;
    }

    private static boolean isAllOne(int[] values) {
        return Arrays.equals(values, 1, values.length, values, 0, values.length - 1);
    }

    /** Whether a terrain has been found to show the same tile wherever it is surrounded by itself. */
    private boolean hasOneInnerTile(int number) {
        return terrains.byCell(number) && chooser(number).only[Masks.ALL] != Cell.EMPTY;
    }

    private Chooser chooser(int number) {
        Chooser known = choosers[number];
        if (known == null) {
            known = new Chooser(number);
            choosers[number] = known;
        }
        return known;
    }

    private int tileFor(int at, int x, int y, CellEditor paint) {
        int number = numbers[at];
        if (number == LayerTerrains.PLAIN || Painted.isPinned(painted[at])) {
            return cells[at];
        }
        if (!terrains.byCell(number)) {
            return terrains.anyAtCorners() && !keepingWangTiles ? fromCorners(at, x, y, paint) : cells[at];
        }
        if (Painted.slot(painted[at]) == 0) {
            // The cell keeps its terrain even if its tile is later taken out of the rules.
            paint.set(x, y, terrains.slotOf(number));
        }
        Chooser chooser = chooser(number);
        int[] ways = compass[Window.parity(x, y)];
        if (chooser.terrain.table() instanceof WangTable wang) {
            Arrays.setAll(around, bit -> chooser.joined[numbers[at + ways[bit]]]);
            return keepingWangTiles
                    ? cells[at]
                    : chooser.pick(wang.between(chooser.terrain.member(), around), x, y, cells[at]);
        }
        int[] joined = chooser.joined;
        int[] near = numbers;
        int mask = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            mask |= joined[near[at + ways[bit]]] << bit;
        }
        return chooser.byMask(mask, x, y, cells[at]);
    }

    private int fromCorners(int at, int x, int y, CellEditor paint) {
        int[] ways = block[Window.parity(x, y)];
        boolean wanted = numbers[at] != LayerTerrains.NOTHING;
        for (Corner corner : Corner.ALL) {
            int value = painted[at + ways[MIDDLE + corner.inBlock()]];
            wanted |= terrains.atCorners(terrains.painted(value)) && (value & Painted.IMPLIED) == 0;
        }
        if (!wanted) {
            return Cell.EMPTY;
        }
        int top = LayerTerrains.NOTHING;
        for (Corner corner : Corner.ALL) {
            int place = MIDDLE + corner.inBlock();
            int value = painted[at + ways[place]];
            int number = terrains.cornerAt(value, other -> cells[at + ways[place - other.inBlock()]]);
            if (Painted.slot(value) == 0) {
                // Without this, the corner would follow the tiles that it decides.
                CellPoint cell = corner.of(x, y, geometry);
                paint.set(cell.x(), cell.y(), value | terrains.slotOf(number) | Painted.IMPLIED);
            }
            around[corner.bitNumber()] = number;
            top = Math.max(top, number);
        }
        if (top == LayerTerrains.NOTHING) {
            return Cell.EMPTY;
        }
        Chooser chooser = chooser(top);
        long key = 0;
        for (Corner corner : Corner.ALL) {
            key |= (long) chooser.joined[around[corner.bitNumber()]] << Byte.SIZE * corner.bitNumber();
        }
        return chooser.terrain.table() instanceof WangTable wang
                ? chooser.keepOrPick(wang.at(key, chooser.terrain.member()), x, y, cells[at])
                : chooser.byMask(WangTable.maskOf(key, 1), x, y, cells[at]);
    }
}

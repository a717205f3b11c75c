package org.tilewright.model.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Collects writes to a {@link CellGrid}, for one thread. Writes beyond {@link CellRect#ALL} are ignored. */
public final class CellEditor {
    private static final int NO_CHUNK = Integer.MIN_VALUE;

    private CellGrid base;
    /** Copies of the pages that have changed. */
    private final Map<Long, @Nullable Chunk[]> pages = new HashMap<>();
    /** Chunks being written cell by cell, unpacked. */
    private final Map<CellPoint, Unpacked> open = new HashMap<>();

    private int overhang;

    /** The last chunk of one value that a fill made. */
    private @Nullable Chunk solid;

    /** The column of the chunk in {@link #lastCells}, or {@link #NO_CHUNK}. */
    private int lastX = NO_CHUNK;

    private int lastY;
    private Unpacked lastCells = new Unpacked(new int[0], Map.of());

    private record Unpacked(int[] cells, Map<Integer, CellExtras> extras) {
        /** The cells, once a run of them that is about to be written has lost its extras. */
        int[] cleared(int start, int count) {
            for (int i = start; i < start + count && !extras.isEmpty(); i++) {
                extras.remove(i);
            }
            return cells;
        }
    }

    CellEditor(CellGrid base) {
        this.base = base;
    }

    /** Sets a cell, which loses its extras, as it does with every other kind of write. */
    public CellEditor set(int x, int y, int cell) {
        if (CellRect.ALL.contains(x, y)) {
            int index = Chunk.indexOf(x, y);
            open(x >> Chunk.SHIFT, y >> Chunk.SHIFT).cleared(index, 1)[index] = cell;
        }
        return this;
    }

    public CellEditor set(int x, int y, int cell, CellExtras extras) {
        set(x, y, cell);
        if (extras != CellExtras.NONE && CellRect.ALL.contains(x, y)) {
            lastCells.extras().put(Chunk.indexOf(x, y), extras);
        }
        return this;
    }

    /** Sets a run of cells in one row from the start of an array. */
    public void setRow(int x, int y, int[] cells, int count) {
        CellRect row = new CellRect(x, y, count, 1).intersection(CellRect.ALL);
        for (int at = row.x(); at < row.right(); ) {
            int run = Math.min(row.right() - at, Chunk.SIDE - (at & Chunk.SIDE - 1));
            int start = Chunk.indexOf(at, y);
            System.arraycopy(
                    cells, at - x, open(at >> Chunk.SHIFT, y >> Chunk.SHIFT).cleared(start, run), start, run);
            at += run;
        }
    }

    /** Fills a rectangle. The chunks that it covers whole all become one shared chunk. */
    public CellEditor fill(CellRect rect, int cell) {
        CellRect area = rect.intersection(CellRect.ALL);

        CellRect chunks = area.blocks(Chunk.SHIFT);
        for (int chunkY = chunks.y(); chunkY < chunks.bottom(); chunkY++) {
            for (int chunkX = chunks.x(); chunkX < chunks.right(); chunkX++) {
                CellRect part = area.intersection(CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT));
                if (part.area() == Chunk.AREA) {
                    put(chunkX, chunkY, solidOf(cell));
                    continue;
                }
                Unpacked target = open(chunkX, chunkY);
                for (int y = part.y(); y < part.bottom(); y++) {
                    int start = Chunk.indexOf(part.x(), y);
                    Arrays.fill(target.cleared(start, part.width()), start, start + part.width(), cell);
                }
            }
        }
        return this;
    }

    private @Nullable Chunk solidOf(int cell) {
        Chunk last = solid;
        if (cell != Cell.EMPTY && (last == null || last.get(0, 0) != cell)) {
            int[] cells = new int[Chunk.AREA];
            Arrays.fill(cells, cell);
            solid = Chunk.of(cells);
        }
        return cell == Cell.EMPTY ? null : solid;
    }

    /** A cell as it is so far. Its chunk is unpacked, as for a write. */
    public int get(int x, int y) {
        return CellRect.ALL.contains(x, y)
                ? open(x >> Chunk.SHIFT, y >> Chunk.SHIFT).cells()[Chunk.indexOf(x, y)]
                : Cell.EMPTY;
    }

    /** Replaces a whole chunk. Null empties it. */
    public void put(int chunkX, int chunkY, @Nullable Chunk chunk) {
        if (CellRect.ALL.contains(CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT))) {
            open.remove(new CellPoint(chunkX, chunkY));
            lastX = NO_CHUNK;
            store(chunkX, chunkY, chunk);
        }
    }

    /** Compacts what has been written so far. A long run of writes calls this now and then to keep its memory down. */
    public void pack() {
        open.forEach((at, it) -> store(at.x(), at.y(), Chunk.of(it.cells(), it.extras())));
        open.clear();
        lastX = NO_CHUNK;
    }

    /** The grid so far, which is the very grid that this began with if no cell changed. Writing may go on. */
    public CellGrid toGrid() {
        pack();
        pages.entrySet().removeIf(page -> Arrays.equals(page.getValue(), base.page(page.getKey())));
        base = base.with(pages, overhang);
        pages.clear();
        return base;
    }

    private void store(int chunkX, int chunkY, @Nullable Chunk chunk) {
        // Keeping the old chunk keeps its line in the file, and all that was cached from it.
        Chunk old = base.chunk(chunkX, chunkY);
        overhang = Math.max(overhang, chunk == null ? 0 : chunk.overhang());
        pageFor(chunkX, chunkY)[CellGrid.indexInPage(chunkX, chunkY)] =
                old != null && chunk != null && old.sameCells(chunk) ? old : chunk;
    }

    private @Nullable Chunk[] pageFor(int chunkX, int chunkY) {
        return Objects.requireNonNull(pages.computeIfAbsent(
                CellGrid.pageKey(chunkX, chunkY), key -> base.page(key).clone()));
    }

    private Unpacked open(int chunkX, int chunkY) {
        if (lastX != chunkX || lastY != chunkY) {
            CellPoint at = new CellPoint(chunkX, chunkY);
            lastCells = Objects.requireNonNull(open.computeIfAbsent(at, this::unpack));
            lastX = chunkX;
            lastY = chunkY;
        }
        return lastCells;
    }

    private Unpacked unpack(CellPoint at) {
        int[] cells = new int[Chunk.AREA];
        Chunk chunk = pageFor(at.x(), at.y())[CellGrid.indexInPage(at.x(), at.y())];
        if (chunk != null) {
            chunk.read(cells);
        }
        return new Unpacked(cells, chunk == null ? new HashMap<>() : new HashMap<>(chunk.extras()));
    }
}

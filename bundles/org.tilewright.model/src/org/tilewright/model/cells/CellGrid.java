package org.tilewright.model.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A sparse, immutable grid of cells. An edit makes a new grid that shares every untouched chunk, so two versions are
 * compared by reference. Chunks are held in pages, which keeps the cost of an edit apart from the size of the map.
 */
public final class CellGrid {
    public static final CellGrid EMPTY = new CellGrid(new long[0], new Chunk[0][], 0);

    static final int PAGE_SHIFT = 4;
    static final int PAGE_AREA = 1 << 2 * PAGE_SHIFT;
    private static final int PAGE_MASK = (1 << PAGE_SHIFT) - 1;
    private static final @Nullable Chunk[] NO_CHUNKS = new Chunk[PAGE_AREA];

    /** Ascending, one for each page. No page is wholly empty. */
    private final long[] keys;

    private final @Nullable Chunk[][] pages;
    private final int overhang;

    /** Hears of a chunk, in chunk coordinates. */
    public interface ChunkVisitor {
        void visit(int chunkX, int chunkY, Chunk chunk);
    }

    /** Hears of a chunk that differs between two grids. Null is a chunk with no cells. */
    public interface ChangeVisitor {
        void visit(int chunkX, int chunkY, @Nullable Chunk before, @Nullable Chunk after);
    }

    private CellGrid(long[] keys, @Nullable Chunk[][] pages, int overhang) {
        this.overhang = overhang;
        this.keys = keys;
        this.pages = pages;
    }

    public int get(int x, int y) {
        Chunk chunk = chunk(x >> Chunk.SHIFT, y >> Chunk.SHIFT);
        return chunk == null ? Cell.EMPTY : chunk.get(x, y);
    }

    public CellExtras extras(int x, int y) {
        Chunk chunk = chunk(x >> Chunk.SHIFT, y >> Chunk.SHIFT);
        return chunk == null ? CellExtras.NONE : chunk.extras().getOrDefault(Chunk.indexOf(x, y), CellExtras.NONE);
    }

    /** The chunk at these chunk coordinates, or null if it has no cells. */
    public @Nullable Chunk chunk(int chunkX, int chunkY) {
        return page(pageKey(chunkX, chunkY))[indexInPage(chunkX, chunkY)];
    }

    /** At least as many pixels as any cell's extras move it, and 0 only if no extras change how a cell looks. */
    public int overhang() {
        return overhang;
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    public CellEditor edit() {
        return new CellEditor(this);
    }

    /** Visits each chunk that has cells, in no stated order. */
    public void forEachChunk(ChunkVisitor visitor) {
        forEachChange(EMPTY, (x, y, none, chunk) -> visitor.visit(x, y, Objects.requireNonNull(chunk)));
    }

    /** Visits each chunk that is not the very same in an earlier version. Shared pages cost nothing. */
    public void forEachChange(CellGrid before, ChangeVisitor visitor) {
        if (before == this) {
            return;
        }
        for (int i = 0; i < keys.length; i++) {
            compare(keys[i], before.page(keys[i]), pages[i], visitor);
        }
        for (int i = 0; i < before.keys.length; i++) {
            if (page(before.keys[i]) == NO_CHUNKS) {
                compare(before.keys[i], before.pages[i], NO_CHUNKS, visitor);
            }
        }
    }

    private static void compare(long key, @Nullable Chunk[] before, @Nullable Chunk[] after, ChangeVisitor visitor) {
        for (int i = 0; before != after && i < PAGE_AREA; i++) {
            if (before[i] != after[i]) {
                int x = (int) key << PAGE_SHIFT | i & PAGE_MASK;
                int y = (int) (key >> Integer.SIZE) << PAGE_SHIFT | i >> PAGE_SHIFT;
                visitor.visit(x, y, before[i], after[i]);
            }
        }
    }

    /** A rectangle that holds every cell, loosely, found without a look at any chunk. */
    public CellRect roughExtent() {
        CellRect extent = CellRect.NONE;
        for (long key : keys) {
            extent = extent.union(CellRect.ofBlock((int) key, (int) (key >> Integer.SIZE), PAGE_SHIFT + Chunk.SHIFT));
        }
        return extent;
    }

    /** The smallest rectangle that holds every cell. Only the chunks on its border are decoded. */
    public CellRect extent() {
        List<CellRect> chunks = new ArrayList<>();
        forEachChunk((x, y, chunk) -> chunks.add(CellRect.ofBlock(x, y, Chunk.SHIFT)));
        CellRect outer = chunks.stream().reduce(CellRect.NONE, CellRect::union);
        CellRect extent = CellRect.NONE;
        int[] cells = new int[Chunk.AREA];
        for (CellRect area : chunks) {
            if (!outer.contains(area.grown(1))) {
                Objects.requireNonNull(chunk(area.x() >> Chunk.SHIFT, area.y() >> Chunk.SHIFT))
                        .read(cells);
                extent = extent.union(Chunk.extentOf(cells).moved(area.x(), area.y()));
            }
        }
        return extent;
    }

    /** This grid with every cell passed through a mapping, which must leave empty cells empty. */
    public CellGrid map(IntUnaryOperator mapping) {
        CellEditor editor = edit();
        int[] cells = new int[Chunk.AREA];
        forEachChunk((x, y, chunk) -> {
            chunk.read(cells, mapping);
            editor.put(x, y, Chunk.of(cells, chunk.extras()));
        });
        return editor.toGrid();
    }

    /** Roughly the bytes that are held by only one of this grid and another version of it. */
    public long weightOfChange(CellGrid other) {
        long[] total = {(long) PAGE_AREA * Integer.BYTES + (long) keys.length * (Long.BYTES + Integer.BYTES)};
        forEachChange(
                other,
                (x, y, before, after) ->
                        total[0] += (before == null ? 0 : before.weight()) + (after == null ? 0 : after.weight()));
        return total[0];
    }

    static long pageKey(int chunkX, int chunkY) {
        return (long) (chunkY >> PAGE_SHIFT) << Integer.SIZE | Integer.toUnsignedLong(chunkX >> PAGE_SHIFT);
    }

    static int indexInPage(int chunkX, int chunkY) {
        return (chunkY & PAGE_MASK) << PAGE_SHIFT | chunkX & PAGE_MASK;
    }

    @Nullable
    Chunk[] page(long key) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? NO_CHUNKS : pages[index];
    }

    /** This grid with some pages replaced. It takes the arrays over. */
    CellGrid with(Map<Long, @Nullable Chunk[]> replaced, int newOverhang) {
        if (replaced.isEmpty()) {
            return this;
        }
        long[] kept = LongStream.concat(
                        Arrays.stream(keys).filter(key -> !replaced.containsKey(key)),
                        replaced.entrySet().stream()
                                .filter(page -> !Arrays.equals(page.getValue(), NO_CHUNKS))
                                .mapToLong(Map.Entry::getKey))
                .sorted()
                .toArray();
        @Nullable Chunk[][] keptPages = new Chunk[kept.length][];
        for (int i = 0; i < kept.length; i++) {
            keptPages[i] = replaced.getOrDefault(kept[i], page(kept[i]));
        }
        return kept.length == 0 ? EMPTY : new CellGrid(kept, keptPages, Math.max(overhang, newOverhang));
    }

    @Override
    public String toString() {
        return "CellGrid of " + keys.length + " pages";
    }
}

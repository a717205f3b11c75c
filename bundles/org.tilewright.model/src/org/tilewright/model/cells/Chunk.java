package org.tilewright.model.cells;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable square of cells in row-major order. One that came from a file is decoded when first read, and the
 * collector may take the decoded form back. Any thread may read it.
 */
public final class Chunk {
    public static final int SHIFT = 5;
    public static final int SIDE = 1 << SHIFT;
    public static final int AREA = SIDE * SIDE;

    /** Set for a chunk that was made in memory, and null for one from a file. */
    private final @Nullable PackedCells made;

    private final @Nullable Origin origin;

    /** By the cell's index. No empty cell has any. */
    private final Map<Integer, CellExtras> extras;

    private volatile @Nullable SoftReference<PackedCells> decoded;
    private volatile @Nullable String encoded;

    /** Where a chunk was read, for the message if it turns out not to decode. */
    record Origin(String file, int line) {}

    private Chunk(PackedCells cells, Map<Integer, CellExtras> extras) {
        this.extras = extras;
        made = cells;
        origin = null;
    }

    Chunk(String encoded, Map<Integer, CellExtras> extras, Origin origin) {
        this.extras = extras;
        made = null;
        this.origin = origin;
        this.encoded = encoded;
    }

    /** A chunk of these {@link #AREA} cells, or null if all are empty. The array is not kept. */
    public static @Nullable Chunk of(int[] cells) {
        return of(cells, Map.of());
    }

    /** The same with extras, by the cell's index. Those of empty cells are dropped. */
    public static @Nullable Chunk of(int[] cells, Map<Integer, CellExtras> extras) {
        PackedCells packed = PackedCells.of(cells);
        if (extras.isEmpty()) {
            return packed.isEmpty() ? null : new Chunk(packed, Map.of());
        }
        Map<Integer, CellExtras> kept = new HashMap<>(extras);
        kept.entrySet()
                .removeIf(
                        it -> cells[it.getKey()] == Cell.EMPTY || it.getValue().equals(CellExtras.NONE));
        return packed.isEmpty() ? null : new Chunk(packed, Map.copyOf(kept));
    }

    /** What cells have besides their tiles, by their {@link #indexOf index}. Most chunks have none. */
    public Map<Integer, CellExtras> extras() {
        return extras;
    }

    /** Where a cell, given in the layer's coordinates, is in its chunk. */
    public static int indexOf(int x, int y) {
        return (y & SIDE - 1) << SHIFT | x & SIDE - 1;
    }

    /** The bits of one chunk that a rectangle covers: an int a row, with bit 0 for the leftmost cell. */
    public static int[] rowsOf(CellRect rect, int chunkX, int chunkY) {
        CellRect part = rect.intersection(CellRect.ofBlock(chunkX, chunkY, SHIFT));
        int[] rows = new int[SIDE];
        int top = part.y() & SIDE - 1;
        Arrays.fill(rows, top, top + part.height(), (int) ((1L << part.width()) - 1) << part.x());
        return rows;
    }

    /** The smallest rectangle that holds all that is not empty of a chunk's cells, within the chunk. */
    public static CellRect extentOf(int[] cells) {
        int columns = 0;
        int rows = 0;
        for (int i = 0; i < AREA; i++) {
            if (cells[i] != Cell.EMPTY) {
                columns |= 1 << (i & SIDE - 1);
                rows |= 1 << (i >> SHIFT);
            }
        }
        return columns == 0
                ? CellRect.NONE
                : CellRect.spanning(
                        new CellPoint(Integer.numberOfTrailingZeros(columns), Integer.numberOfTrailingZeros(rows)),
                        new CellPoint(
                                31 - Integer.numberOfLeadingZeros(columns), 31 - Integer.numberOfLeadingZeros(rows)));
    }

    /** The cell at these coordinates of the layer, which must lie in this chunk. */
    public int get(int x, int y) {
        return cells().get(indexOf(x, y));
    }

    public void read(int[] into) {
        read(into, IntUnaryOperator.identity());
    }

    /** Reads every cell through a mapping, which is called once for each distinct value. */
    public void read(int[] into, IntUnaryOperator mapping) {
        cells().read(into, mapping);
    }

    /** Each value that some cell has, once. */
    public IntStream values() {
        return cells().values();
    }

    /** Tells of each value that some cell has, with how many do. */
    public void tally(Tally tally) {
        cells().tally(tally);
    }

    /** Hears of a value and a count. */
    public interface Tally {
        void add(int cell, int times);
    }

    /** How far any cell is drawn from its place, in pixels, but at least 1 if any looks other than its tile does. */
    int overhang() {
        int most = 0;
        for (CellExtras each : extras.values()) {
            most = Math.max(
                    most,
                    each.looksPlain() ? 0 : Math.max(1, Math.max(Math.abs(each.offsetX()), Math.abs(each.offsetY()))));
        }
        return most;
    }

    /** Roughly the memory that the chunk keeps, in bytes. */
    public int weight() {
        PackedCells cells = made;
        return 64 * (1 + extras.size()) + (cells == null ? encoded().length() : cells.size());
    }

    boolean sameCells(Chunk other) {
        return this == other || cells().sameAs(other.cells()) && extras.equals(other.extras);
    }

    String encoded() {
        String word = encoded;
        if (word == null) {
            word = ChunkCodec.encode(cells());
            encoded = word;
        }
        return word;
    }

    private PackedCells cells() {
        SoftReference<PackedCells> kept = decoded;
        PackedCells cells = kept == null ? made : kept.get();
        if (cells == null) {
            try {
                cells = ChunkCodec.decode(encoded());
            } catch (IllegalArgumentException e) {
                Origin from = Objects.requireNonNull(origin);
                throw new DamagedCellsException(
                        from.file(), from.line(), "this chunk does not decode: " + e.getMessage());
            }
            decoded = new SoftReference<>(cells);
        }
        return cells;
    }
}

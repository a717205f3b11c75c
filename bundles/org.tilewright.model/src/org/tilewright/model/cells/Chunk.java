package org.tilewright.model.cells;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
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

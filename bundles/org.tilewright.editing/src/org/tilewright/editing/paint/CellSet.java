package org.tilewright.editing.paint;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** A set of cells, as a bit each, by chunk. Whoever fills one hands it over and changes it no more. */
public final class CellSet {
    private static final int[] NO_ROWS = new int[Chunk.SIDE];

    /** One int a row, with bit 0 for the leftmost cell. No chunk is without a bit. */
    private final Map<CellPoint, int[]> chunks = new LinkedHashMap<>();

    public static CellSet of(CellRect rect) {
        return new CellSet().add(rect);
    }

    public CellSet add(CellPoint cell) {
        addBits(cell.x() >> Chunk.SHIFT, cell.y(), 1 << cell.x());
        return this;
    }

    public CellSet add(CellRect rect) {
        CellRect range = rect.intersection(CellRect.ALL).blocks(Chunk.SHIFT);
        for (int y = range.y(); y < range.bottom(); y++) {
            for (int x = range.x(); x < range.right(); x++) {
                addChunk(new CellPoint(x, y), Chunk.rowsOf(rect, x, y));
            }
        }
        return this;
    }

    public CellSet add(CellSet other) {
        other.chunks.forEach(this::addChunk);
        return this;
    }

    private void addBits(int chunkX, int y, int bits) {
        chunks.computeIfAbsent(new CellPoint(chunkX, y >> Chunk.SHIFT), key -> new int[Chunk.SIDE])[
                y & Chunk.SIDE - 1] |= bits;
    }

    void addChunk(CellPoint chunk, int[] rows) {
        if (!Arrays.equals(rows, NO_ROWS)) {
            int[] own = chunks.computeIfAbsent(chunk, key -> new int[Chunk.SIDE]);
            for (int y = 0; y < Chunk.SIDE; y++) {
                own[y] |= rows[y];
            }
        }
    }

    /** The cells of this that lie in a rectangle. */
    public CellSet within(CellRect rect) {
        if (rect.contains(bounds())) {
            return this;
        }
        CellSet inside = new CellSet();
        chunks.forEach((at, rows) -> {
            int[] kept = Chunk.rowsOf(rect, at.x(), at.y());
            for (int y = 0; y < Chunk.SIDE; y++) {
                kept[y] &= rows[y];
            }
            inside.addChunk(at, kept);
        });
        return inside;
    }

    public CellSet mapped(UnaryOperator<CellPoint> mapping) {
        CellSet result = new CellSet();
        forEach(cell -> result.add(mapping.apply(cell)));
        return result;
    }

    public boolean contains(CellPoint cell) {
        int[] rows = chunks.get(new CellPoint(cell.x() >> Chunk.SHIFT, cell.y() >> Chunk.SHIFT));
        return rows != null && (rows[cell.y() & Chunk.SIDE - 1] >>> cell.x() & 1) != 0;
    }

    public boolean isEmpty() {
        return chunks.isEmpty();
    }

    public long size() {
        long size = 0;
        for (int[] rows : chunks.values()) {
            for (int row : rows) {
                size += Integer.bitCount(row);
            }
        }
        return size;
    }

    public CellRect bounds() {
        CellRect[] bounds = {CellRect.NONE};
        chunks.forEach((at, rows) -> {
            if (!bounds[0].contains(CellRect.ofBlock(at.x(), at.y(), Chunk.SHIFT))) {
                forEachRect(at, rows, rect -> bounds[0] = bounds[0].union(rect));
            }
        });
        return bounds[0];
    }

    public void forEach(Consumer<CellPoint> action) {
        forEachRect(CellRect.ALL, rect -> {
            for (int y = rect.y(); y < rect.bottom(); y++) {
                for (int x = rect.x(); x < rect.right(); x++) {
                    action.accept(new CellPoint(x, y));
                }
            }
        });
    }

    /** Visits rectangles that together are the set, in those of its chunks that touch an area. */
    public void forEachRect(CellRect area, Consumer<CellRect> action) {
        CellRect range = area.blocks(Chunk.SHIFT);
        chunks.forEach((at, rows) -> {
            if (range.contains(at.x(), at.y())) {
                forEachRect(at, rows, action);
            }
        });
    }

    private static void forEachRect(CellPoint chunk, int[] rows, Consumer<CellRect> action) {
        for (int y = 0; y < Chunk.SIDE; ) {
            int height = 1;
            while (y + height < Chunk.SIDE && rows[y + height] == rows[y]) {
                height++;
            }
            for (long bits = Integer.toUnsignedLong(rows[y]); bits != 0; ) {
                int x = Long.numberOfTrailingZeros(bits);
                int width = Long.numberOfTrailingZeros(~(bits >>> x));
                action.accept(
                        new CellRect((chunk.x() << Chunk.SHIFT) + x, (chunk.y() << Chunk.SHIFT) + y, width, height));
                bits &= -1L << x + width;
            }
            y += height;
        }
    }

    /** The rows of bits by chunk, to read only. */
    Map<CellPoint, int[]> chunks() {
        return chunks;
    }

    /** The leftmost cell of the top row. There must be one. */
    public CellPoint first() {
        CellRect area = bounds();
        return IntStream.range(area.x(), area.right())
                .mapToObj(x -> new CellPoint(x, area.y()))
                .filter(this::contains)
                .findFirst()
                .orElseThrow();
    }
}

package org.tilewright.editing.paint;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;

/** Finds the cells that are alike and joined by edges, never by corners. A cell that shows nothing counts as empty. */
final class Flood {
    private static final int[] WHOLE = Chunk.rowsOf(CellRect.ALL, 0, 0);

    /**
     * In chunks. A flood over such a layer's empty part is given up long before the limit, since it follows the
     * pointer.
     */
    private static final int MOST_ON_A_VAST_LAYER = 4096;

    private final CellGrid cells;
    private final CellRect bounds;
    private final IntUnaryOperator matches;
    private final Map<CellPoint, int[]> alike = new HashMap<>();
    private final Map<CellPoint, int[]> reached = new HashMap<>();
    /** A filled area is one chunk many times over. */
    private final Map<Chunk, int[]> alikeByChunk = new IdentityHashMap<>();

    private final Deque<CellPoint> open = new ArrayDeque<>();
    private final int[] values = new int[Chunk.AREA];

    /** Cells are alike if they show the same tile as the one at the start, however it is turned. */
    Flood(LayerContent content, LayerArt art, CellPoint start) {
        this(content, sameTile(content.cells(), art, start));
    }

    Flood(LayerContent content, IntPredicate isAlike) {
        cells = content.cells();
        bounds = content.bounds();
        matches = cell -> isAlike.test(cell) ? 1 : 0;
    }

    private static IntPredicate sameTile(CellGrid cells, LayerArt art, CellPoint start) {
        IntUnaryOperator tile = cell -> art.shows(cell) ? Cell.oriented(cell, Orientation.UPRIGHT) : Cell.EMPTY;
        int wanted = tile.applyAsInt(cells.get(start.x(), start.y()));
        return cell -> tile.applyAsInt(cell) == wanted;
    }

    /** Every cell in the bounds that is alike, joined or not. */
    CellSet everywhere() {
        CellSet found = new CellSet();
        CellRect range = bounds.blocks(Chunk.SHIFT);
        for (int y = range.y(); y < range.bottom(); y++) {
            for (int x = range.x(); x < range.right(); x++) {
                found.addChunk(new CellPoint(x, y), alikeIn(new CellPoint(x, y)));
            }
        }
        return found;
    }

    CellSet from(CellPoint start, GridGeometry geometry) {
        if (geometry.isOwnLattice() && geometry.lattice().turnsInCircle() == 4) {
            seed(chunkOf(start), start.y() & Chunk.SIDE - 1, 1 << start.x());
            while (!open.isEmpty()) {
                spread(open.remove());
            }
        } else {
            Deque<CellPoint> next = new ArrayDeque<>(List.of(start));
            while (!next.isEmpty()) {
                CellPoint cell = next.remove();
                if (reach(chunkOf(cell), cell.y() & Chunk.SIDE - 1, 1 << cell.x())) {
                    next.addAll(geometry.neighbours(cell));
                }
            }
        }
        CellSet found = new CellSet();
        // In rows, so that whoever visits the cells meets neighbours one after another.
        reached.keySet().stream().sorted(CellPoint.IN_ROWS).forEach(chunk -> found.addChunk(chunk, reached.get(chunk)));
        return found;
    }

    private static CellPoint chunkOf(CellPoint cell) {
        return new CellPoint(cell.x() >> Chunk.SHIFT, cell.y() >> Chunk.SHIFT);
    }

    /** Marks those of a row's bits that are alike, and says whether any was new. */
    private boolean reach(CellPoint chunk, int y, int bits) {
        int[] rows = reached.computeIfAbsent(chunk, key -> new int[Chunk.SIDE]);
        int fresh = bits & alikeIn(chunk)[y] & ~rows[y];
        rows[y] |= fresh;
        return fresh != 0;
    }

    private void seed(CellPoint chunk, int y, int bits) {
        if (bits != 0 && reach(chunk, y, bits)) {
            enter(chunk);
        }
    }

    /** A chunk that is alike all over is reached whole at once, so its other neighbours never open it again. */
    private void enter(CellPoint chunk) {
        if (Arrays.equals(alikeIn(chunk), WHOLE)) {
            reached.put(chunk, WHOLE.clone());
        }
        if (!chunk.equals(open.peekLast())) {
            open.add(chunk);
        }
    }

    /** Fills a chunk a whole row of bits at a time, then seeds the four beside it. */
    private void spread(CellPoint chunk) {
        int[] room = alikeIn(chunk);
        int[] rows = Objects.requireNonNull(reached.get(chunk));
        int last = Chunk.SIDE - 1;
        boolean grew = !Arrays.equals(rows, room);
        while (grew) {
            grew = false;
            for (int step = 0; step < 2 * Chunk.SIDE; step++) {
                int y = step < Chunk.SIDE ? step : 2 * last + 1 - step;
                int row = along((rows[y] | rows[Math.max(0, y - 1)] | rows[Math.min(last, y + 1)]) & room[y], room[y]);
                grew |= row != rows[y];
                rows[y] = row;
            }
        }
        seed(chunk.plus(new CellPoint(0, -1)), last, rows[0]);
        seed(chunk.plus(new CellPoint(0, 1)), 0, rows[last]);
        seedColumn(chunk.plus(new CellPoint(-1, 0)), rows, 0);
        seedColumn(chunk.plus(new CellPoint(1, 0)), rows, last);
    }

    private void seedColumn(CellPoint chunk, int[] rows, int fromX) {
        int[] room = alikeIn(chunk);
        int[] target = reached.computeIfAbsent(chunk, key -> new int[Chunk.SIDE]);
        if (Arrays.equals(target, room)) {
            return;
        }
        int grown = 0;
        for (int y = 0; y < Chunk.SIDE; y++) {
            int fresh = (rows[y] >>> fromX & 1) << Chunk.SIDE - 1 - fromX & room[y] & ~target[y];
            target[y] |= fresh;
            grown |= fresh;
        }
        if (grown != 0) {
            enter(chunk);
        }
    }

    /** Widens seeds to the whole runs of room that they lie in. Adding carries a seed up its run. */
    private static int along(int seeds, int room) {
        int up = (room + seeds ^ room) & room | seeds;
        int mirroredRoom = Integer.reverse(room);
        return up | Integer.reverse((mirroredRoom + Integer.reverse(seeds) ^ mirroredRoom) & mirroredRoom);
    }

    private int[] alikeIn(CellPoint at) {
        return alike.computeIfAbsent(at, key -> {
            if (alike.size() >= MOST_ON_A_VAST_LAYER && !TooManyCells.fits(bounds)) {
                throw new TooManyCells(
                        "That area is too large: on a layer of over 100 million cells, the limit is 4 million. "
                                + "Fit to Tiles may make the layer smaller.");
            }
            int[] rows = Chunk.rowsOf(bounds, at.x(), at.y());
            Chunk chunk = cells.chunk(at.x(), at.y());
            if (chunk == null) {
                return matches.applyAsInt(Cell.EMPTY) == 1 ? rows : new int[Chunk.SIDE];
            }
            int[] bits = Objects.requireNonNull(alikeByChunk.computeIfAbsent(chunk, this::alikeOf));
            for (int y = 0; y < Chunk.SIDE; y++) {
                rows[y] &= bits[y];
            }
            return rows;
        });
    }

    private int[] alikeOf(Chunk chunk) {
        chunk.read(values, matches);
        int[] rows = new int[Chunk.SIDE];
        for (int i = 0; i < Chunk.AREA; i++) {
            rows[i >> Chunk.SHIFT] |= values[i] << (i & Chunk.SIDE - 1);
        }
        return rows;
    }
}

package org.tilewright.tiles.collision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/**
 * A layer's colliders, found by chunk or by block when first asked for, and kept until a cell near there changes.
 * Whether the layer is collidable is for the caller to heed. One thread owns it.
 */
public final class Colliders {
    /** A block has sides of 8 cells. Physics asks by the block, so that changing a cell costs it little. */
    public static final int BLOCK_SHIFT = 3;

    /** Fewer chunks than this are not worth a second thread. */
    private static final int BATCH = 32;

    private final TileShapes shapes;
    private final LayerPhysics physics;
    private final CellFrame frame;
    private final Pieces pieces;
    private final Tracer tracer;
    private final Map<CellPoint, List<Chain>> chains = new HashMap<>();
    private final Map<CellPoint, List<Chain>> blocks = new HashMap<>();
    private final int[] old = new int[Chunk.AREA];
    private final int[] now = new int[Chunk.AREA];
    private final Map<Contact, Long> counts = new HashMap<>();
    private CellGrid cells = CellGrid.EMPTY;
    private CellGrid counted = CellGrid.EMPTY;

    public Colliders(TileShapes shapes, LayerPhysics physics) {
        this.shapes = shapes;
        this.physics = physics;
        frame = new CellFrame(shapes.geometry());
        pieces = new Pieces(shapes, physics, frame);
        tracer = new Tracer(shapes, physics, frame, pieces);
    }

    /** Whether this still serves a layer. If not, a new one is needed. */
    public boolean isFor(TileShapes otherShapes, LayerPhysics otherPhysics) {
        return shapes.equals(otherShapes) && physics.equals(otherPhysics);
    }

    /** Takes on a new version of the cells, and drops the chains that it may change. */
    public Colliders update(CellGrid next) {
        if (!chains.isEmpty() || !blocks.isEmpty()) {
            next.forEachChange(cells, (x, y, before, after) -> {
                CellRect near = reachOf(x, y);
                if (holdsAny(chains, near.blocks(Chunk.SHIFT)) || holdsAny(blocks, near.blocks(BLOCK_SHIFT))) {
                    CellRect reached = difference(before, after)
                            .moved(x << Chunk.SHIFT, y << Chunk.SHIFT)
                            .grown(pieces.margin());
                    reached.blocks(Chunk.SHIFT).forEach((column, row) -> chains.remove(new CellPoint(column, row)));
                    reached.blocks(BLOCK_SHIFT).forEach((column, row) -> blocks.remove(new CellPoint(column, row)));
                }
            });
        }
        cells = next;
        return this;
    }

    /** The cells whose chains a change in a chunk can alter. */
    public CellRect reachOf(int chunkX, int chunkY) {
        return CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT).grown(pieces.margin());
    }

    private static boolean holdsAny(Map<CellPoint, ?> known, CellRect range) {
        for (int i = 0; !known.isEmpty() && i < range.area(); i++) {
            if (known.containsKey(new CellPoint(range.x() + i % range.width(), range.y() + i / range.width()))) {
                return true;
            }
        }
        return false;
    }

    /** Around the cells that differ, within their chunk. */
    private CellRect difference(@Nullable Chunk before, @Nullable Chunk after) {
        read(before, old);
        read(after, now);
        CellRect all = CellRect.NONE;
        for (int y = 0; y < Chunk.SIDE; y++) {
            int start = y << Chunk.SHIFT;
            int first = Arrays.mismatch(old, start, start + Chunk.SIDE, now, start, start + Chunk.SIDE);
            if (first >= 0) {
                int last = Chunk.SIDE - 1;
                while (old[start + last] == now[start + last]) {
                    last--;
                }
                all = all.union(new CellRect(first, y, last + 1 - first, 1));
            }
        }
        return all;
    }

    private static void read(@Nullable Chunk chunk, int[] into) {
        if (chunk == null) {
            Arrays.fill(into, Cell.EMPTY);
        } else {
            chunk.read(into);
        }
    }

    private static List<CellPoint> chunksIn(CellRect area) {
        CellRect range = area.blocks(Chunk.SHIFT);
        return IntStream.range(0, (int) range.area())
                .mapToObj(i -> new CellPoint(range.x() + i % range.width(), range.y() + i / range.width()))
                .toList();
    }

    /**
     * The chains that run through the cells of one chunk: the very same list for as long as they cannot have changed.
     */
    public List<Chain> ofChunk(int chunkX, int chunkY) {
        return chains.computeIfAbsent(
                new CellPoint(chunkX, chunkY),
                chunk -> tracer.trace(cells, CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT)));
    }

    /** The same for a block. Together, a chunk's blocks have its boundary, cut at their borders. */
    public List<Chain> ofBlock(int blockX, int blockY) {
        return blocks.computeIfAbsent(
                new CellPoint(blockX, blockY),
                block -> tracer.trace(cells, CellRect.ofBlock(blockX, blockY, BLOCK_SHIFT)));
    }

    /** The chains of every chunk that a rectangle of cells touches. */
    public List<Chain> in(CellRect area) {
        int margin = pieces.margin();
        CellRect range = area.intersection(cells.roughExtent().grown(margin));
        List<CellPoint> wanted =
                range.blocks(Chunk.SHIFT).area() <= BATCH * BATCH ? chunksIn(range) : occupiedIn(range, margin);
        List<CellPoint> missing =
                wanted.stream().filter(chunk -> !chains.containsKey(chunk)).toList();
        CellGrid grid = cells;
        if (missing.size() > BATCH) {
            IntStream.range(0, Math.ceilDiv(missing.size(), BATCH))
                    .parallel()
                    .mapToObj(batch -> {
                        Tracer own = new Tracer(shapes, physics, frame, pieces);
                        return missing.subList(batch * BATCH, Math.min(missing.size(), (batch + 1) * BATCH)).stream()
                                .collect(Collectors.toMap(
                                        chunk -> chunk,
                                        chunk -> own.trace(grid, CellRect.ofBlock(chunk.x(), chunk.y(), Chunk.SHIFT))));
                    })
                    .toList()
                    .forEach(chains::putAll);
        }
        return wanted.stream()
                .flatMap(chunk -> ofChunk(chunk.x(), chunk.y()).stream())
                .toList();
    }

    /** A few cells far apart span more chunks than could be visited. */
    private List<CellPoint> occupiedIn(CellRect range, int margin) {
        Set<CellPoint> found = new LinkedHashSet<>();
        cells.forEachChunk((x, y, chunk) -> found.addAll(
                chunksIn(CellRect.ofBlock(x, y, Chunk.SHIFT).grown(margin).intersection(range))));
        return List.copyOf(found);
    }

    public List<Chain> all() {
        return in(CellRect.ALL.grown(Chunk.SIDE));
    }

    /** Costs only the chunks that have changed since it was last asked. */
    public TileCounts counts() {
        cells.forEachChange(counted, (x, y, before, after) -> {
            count(before, -1);
            count(after, 1);
        });
        counted = cells;
        SortedMap<String, Long> areas = new TreeMap<>();
        long[] blocking = new long[2];
        counts.forEach((contact, count) -> {
            if (contact.role() != CollisionRole.AREA) {
                blocking[contact.role().getValue()] += count;
            } else if (count > 0) {
                areas.put(contact.area(), count);
            }
        });
        return new TileCounts(blocking[0], blocking[1], areas);
    }

    private void count(@Nullable Chunk chunk, long sign) {
        if (chunk != null) {
            chunk.tally((cell, times) ->
                    shapes.collider(cell).ifPresent(it -> counts.merge(it.contact(), sign * times, Long::sum)));
        }
    }
}

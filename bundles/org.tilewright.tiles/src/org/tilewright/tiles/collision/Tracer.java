package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.tiles.Window;

/** Finds the boundary that runs through one chunk, or one block of it, at a time. One thread owns it. */
final class Tracer {
    private static final int CACHE_BITS = 9;

    private final Pieces pieces;
    private final CellFrame frame;
    private final GridGeometry geometry;
    private final CellFrame.Side[] sides;

    /** The cells around the chunk whose edges are found too, for the ghost vertices. */
    private final int ring;

    /** The cells around the chunk whose shapes can reach the ring. */
    private final int spill;

    private final Window window;

    /** To the neighbour across each side, and then across each side's first corner. */
    private final int[][] offsets;

    private final int[] cells;
    private final Piece[][] filled;
    private final Edges edges;
    private final int[] cachedCells = new int[1 << CACHE_BITS];
    private final Pieces.Tile[] cachedTiles = new Pieces.Tile[1 << CACHE_BITS];
    private final boolean inset;

    /** Of the square that is being traced, in cells. */
    private int span;

    Tracer(TileShapes shapes, LayerPhysics physics, CellFrame frame, Pieces pieces) {
        this.pieces = pieces;
        this.frame = frame;
        geometry = shapes.geometry();
        sides = frame.sides().toArray(CellFrame.Side[]::new);
        ring = Window.reachOf(geometry);
        spill = pieces.margin() - ring;
        window = new Window(pieces.margin());
        offsets = window.offsets(
                geometry,
                IntStream.range(0, 2 * sides.length)
                        .mapToObj(i -> i < sides.length || sides.length != 4
                                ? sides[i % sides.length].way()
                                : sides[i % 4].way().plus(sides[(i + 3) % 4].way()))
                        .toList());
        cells = new int[window.size()];
        filled = new Piece[window.size()][];
        inset = physics.inset() > 0 && sides.length == 4;
        edges = new Edges(new Matrix3x2d()
                .translation(physics.offsetX() * geometry.cellWidth(), -physics.offsetY() * geometry.cellHeight())
                .mul(frame.toGrid()));
        Arrays.fill(cachedTiles, pieces.tile(Cell.EMPTY));
    }

    private Pieces.Tile tileAt(int index) {
        int cell = cells[index];
        int hash = cell * 0x9E3779B1 >>> Integer.SIZE - CACHE_BITS;
        if (cachedCells[hash] != cell) {
            cachedCells[hash] = cell;
            cachedTiles[hash] = pieces.tile(cell);
        }
        return cachedTiles[hash];
    }

    /** @param square a chunk, or a block of one */
    List<Chain> trace(CellGrid grid, CellRect square) {
        span = square.width();
        if (!window.read(grid, square, cells)) {
            return List.of();
        }
        fill();
        edges.clear();
        for (int y = -ring; y < span + ring; y++) {
            for (int x = -ring; x < span + ring; x++) {
                for (Piece piece : filled[window.index(x, y)]) {
                    addEdges(piece, x, y);
                }
            }
        }
        return edges.chains(geometry.toLattice(new CellPoint(square.x(), square.y())));
    }

    /**
     * Chunks and blocks start on even columns and rows, so coordinates within one have the parity of the layer's own.
     */
    private void fill() {
        boolean plain = true;
        int margin = ring + spill;
        for (int y = -margin; y < span + margin; y++) {
            int end = window.index(span + margin, y);
            for (int i = window.index(-margin, y); i < end; i++) {
                Piece[] own = tileAt(i).plain;
                plain &= own != null;
                filled[i] = own == null ? Pieces.NONE : own;
            }
        }
        if (plain) {
            return;
        }
        CellRect wanted = new CellRect(0, 0, span, span).grown(ring);
        Map<Integer, List<Pieces.Part>> arrived = new HashMap<>();
        for (int y = -spill; y < span + spill; y++) {
            for (int x = -spill; x < span + spill; x++) {
                Pieces.Tile tile = tileAt(window.index(x, y));
                for (Pieces.Part part : tile.parts(tile.inset == 0 ? 0 : exposure(x, y, tile))) {
                    CellPoint to = geometry.fromLattice(
                            geometry.toLattice(new CellPoint(x, y)).plus(part.way));
                    if (wanted.contains(to.x(), to.y())) {
                        List<Pieces.Part> parts =
                                arrived.computeIfAbsent(window.index(to.x(), to.y()), key -> new ArrayList<>());
                        parts.add(part.way.equals(CellPoint.ORIGIN) ? 0 : parts.size(), part);
                    }
                }
            }
        }
        arrived.forEach((index, parts) -> filled[index] = pieces.merge(parts));
    }

    private int exposure(int x, int y, Pieces.Tile tile) {
        int[] ways = offsets[Window.parity(x, y)];
        int open = 0;
        for (int i = 0; i < sides.length; i++) {
            open |= tileAt(window.index(x, y) + ways[i]).blocks ? 0 : 1 << i;
        }
        for (int corner = 0; inset && tile.inset > 0 && corner < sides.length; corner++) {
            boolean between = (open & (1 << corner | 1 << (corner + 3) % 4)) == 0;
            open |= between && !tileAt(window.index(x, y) + ways[4 + corner]).blocks ? 1 << 4 + corner : 0;
        }
        return open;
    }

    private void addEdges(Piece piece, int x, int y) {
        int index = window.index(x, y);
        int[] ways = offsets[Window.parity(x, y)];
        boolean oneWay = piece.contact.role() == CollisionRole.ONE_WAY;
        boolean begun = piece.edges.length > 0;
        if (begun) {
            begin(piece, x, y);
            for (int i = 0; i < piece.edges.length; i += 4) {
                edges.add(piece.edges[i], piece.edges[i + 1], piece.edges[i + 2], piece.edges[i + 3]);
            }
        }
        for (int side = 0; side < sides.length; side++) {
            Piece other = oneWay && Math.abs(ways[side]) != 1 ? null : matching(filled[index + ways[side]], piece);
            if (other == null || !other.full) {
                if (!begun) {
                    begin(piece, x, y);
                    begun = true;
                }
                addExposed(
                        sides[side],
                        piece.stretches[side],
                        other == null ? null : other.stretches[frame.opposite(side)]);
            }
        }
    }

    private void begin(Piece piece, int x, int y) {
        CellPoint at = geometry.toLattice(new CellPoint(x, y));
        edges.begin(piece, at, (x | y) >= 0 && (x | y) < span, piece.contact.role() == CollisionRole.ONE_WAY ? y : 0);
    }

    private static @Nullable Piece matching(Piece[] candidates, Piece piece) {
        for (Piece other : candidates) {
            if (other.contact == piece.contact || other.contact.equals(piece.contact)) {
                return other;
            }
        }
        return null;
    }

    /** Adds the stretches of a side, less those of the neighbour's, which count from the other end. */
    private void addExposed(CellFrame.Side side, int[] own, int @Nullable [] theirs) {
        for (int i = 0; i < own.length; i += 2) {
            int from = own[i];
            for (int k = theirs == null ? 0 : theirs.length; theirs != null && k > 0; k -= 2) {
                addStretch(side, from, Math.min(own[i + 1], side.length() - theirs[k - 1]));
                from = Math.max(from, side.length() - theirs[k - 2]);
            }
            addStretch(side, from, own[i + 1]);
        }
    }

    private void addStretch(CellFrame.Side side, int from, int to) {
        if (from < to) {
            edges.add(side.x(from), side.y(from), side.x(to), side.y(to));
        }
    }
}

package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.cells.CellPoint;

/** The directed edges in and around one chunk or block, which it links into chains. It is used again for each. */
final class Edges {
    // The numbers that each edge has. Points are in a cell frame's units, from the centre of the chunk's first cell.
    private static final int FROM_X = 0;
    private static final int FROM_Y = 1;
    private static final int TO_X = 2;
    private static final int TO_Y = 3;

    /** Only edges of one row link, where that is set. */
    private static final int ROW = 4;

    /** 1 while an edge is the chunk's own and is in no chain yet. */
    private static final int OPEN = 5;

    /** The next edge whose start has the same hash. */
    private static final int SAME_HASH = 6;

    private static final int NEXT = 7;
    private static final int PREVIOUS = 8;
    private static final int STRIDE = 9;
    private static final int NONE = -1;
    private static final int HASH_BITS = 12;

    private final Matrix3x2dc toGrid;
    private final boolean mirrored;
    private final List<Piece> pieces = new ArrayList<>();
    private final int[] byStart = new int[1 << HASH_BITS];
    private int[] data = new int[STRIDE << 10];
    private int used;

    private @Nullable Piece piece;
    private int cellX;
    private int cellY;
    private boolean own;
    private int row;
    private CellPoint origin = CellPoint.ORIGIN;

    Edges(Matrix3x2dc latticeToGrid) {
        toGrid = latticeToGrid;
        Arrays.fill(byStart, NONE);
        mirrored = latticeToGrid.m00() * latticeToGrid.m11() < latticeToGrid.m01() * latticeToGrid.m10();
    }

    void clear() {
        for (int edge = 0; edge < used; edge += STRIDE) {
            byStart[hash(data[edge + FROM_X], data[edge + FROM_Y])] = NONE;
        }
        used = 0;
        pieces.clear();
    }

    /** Says what the next edges belong to. */
    void begin(Piece next, CellPoint lattice, boolean inChunk, int onlyRow) {
        piece = next;
        cellX = lattice.x() * CellFrame.UNIT;
        cellY = lattice.y() * CellFrame.UNIT;
        own = inChunk;
        row = onlyRow;
    }

    void add(int fromX, int fromY, int toX, int toY) {
        if (used == data.length) {
            data = Arrays.copyOf(data, 2 * used);
        }
        int hash = hash(cellX + fromX, cellY + fromY);
        data[used + FROM_X] = cellX + fromX;
        data[used + FROM_Y] = cellY + fromY;
        data[used + TO_X] = cellX + toX;
        data[used + TO_Y] = cellY + toY;
        data[used + ROW] = row;
        data[used + OPEN] = own ? 1 : 0;
        data[used + SAME_HASH] = byStart[hash];
        data[used + PREVIOUS] = NONE;
        byStart[hash] = used;
        pieces.add(Objects.requireNonNull(piece));
        used += STRIDE;
    }

    private static int hash(int x, int y) {
        return (int) (x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL >>> Long.SIZE - HASH_BITS);
    }

    private Piece pieceOf(int edge) {
        return pieces.get(edge / STRIDE);
    }

    /** @param first the lattice coordinates of the chunk's first cell */
    List<Chain> chains(CellPoint first) {
        origin = first;
        for (int edge = 0; edge < used; edge += STRIDE) {
            int next = successor(edge);
            data[edge + NEXT] = next;
            if (next != NONE) {
                data[next + PREVIOUS] = edge;
            }
        }
        List<Chain> chains = new ArrayList<>();
        for (int edge = 0; edge < used; edge += STRIDE) {
            int previous = data[edge + PREVIOUS];
            if (data[edge + OPEN] == 1
                    && (previous == NONE || data[previous + OPEN] == 0 || !sameSurface(previous, edge))) {
                chains.add(chainFrom(edge, false));
            }
        }
        for (int edge = 0; edge < used; edge += STRIDE) {
            if (data[edge + OPEN] == 1 && turn(data[edge + PREVIOUS], edge) != 0) {
                chains.add(chainFrom(edge, true));
            }
        }
        return List.copyOf(chains);
    }

    /** Where shapes touch at a point, the sharpest turn to the right keeps each one's outline its own. */
    private int successor(int edge) {
        int x = data[edge + TO_X];
        int y = data[edge + TO_Y];
        Contact contact = pieceOf(edge).contact;
        int best = NONE;
        for (int other = byStart[hash(x, y)]; other != NONE; other = data[other + SAME_HASH]) {
            if (data[other + FROM_X] == x
                    && data[other + FROM_Y] == y
                    && data[other + ROW] == data[edge + ROW]
                    && pieceOf(other).contact.equals(contact)
                    && (best == NONE || angle(edge, other) > angle(edge, best))) {
                best = other;
            }
        }
        return best;
    }

    private long across(int edge) {
        return data[edge + TO_X] - data[edge + FROM_X];
    }

    private long down(int edge) {
        return data[edge + TO_Y] - data[edge + FROM_Y];
    }

    /** Positive to the right. */
    private long turn(int edge, int next) {
        return across(edge) * down(next) - down(edge) * across(next);
    }

    private double angle(int edge, int next) {
        return Math.atan2(turn(edge, next), across(edge) * across(next) + down(edge) * down(next));
    }

    private boolean sameSurface(int edge, int other) {
        return pieceOf(edge).surface.equals(pieceOf(other).surface);
    }

    private Chain chainFrom(int first, boolean closed) {
        List<Vector2dc> points = new ArrayList<>();
        points.add(point(first + FROM_X));
        int last = first;
        int next = data[last + NEXT];
        data[first + OPEN] = 0;
        while (next != NONE && data[next + OPEN] == 1 && sameSurface(last, next)) {
            if (turn(last, next) != 0) {
                points.add(point(next + FROM_X));
            }
            data[next + OPEN] = 0;
            last = next;
            next = data[last + NEXT];
        }
        if (!closed) {
            points.add(point(last + TO_X));
        }
        int previous = data[first + PREVIOUS];
        Vector2dc before = previous == NONE ? points.getFirst() : point(previous + FROM_X);
        Vector2dc after = next == NONE ? points.getLast() : point(next + TO_X);
        Piece of = pieceOf(first);
        return mirrored
                ? new Chain(of.contact, of.surface, List.copyOf(points.reversed()), closed, after, before)
                : new Chain(of.contact, of.surface, List.copyOf(points), closed, before, after);
    }

    /** Every chunk works a point out from the same whole numbers, so that they agree to the last bit. */
    private Vector2dc point(int at) {
        double x = (long) origin.x() * CellFrame.UNIT + data[at];
        double y = (long) origin.y() * CellFrame.UNIT + data[at + 1];
        return new Vector2d(
                (toGrid.m00() * x + toGrid.m10() * y) / CellFrame.UNIT + toGrid.m20(),
                (toGrid.m01() * x + toGrid.m11() * y) / CellFrame.UNIT + toGrid.m21());
    }
}

package org.tilewright.editing.paint;

import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** Stops a gesture that would fill the memory. Zoomed far out, a short drag spans billions of cells. */
final class TooManyCells extends RuntimeException {
    /** The most that one gesture covers, in chunks. */
    static final int MOST_CHUNKS = 100_000;

    private static final long serialVersionUID = 1;

    TooManyCells(String message) {
        super(message);
    }

    static boolean fits(CellRect area) {
        return area.blocks(Chunk.SHIFT).area() <= MOST_CHUNKS;
    }

    static void check(long chunks) {
        if (chunks > MOST_CHUNKS) {
            throw new TooManyCells("That would cover over 100 million cells, which is the limit for one stroke.");
        }
    }
}

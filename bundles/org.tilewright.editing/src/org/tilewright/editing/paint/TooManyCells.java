package org.tilewright.editing.paint;

import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** Stops a gesture that would fill the memory. Zoomed far out, a short drag spans billions of cells. */
final class TooManyCells extends RuntimeException {
    /** The most that one gesture covers, in chunks. */
    static final int MOST_CHUNKS = 100_000;

    private static final long MOST_ONE_BY_ONE = 20_000_000;
    private static final long serialVersionUID = 1;

    TooManyCells(String message) {
        super(message);
    }

    static boolean fits(CellRect area) {
        return area.blocks(Chunk.SHIFT).area() <= MOST_CHUNKS;
    }

    /** For work that takes each cell by itself. */
    static void checkOneByOne(CellSet cells) {
        if (cells.size() > MOST_ONE_BY_ONE) {
            throw new TooManyCells(
                    "That is over 20 million cells, which is the limit for patterns, and for copying, moving "
                            + "and turning.");
        }
    }

    static void check(long chunks) {
        if (chunks > MOST_CHUNKS) {
            throw new TooManyCells("That would cover over 100 million cells, which is the limit for one stroke.");
        }
    }
}

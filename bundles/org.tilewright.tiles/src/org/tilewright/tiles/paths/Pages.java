package org.tilewright.tiles.paths;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Chunk;

/** Something for each chunk that a search visits, made when it is first asked for. */
final class Pages<T> {
    private static final int MASK = 31;

    private final Maker<T> maker;
    private final Map<CellPoint, Entry<T>> all = new HashMap<>();

    /** By the low bits of a chunk's place. */
    @SuppressWarnings("unchecked")
    private final @Nullable Entry<T>[] recent = (@Nullable Entry<T>[]) new @Nullable Entry<?>[(MASK + 1) * (MASK + 1)];

    /** Makes one page. */
    interface Maker<T> {
        T make(int chunkX, int chunkY);
    }

    private record Entry<T>(int x, int y, T page) {}

    Pages(Maker<T> maker) {
        this.maker = maker;
    }

    /** The page that holds a cell. */
    T around(int x, int y) {
        int chunkX = x >> Chunk.SHIFT;
        int chunkY = y >> Chunk.SHIFT;
        int slot = (chunkY & MASK) * (MASK + 1) + (chunkX & MASK);
        Entry<T> entry = recent[slot];
        if (entry == null || entry.x != chunkX || entry.y != chunkY) {
            entry = all.computeIfAbsent(
                    new CellPoint(chunkX, chunkY), at -> new Entry<>(chunkX, chunkY, maker.make(chunkX, chunkY)));
            recent[slot] = entry;
            if (all.size() > Pathfinder.MAX_CELLS / Chunk.AREA) {
                throw new IllegalArgumentException("the search is limited to " + Pathfinder.MAX_CELLS + " cells");
            }
        }
        return entry.page;
    }
}

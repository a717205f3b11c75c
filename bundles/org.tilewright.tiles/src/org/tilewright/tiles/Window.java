package org.tilewright.tiles;

import java.util.Arrays;
import java.util.List;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;

/** One chunk with a margin, as a square array in rows, so that every cell of the chunk has its neighbours at hand. */
public final class Window {
    private final int margin;
    private final int side;
    private final int[] chunkCells = new int[Chunk.AREA];

    public Window(int margin) {
        this.margin = margin;
        side = Chunk.SIDE + 2 * margin;
    }

    /** How many columns or rows a cell's neighbours can be from it, those across its corners included. */
    public static int reachOf(GridGeometry geometry) {
        return geometry.isOwnLattice() ? 1 : 2;
    }

    /** Tells apart the cells whose neighbours lie differently on a staggered grid: 0 to 3. */
    public static int parity(int x, int y) {
        return x & 1 | (y & 1) << 1;
    }

    public int size() {
        return side * side;
    }

    /** The index of a cell, counted from the chunk's top-left one. */
    public int index(int x, int y) {
        return (y + margin) * side + x + margin;
    }

    /** For each {@link #parity}, what to add to a cell's index to go each of some ways in the lattice. */
    public int[][] offsets(GridGeometry geometry, List<CellPoint> ways) {
        int[][] offsets = new int[4][];
        Arrays.setAll(offsets, parity -> {
            CellPoint from = new CellPoint(parity & 1, parity >> 1);
            return ways.stream()
                    .map(way -> geometry.fromLattice(geometry.toLattice(from).plus(way))
                            .minus(from))
                    .mapToInt(way -> way.y() * side + way.x())
                    .toArray();
        });
        return offsets;
    }

    /** Reads a chunk and its margin. Says false if there are no chunks at all, so that it is all 0. */
    public boolean read(CellGrid grid, int chunkX, int chunkY, int[] into) {
        return read(grid, CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT), into);
    }

    /** The same for a part of a chunk, which takes the place of the chunk's top-left cell. */
    public boolean read(CellGrid grid, CellRect area, int[] into) {
        Arrays.fill(into, 0, index(0, area.height() + margin) - margin, 0);
        CellRect chunks = area.grown(margin).blocks(Chunk.SHIFT);
        boolean any = false;
        for (int y = chunks.y(); y < chunks.bottom(); y++) {
            for (int x = chunks.x(); x < chunks.right(); x++) {
                Chunk chunk = grid.chunk(x, y);
                if (chunk != null) {
                    any = true;
                    CellRect part = area.grown(margin).intersection(CellRect.ofBlock(x, y, Chunk.SHIFT));
                    copy(chunk, part, index(part.x() - area.x(), part.y() - area.y()), into);
                }
            }
        }
        return any;
    }

    private void copy(Chunk chunk, CellRect part, int first, int[] into) {
        boolean whole = part.area() == Chunk.AREA;
        if (whole) {
            chunk.read(chunkCells);
        }
        for (int y = 0; y < part.height(); y++) {
            if (whole) {
                System.arraycopy(chunkCells, y << Chunk.SHIFT, into, first + y * side, Chunk.SIDE);
            }
            for (int x = 0; !whole && x < part.width(); x++) {
                into[first + y * side + x] = chunk.get(part.x() + x, part.y() + y);
            }
        }
    }
}

package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.cells.Chunk;

/**
 * Writes rows of cells to an editor, a band of chunks at a time. For a large layer, other cores pack and compress the
 * bands while the next are read; chunks keep their compressed form, so saving them then costs little.
 */
final class Bands {
    private static final int LARGE = 1 << 16;

    /** With more than this waiting, the reader packs a band itself, which keeps the memory down. */
    private static final int MOST_WAITING = 4;

    private final CellEditor cells;
    private final CellRect area;
    private final boolean shared;
    private final List<ForkJoinTask<CellGrid>> tasks = new ArrayList<>();
    private List<int[]> rows = new ArrayList<>();
    private int top;

    /** @param alone whether no other area of the layer shares chunks with this one */
    Bands(CellEditor cells, CellRect area, boolean alone) {
        this.cells = cells;
        this.area = area;
        shared = alone && area.area() >= LARGE;
        top = area.y();
    }

    /** Takes the next row over, and says whether that ended a band. */
    boolean add(int[] row) {
        rows.add(row);
        int next = top + rows.size();
        if (next % Chunk.SIDE != 0 && next != area.bottom()) {
            return false;
        }
        List<int[]> band = rows;
        int from = top;
        rows = new ArrayList<>();
        top = next;
        if (!shared) {
            for (int i = 0; i < band.size(); i++) {
                cells.setRow(area.x(), from + i, band.get(i), area.width());
            }
            cells.pack();
            return true;
        }
        ForkJoinTask<CellGrid> task = ForkJoinTask.adapt(() -> {
            CellGrid grid = chunksOf(from, band);
            CellText.compress(grid);
            return grid;
        });
        if (tasks.stream().filter(each -> !each.isDone()).count() < MOST_WAITING) {
            task.fork();
        } else {
            task.invoke();
        }
        tasks.add(task);
        return true;
    }

    private CellGrid chunksOf(int from, List<int[]> band) {
        CellEditor made = CellGrid.EMPTY.edit();
        CellRect whole = new CellRect(area.x(), from, area.width(), band.size());
        int[] values = new int[Chunk.AREA];
        whole.blocks(Chunk.SHIFT).forEach((x, y) -> {
            CellRect part = whole.intersection(CellRect.ofBlock(x, y, Chunk.SHIFT));
            if (part.area() < Chunk.AREA) {
                Arrays.fill(values, 0);
            }
            for (int i = 0; i < band.size(); i++) {
                System.arraycopy(
                        band.get(i), part.x() - area.x(), values, Chunk.indexOf(part.x(), from + i), part.width());
            }
            made.put(x, y, Chunk.of(values));
        });
        return made.toGrid();
    }

    void finish() {
        tasks.reversed().forEach(task -> task.join().forEachChunk(cells::put));
    }
}

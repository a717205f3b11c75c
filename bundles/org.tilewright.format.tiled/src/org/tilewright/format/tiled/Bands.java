package org.tilewright.format.tiled;

import java.util.ArrayList;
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
            write(cells, from, band).pack();
            return true;
        }
        ForkJoinTask<CellGrid> task = ForkJoinTask.adapt(() -> {
            CellGrid grid = write(CellGrid.EMPTY.edit(), from, band).toGrid();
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

    private CellEditor write(CellEditor into, int from, List<int[]> band) {
        for (int i = 0; i < band.size(); i++) {
            into.setRow(area.x(), from + i, band.get(i), area.width());
        }
        return into;
    }

    void finish() {
        tasks.reversed().forEach(task -> task.join().forEachChunk(cells::put));
    }
}

package org.tilewright.editing.paint;

import java.util.Arrays;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** Changes a layer's bounds. No tile ever moves: cells keep their coordinates. */
public final class LayerBounds {
    private LayerBounds() {}

    /** New bounds of a size, with some of the new columns and rows on the left and top. */
    public static CellRect resized(CellRect old, int columns, int rows, int addLeft, int addTop) {
        return new CellRect(old.x() - addLeft, old.y() - addTop, columns, rows).intersection(CellRect.ALL);
    }

    /** Sets the bounds, and erases what then lies outside them. */
    public static void apply(Tilemap layer, CellRect bounds) {
        CellEditor cells = layer.getCells().edit();
        layer.getCells().forEachChunk((x, y, chunk) -> {
            CellRect area = CellRect.ofBlock(x, y, Chunk.SHIFT);
            if (!bounds.contains(area)) {
                int[] values = new int[Chunk.AREA];
                chunk.read(values);
                Arrays.setAll(
                        values,
                        i -> bounds.contains(area.x() + i % Chunk.SIDE, area.y() + i / Chunk.SIDE)
                                ? values[i]
                                : Cell.EMPTY);
                cells.put(x, y, Chunk.of(values));
            }
        });
        layer.setCells(cells.toGrid());
        layer.setBounds(bounds);
    }

    /** Shrinks the bounds to the cells that hold a tile. An empty layer keeps its own. */
    public static void fitToTiles(Tilemap layer) {
        if (!layer.getCells().isEmpty()) {
            layer.setBounds(layer.getCells().extent());
        }
    }
}

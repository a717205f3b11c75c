package org.tilewright.editing.paint;

import java.util.Arrays;
import org.tilewright.assets.Assets;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.tiles.terrain.LayerEditor;

/** Changes a layer's bounds. No tile ever moves: cells keep their coordinates. Call these inside an edit. */
public final class LayerBounds {
    private LayerBounds() {}

    /** New bounds of a size, with some of the new columns and rows on the left and top. */
    public static CellRect resized(CellRect old, int columns, int rows, int addLeft, int addTop) {
        return new CellRect(old.x() - addLeft, old.y() - addTop, columns, rows).intersection(CellRect.ALL);
    }

    /** Sets the bounds, and erases what then lies outside them. */
    public static void apply(Tilemap layer, CellRect bounds) {
        layer.setCells(within(layer.getCells(), bounds));
        layer.setPainted(within(layer.getPainted(), bounds));
        layer.setBounds(bounds);
    }

    /** The same, with terrains retiled along each border that moves. */
    public static void apply(Tilemap layer, CellRect bounds, Assets assets) {
        layer.setCells(within(layer.getCells(), bounds));
        layer.setPainted(within(layer.getPainted(), bounds));
        LayerEditor editor = assets.editor(layer);
        editor.setBounds(bounds, true);
        editor.content().applyTo(layer);
    }

    private static CellGrid within(CellGrid grid, CellRect bounds) {
        CellEditor cells = grid.edit();
        grid.forEachChunk((x, y, chunk) -> {
            CellRect area = CellRect.ofBlock(x, y, Chunk.SHIFT);
            if (!bounds.contains(area)) {
                int[] values = new int[Chunk.AREA];
                chunk.read(values);
                Arrays.setAll(
                        values,
                        i -> bounds.contains(area.x() + i % Chunk.SIDE, area.y() + i / Chunk.SIDE)
                                ? values[i]
                                : Cell.EMPTY);
                cells.put(x, y, Chunk.of(values, chunk.extras()));
            }
        });
        return cells.toGrid();
    }

    /** Shrinks the bounds to the cells that hold a tile. An empty layer keeps its own. */
    public static void fitToTiles(Tilemap layer) {
        if (!layer.getCells().isEmpty()) {
            layer.setBounds(layer.getCells().extent());
        }
    }

    /** The same, with terrains retiled along each border that moves. */
    public static void fitToTiles(Tilemap layer, Assets assets) {
        if (!layer.getCells().isEmpty()) {
            apply(layer, layer.getCells().extent(), assets);
        }
    }
}

package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix3x2dc;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.tiles.TileQuads;

/** Draws the cells and pictures under one Y-sorted node together, the lowest in the world last. */
final class SortedGroup {
    private final QuadBatch batch;
    private final List<Item> items = new ArrayList<>();

    private sealed interface Item {
        double worldY();
    }

    private record Source(LayerView layer, TileQuads quads, double scale) {}

    private record CellItem(double worldY, Source source, int x, int y, int cell) implements Item {}

    private record OtherItem(double worldY, Runnable draw) implements Item {}

    SortedGroup(QuadBatch batch) {
        this.batch = batch;
    }

    /** A cell is sorted at its centre, moved down by its tile's sort offset. */
    void addCells(LayerView layer, TileQuads quads) {
        Source source = new Source(layer, quads, layer.view().pixelsPerUnit());
        GridGeometry geometry = layer.art().geometry();
        Matrix3x2dc toWorld = layer.space().gridToWorld();
        CellRect range = layer.art()
                .cellsReaching(layer.view().visible())
                .intersection(layer.cells().roughExtent());
        geometry.inDrawOrder(range, (x, y) -> {
            int cell = layer.cells().get(x, y);
            if (cell != Cell.EMPTY) {
                int row = y + layer.art().sortOffset(cell);
                double gridX = geometry.left(x, row) + geometry.cellWidth() / 2.0;
                double gridY = geometry.top(x, row) + geometry.cellHeight() / 2.0;
                items.add(new CellItem(
                        toWorld.m01() * gridX + toWorld.m11() * gridY + toWorld.m21(), source, x, y, cell));
            }
        });
    }

    void add(double worldY, Runnable draw) {
        items.add(new OtherItem(worldY, draw));
    }

    void draw() {
        items.sort(Comparator.comparingDouble(item -> -item.worldY()));
        Source current = null;
        for (Item item : items) {
            if (item instanceof CellItem cell) {
                if (cell.source() != current) {
                    current = cell.source();
                    current.layer().use(batch, current.scale());
                }
                cell.source().quads().draw(cell.source().layer().cells(), cell.x(), cell.y(), cell.cell());
            } else {
                current = null;
                ((OtherItem) item).draw().run();
            }
        }
    }
}

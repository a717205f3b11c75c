package org.tilewright.render;

import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.TileArt;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;

/** Measures what a scene shows, in the world. */
public final class SceneBounds {
    private SceneBounds() {}

    /** The box around a subtree's visible layers: their bounds, and any art that overhangs them. */
    public static Box of(Node root, Assets assets) {
        Box box = Box.NONE;
        for (Placement placed : Placement.backToFront(root)) {
            for (Component component : placed.node().getComponents()) {
                if (component instanceof Tilemap layer && placed.shown()) {
                    LayerArt art = assets.art(layer, SheetRef.slotsOf(layer));
                    Box inGrid = art.geometry().boxAround(layer.getBounds()).union(artOf(layer.getCells(), art));
                    box = box.union(inGrid.transformed(LayerSpace.of(layer, art.geometry(), placed.toWorld())
                            .gridToWorld()));
                }
            }
        }
        return box;
    }

    private static Box artOf(CellGrid cells, LayerArt art) {
        GridGeometry geometry = art.geometry();
        CellRect extent = cells.extent();
        if (art.fitsCells()) {
            return geometry.boxAround(extent);
        }
        Box[] box = {geometry.boxAround(extent)};
        int[] values = new int[Chunk.AREA];
        cells.forEachChunk((chunkX, chunkY, chunk) -> {
            CellRect area = CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT);
            if (!box[0].union(art.areaReachedBy(area)).equals(box[0])) {
                chunk.read(values);
                geometry.inDrawOrder(area, (x, y) -> {
                    TileArt tile = art.tile(values[Chunk.indexOf(x, y)]);
                    if (tile != null) {
                        box[0] = box[0].union(tile.box().moved(geometry.left(x, y), geometry.top(x, y)));
                    }
                });
            }
        });
        return box[0];
    }
}

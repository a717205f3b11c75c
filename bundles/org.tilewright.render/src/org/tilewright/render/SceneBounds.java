package org.tilewright.render;

import org.joml.Matrix3x2d;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.NodeShapes;
import org.tilewright.assets.TileArt;
import org.tilewright.assets.Visual;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;

/** Measures what a scene shows, in the world. */
public final class SceneBounds {
    private SceneBounds() {}

    /** The box around all the art that a subtree shows, and its layers' bounds. */
    public static Box of(Node root, Assets assets) {
        return of(root, assets, DrawOptions.PLAIN);
    }

    /** The box around the bounds of a subtree's visible layers, and the areas that its scenes give repeating images. */
    static Box ofLayers(Node root, Assets assets) {
        Box box = Box.NONE;
        for (Placement placed : Placement.inTreeOrder(root)) {
            Node node = placed.node();
            if (placed.shown() && Nodes.component(node, Tilemap.class).isPresent()) {
                box = box.union(NodeShapes.box(node, assets).transformed(placed.toWorld()));
            }
            if (placed.shown()
                    && node.eContainer() instanceof Scene scene
                    && !scene.getRepeatArea().isEmpty()) {
                CellRect area = scene.getRepeatArea();
                double unit = 1 / scene.getPixelsPerUnit();
                box = box.union(new Box(area.x(), area.y(), area.right(), area.bottom())
                        .transformed(new Matrix3x2d(placed.toWorld()).scale(unit, -unit)));
            }
        }
        return box;
    }

    /** The same as {@link #of(Node, Assets)}, for what some options leave in. */
    public static Box of(Node root, Assets assets, DrawOptions options) {
        Box box = Box.NONE;
        Painters painters = new Painters(assets);
        for (Placement placed : Placement.inTreeOrder(root)) {
            for (Component component : placed.node().getComponents()) {
                if (!placed.shown() || options.opacity().applyAsDouble(component) == 0) {
                    continue;
                }
                Box picture = assets.visuals()
                        .of(component, options.time())
                        .map(Visual::box)
                        .orElse(Box.NONE)
                        .union(painters.bounds(component))
                        .transformed(placed.toWorld());
                Box repeats = options.repeatArea();
                if (component instanceof RepeatingImage image && !repeats.isEmpty()) {
                    picture = new Box(
                            (image.isRepeatX() ? repeats : picture).minX(),
                            (image.isRepeatY() ? repeats : picture).minY(),
                            (image.isRepeatX() ? repeats : picture).maxX(),
                            (image.isRepeatY() ? repeats : picture).maxY());
                }
                box = box.union(picture);
                if (component instanceof Tilemap layer) {
                    LayerArt art =
                            assets.art(layer, SheetRef.slotsOf(layer)).forDrawing(layer.getCells(), options.overlays());
                    Box inGrid = art.geometry()
                            .boxAround(layer.getBounds())
                            .union(artOf(layer.getCells(), art, options.time()));
                    box = box.union(inGrid.transformed(LayerSpace.of(layer, art.geometry(), placed.toWorld())
                            .gridToWorld()));
                }
            }
        }
        return box;
    }

    private static Box artOf(CellGrid cells, LayerArt art, double time) {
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
                    TileArt tile = art.tile(art.frameAt(values[Chunk.indexOf(x, y)], time));
                    CellExtras extras = chunk.extras().getOrDefault(Chunk.indexOf(x, y), CellExtras.NONE);
                    if (tile != null) {
                        box[0] = box[0].union(tile.box()
                                .moved(geometry.left(x, y) + extras.offsetX(), geometry.top(x, y) + extras.offsetY()));
                    }
                });
            }
        });
        return box[0];
    }
}

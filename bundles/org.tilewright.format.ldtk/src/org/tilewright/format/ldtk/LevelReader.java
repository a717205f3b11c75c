package org.tilewright.format.ldtk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.values.ProblemException;

/** Reads one level as a scene. */
final class LevelReader {
    private static final int MAX_SIDE = 65536;

    private final LdtkProject project;
    private final Json level;
    private final Origin origin;
    private final ImportedNodes nodes;
    private final Fields fields;

    LevelReader(LdtkProject project, Json level) throws ProblemException {
        this.project = project;
        this.level = level;
        origin = project.originOf(level);
        nodes = new ImportedNodes(origin, level.get("identifier").text(), project.pixelsPerUnit());
        fields = new Fields(project, origin);
    }

    void read() throws ProblemException {
        LdtkProject.color(level.get("__bgColor")).ifPresent(nodes.scene()::setBackground);
        nodes.root().getProperties().addAll(fields.of(level));
        if (!level.get("bgRelPath").isNull()) {
            new Background(project, level).addTo(nodes);
        }
        for (Json layer : level.get("layerInstances").items().reversed()) {
            Json def = project.layer(layer.get("layerDefUid"));
            Node node = nodes.add(
                    nodes.root(),
                    "layer " + def.get("uid").text(),
                    layer.get("__identifier").text());
            nodes.stack(node);
            nodes.move(
                    node,
                    LdtkProject.pixels(layer.get("__pxTotalOffsetX")),
                    LdtkProject.pixels(layer.get("__pxTotalOffsetY")));
            node.setVisible(layer.get("visible").flag(true));
            node.setOpacity(layer.get("__opacity").number(0, 1, 1));
            node.setParallaxX(1 - def.get("parallaxFactorX").number(-99, 99, 0));
            node.setParallaxY(1 - def.get("parallaxFactorY").number(-99, 99, 0));
            node.setScaleByParallax(
                    node.getParallaxX() != 1 && def.get("parallaxScaling").flag(true));
            if (node.getParallaxX() != 1 || node.getParallaxY() != 1) {
                nodes.scene().setParallaxOriginX(nodes.units(LdtkProject.pixels(level.get("pxWid")) / 2));
                nodes.scene().setParallaxOriginY(nodes.units(-LdtkProject.pixels(level.get("pxHei")) / 2));
            }
            if (layer.get("__type").text().equals("Entities")) {
                for (Json entity : layer.get("entityInstances").items()) {
                    new EntityReader(project, nodes, entity).addTo(node, fields);
                }
            } else {
                addCells(layer, def, node);
            }
        }
        project.resolver().add(origin, nodes.root().getName(), nodes.scene());
    }

    /**
     * A layer that needs several of ours is a group. Its values come first, so that scripts find those under its name.
     */
    private void addCells(Json layer, Json def, Node node) throws ProblemException {
        int side = LdtkProject.side(layer.get("__gridSize"));
        CellRect bounds = new CellRect(
                0,
                0,
                layer.get("__cWid").whole(0, MAX_SIDE),
                layer.get("__cHei").whole(0, MAX_SIDE));
        boolean hasValues = layer.get("__type").text().equals("IntGrid");
        Optional<LdtkTileset> tileset = project.tileset(layer.get("__tilesetDefUid")
                .or(layer.get("overrideTilesetUid"))
                .or(def.get("tilesetDefUid"))
                .or(def.get("autoTilesetDefUid")));
        List<Tilemap> parts = new ArrayList<>();
        if (hasValues) {
            LayerContent values = new LayerContent(List.of(project.values(def)), IntGrids.cells(layer, bounds), bounds);
            parts.add(project.tilemap(values, side, LdtkProject.side(def.get("gridSize"))));
        }
        if (tileset.isPresent()) {
            for (CellGrid cells : tiles(layer, def, tileset.get(), side)) {
                parts.add(project.tilemap(
                        new LayerContent(List.of(tileset.get().ref()), cells, bounds.union(cells.extent())),
                        side,
                        tileset.get().side()));
            }
        } else if (!hasValues) {
            parts.add(project.tilemap(new LayerContent(List.of(), CellGrid.EMPTY, bounds), side, 0));
        }
        parts.forEach(part -> part.setCollidable(node.isVisible()));
        if (parts.size() == 1) {
            node.getComponents().add(parts.getFirst());
            return;
        }
        for (int i = 0; i < parts.size(); i++) {
            int number = hasValues ? i : i + 1;
            Node child = nodes.add(
                    node, node.getId() + " " + number, number == 0 ? "Values" : node.getName() + " " + number);
            child.setOpacity(number == 0 ? 0 : 1);
            child.getComponents().add(parts.get(i));
        }
    }

    private static List<CellGrid> tiles(Json layer, Json def, LdtkTileset tileset, int side) throws ProblemException {
        TileStack stack = new TileStack(side, tileset.side());
        boolean byHand = layer.get("__type").text().equals("Tiles");
        // A tile of another size than its cell is placed by the layer's pivot, and mirrored about the cell's middle.
        double pivotX = byHand ? def.get("tilePivotX").number(0, 1, 0) : 0;
        double pivotY = byHand ? def.get("tilePivotY").number(0, 1, 0) : 0;
        int spare = side - tileset.side();
        for (Json tile : layer.get(byHand ? "gridTiles" : "autoLayerTiles").items()) {
            int flips = tile.get("f").whole(0, 3, 0);
            Orientation orientation = Orientation.ofFlips((flips & 1) != 0, (flips & 2) != 0, false);
            double left = tile.get("px").item(0).number(-LdtkProject.FARTHEST, LdtkProject.FARTHEST)
                    + spare * ((flips & 1) == 0 ? pivotX : 1 - pivotX);
            double top = tile.get("px").item(1).number(-LdtkProject.FARTHEST, LdtkProject.FARTHEST)
                    + spare * ((flips & 2) == 0 ? pivotY : 1 - pivotY);
            try {
                stack.add(
                        (int) Math.round(left),
                        (int) Math.round(top),
                        Cell.oriented(Cell.of(1, tileset.addressOf(tile)), orientation),
                        tile.get("a").number(0, 1, 1));
            } catch (IllegalArgumentException e) {
                throw tile.problem(String.valueOf(e.getMessage()));
            }
        }
        return stack.layers();
    }
}

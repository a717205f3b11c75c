package org.tilewright.format.ldtk;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** Reads one entity as a node at its centre. */
final class EntityReader {
    private static final int MAX_SIDE = ImportedSheets.MAX_TILE_SIDE;

    private final LdtkProject project;
    private final ImportedNodes nodes;
    private final Json entity;
    private final Json def;
    private final Vector2d size;

    /** From the top-left corner, as shares of the size. */
    private final Vector2d pivot;

    EntityReader(LdtkProject project, ImportedNodes nodes, Json entity) throws ProblemException {
        this.project = project;
        this.nodes = nodes;
        this.entity = entity;
        def = project.entity(entity.get("defUid"));
        size = new Vector2d(
                entity.get("width").or(def.get("width")).number(0, LdtkProject.FARTHEST),
                entity.get("height").or(def.get("height")).number(0, LdtkProject.FARTHEST));
        pivot = new Vector2d(
                entity.get("__pivot").item(0).or(def.get("pivotX")).number(-100, 100, 0),
                entity.get("__pivot").item(1).or(def.get("pivotY")).number(-100, 100, 0));
    }

    static String key(String iid) {
        return "entity " + iid;
    }

    void addTo(Node layer, Fields fields) throws ProblemException {
        String name = entity.get("__identifier").text();
        // Before LDtk 1.0, entities have no ids.
        Node node = nodes.add(layer, key(entity.get("iid").text(name)), name);
        Json at = entity.get("px");
        nodes.move(
                node,
                LdtkProject.pixels(at.item(0)) + (0.5 - pivot.x) * size.x,
                LdtkProject.pixels(at.item(1)) + (0.5 - pivot.y) * size.y);
        ImportedNodes.tag(node.getTags(), layer.getName());
        ImportedNodes.tag(node.getTags(), name);
        for (Json tag : entity.get("__tags").or(def.get("tags")).items()) {
            ImportedNodes.tag(node.getTags(), tag.text());
        }
        node.getProperties().addAll(fields.of(entity));
        nodes.mark(
                node,
                def.get("renderMode").text("").equals("Ellipse") ? MarkerShape.ELLIPSE : MarkerShape.RECTANGLE,
                size.x,
                size.y);
        Optional<AssetPath> prefab = project.resolver().prefab(name);
        prefab.ifPresent(scene -> ImportedNodes.showScene(node, scene));
        Json tile = entity.get("__tile");
        Optional<LdtkTileset> tileset = prefab.isPresent() ? Optional.empty() : project.tileset(tile.get("tilesetUid"));
        if (tileset.isPresent()) {
            Json old = tile.get("srcRect");
            addPicture(
                    node,
                    tileset.get(),
                    new CellRect(
                            tile.get("x").or(old.item(0)).whole(0, ImageFiles.MAX_SIDE),
                                    tile.get("y").or(old.item(1)).whole(0, ImageFiles.MAX_SIDE),
                            LdtkProject.side(tile.get("w").or(old.item(2))),
                                    LdtkProject.side(tile.get("h").or(old.item(3)))));
        }
    }

    private void addPicture(Node node, LdtkTileset tileset, CellRect area) throws ProblemException {
        String mode = def.get("tileRenderMode").text("FitInside");
        Vector2d fit = new Vector2d(size).div(area.width(), area.height());
        boolean composed = Set.of("Repeat", "NineSlice").contains(mode)
                && !fit.equals(1, 1)
                && tileset.image().width() > 0;
        if (composed && (Math.max(size.x, size.y) > MAX_SIDE || Math.min(size.x, size.y) < 1)) {
            project.omit(
                    entity,
                    "repeated and nine-slice pictures over " + MAX_SIDE + " pixels on a side, which are stretched");
            composed = false;
            mode = "Stretch";
        }
        Vector2d scale = switch (mode) {
            case "Stretch" -> fit;
            case "FitInside" -> new Vector2d(Math.min(fit.x, fit.y));
            case "Cover" -> new Vector2d(Math.max(fit.x, fit.y));
            default -> new Vector2d(1);
        };
        CellRect shown = composed
                ? new CellRect(0, 0, (int) size.x, (int) size.y)
                : mode.equals("Cover") || mode.endsWith("Cropped") || mode.equals("Crop") ? cropped(area, scale) : area;
        Vector2d offset =
                new Vector2d(shown.width(), shown.height()).mul(scale).sub(size).mul(new Vector2d(0.5).sub(pivot));
        double opacity = def.get("tileOpacity").number(0, 1, 1);
        // The entity's own node keeps its true size and place, so a picture that differs gets a node under it.
        Node holder = node;
        if (!scale.equals(1, 1) || offset.length() > 0 || opacity < 1) {
            holder = nodes.add(node, "picture " + node.getId(), "Picture");
            nodes.move(holder, offset.x, offset.y);
            holder.setScaleX(scale.x);
            holder.setScaleY(scale.y);
            holder.setOpacity(opacity);
        }
        if (composed) {
            compose(holder, tileset, area, mode.equals("NineSlice"));
        } else {
            tileset.show(holder, shown);
        }
    }

    /** The part of a picture that lies within the entity, around the pivot. */
    private CellRect cropped(CellRect area, Vector2d scale) {
        int width = Math.clamp(Math.round(size.x / scale.x), 1, area.width());
        int height = Math.clamp(Math.round(size.y / scale.y), 1, area.height());
        return new CellRect(
                area.x() + (int) ((area.width() - width) * Math.clamp(pivot.x, 0, 1)),
                area.y() + (int) ((area.height() - height) * Math.clamp(pivot.y, 0, 1)),
                width,
                height);
    }

    /** Makes an image of the entity's size, by repeating the picture, or all of it but its borders. */
    private void compose(Node holder, LdtkTileset tileset, CellRect area, boolean bordered) throws ProblemException {
        int[] borders = new int[4];
        for (int i = 0; bordered && i < borders.length; i++) {
            borders[i] = def.get("nineSliceBorders").item(i).whole(0, MAX_SIDE, 0);
        }
        int width = (int) size.x;
        int height = (int) size.y;
        Origin origin = new Origin(
                project.file(),
                tileset.origin().part() + " " + area + " " + width + " " + height + " " + Arrays.toString(borders));
        Pixels source = tileset.image().pixels();
        AssetPath path =
                project.composed(origin, entity.get("__identifier").text() + " " + width + "x" + height, entity, () -> {
                    int[] argb = new int[width * height];
                    Arrays.setAll(
                            argb,
                            i -> source.at(
                                    area.x() + along(i % width, width, area.width(), borders[3], borders[1]),
                                    area.y() + along(i / width, height, area.height(), borders[0], borders[2])));
                    return new Pixels(width, height, argb);
                });
        holder.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        holder.getMaterial().setTexture(path);
        holder.getMaterial().setColumns(1);
        holder.getMaterial().setRows(1);
        holder.getComponents().add(ModelFactory.eINSTANCE.createSprite());
    }

    private static int along(int at, int length, int sourceLength, int before, int after) {
        return at < before
                ? at
                : at >= length - after
                        ? sourceLength - (length - at)
                        : before + (at - before) % Math.max(1, sourceLength - before - after);
    }
}

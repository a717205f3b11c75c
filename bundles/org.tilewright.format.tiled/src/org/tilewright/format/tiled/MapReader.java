package org.tilewright.format.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.SubMonitor;
import org.joml.Vector2d;
import org.tilewright.assets.Pixels;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Reads one map as a scene: its layers and groups as nodes. */
final class MapReader {
    private final TiledFiles files;
    private final XmlElement map;
    private final MapSpace space;
    private final ImportedNodes nodes;
    private final TiledProperties properties;
    private final LayerCells cells;
    private final ObjectReader objects;

    /** Around the offsets of the tile and image layers, and no offset. */
    private Box offsets = new Box(0, 0, 0, 0);

    private boolean repeats;

    MapReader(TiledFiles files, TiledClasses classes, TilesetReader tilesets, XmlElement map, SubMonitor progress)
            throws ProblemException {
        this.files = files;
        this.map = map;
        space = MapSpace.read(map);
        nodes = new ImportedNodes(
                Origin.of(map.file()), FileNames.stem(map.file()), space.grid().getCellWidth());
        properties = new TiledProperties(files, classes, id -> new NodeRef(nodes.id("object " + id)));
        TileTable tiles = tilesets.table(map, space);
        cells = new LayerCells(files, space.grid(), tiles, progress);
        objects = new ObjectReader(files, nodes, space, properties, new ObjectTemplates(files, tilesets, space, tiles));
    }

    MapSpace space() {
        return space;
    }

    /** Adds the scene to the import. */
    AssetPath read() throws ProblemException {
        Attributes.color(map, "backgroundcolor").ifPresent(nodes.scene()::setBackground);
        ImportedNodes.tag(nodes.root().getTags(), TiledProperties.classOf(map));
        nodes.root().getProperties().addAll(properties.of(map));
        nodes.scene()
                .setParallaxOriginX(nodes.units(space.screenOrigin().x() + Attributes.pixels(map, "parallaxoriginx")));
        nodes.scene()
                .setParallaxOriginY(nodes.units(-space.screenOrigin().y() - Attributes.pixels(map, "parallaxoriginy")));
        readChildren(map, nodes.root());
        if (repeats) {
            nodes.scene().setRepeatArea(pictureArea());
        }
        return files.resolver().add(Origin.of(map.file()), nodes.root().getName(), nodes.scene());
    }

    /** What Tiled draws as a picture of the map: its cells, grown by how far its layers are offset. */
    private CellRect pictureArea() throws ProblemException {
        CellRect area = Attributes.flag(map, "infinite", false)
                ? Nodes.layers(nodes.root()).stream().map(Tilemap::getBounds).reduce(CellRect.NONE, CellRect::union)
                : new CellRect(
                        0,
                        0,
                        map.whole("width", 0, LayerCells.MAX_SIDE, 0),
                        map.whole("height", 0, LayerCells.MAX_SIDE, 0));
        Box box = GridGeometry.of(space.grid()).boxAround(area);
        return box.isEmpty()
                ? CellRect.NONE
                : CellRect.spanning(
                                CellPoint.floor(box.minX() + offsets.minX(), box.minY() + offsets.minY()),
                                CellPoint.floor(
                                        Math.ceil(box.maxX() + offsets.maxX()) - 1,
                                        Math.ceil(box.maxY() + offsets.maxY()) - 1))
                        .intersection(CellRect.ALL);
    }

    private void readChildren(XmlElement parent, Node into) throws ProblemException {
        for (XmlElement child : parent.children()) {
            switch (child.name()) {
                case "layer" -> {
                    Node node = layer(child, into);
                    Tilemap tilemap = cells.read(child);
                    tilemap.setCollidable(Nodes.isShown(node));
                    node.getComponents().add(tilemap);
                }
                case "group" -> readChildren(child, node(child, into));
                case "objectgroup" -> objects.read(child, layer(child, into));
                case "imagelayer" -> image(child, layer(child, into));
                case "tileset", "properties", "editorsettings" -> {
                    // The first two are read elsewhere, and the last is about Tiled's own window.
                }
                default -> files.omit(child, "<" + child.name() + ">, which is not known");
            }
        }
    }

    private Node layer(XmlElement layer, Node parent) throws ProblemException {
        Node node = node(layer, parent);
        nodes.stack(node);
        if (!layer.name().equals("objectgroup")) {
            Vector2d offset = Placement.of(node)
                    .origin()
                    .mul(nodes.scene().getPixelsPerUnit())
                    .mul(1e6, -1e6)
                    .round()
                    .div(1e6);
            offsets = offsets.union(Box.around(List.of(offset)));
        }
        return node;
    }

    private Node node(XmlElement layer, Node parent) throws ProblemException {
        String name = layer.attribute("name", "");
        // Maps from before Tiled 1.2 have no layer ids.
        Node node = nodes.add(parent, "layer " + layer.attribute("id", name), name);
        nodes.move(node, Attributes.pixels(layer, "offsetx"), Attributes.pixels(layer, "offsety"));
        node.setVisible(Attributes.flag(layer, "visible", true));
        node.setLocked(Attributes.flag(layer, "locked", false));
        node.setOpacity(layer.number("opacity", 0, 1, 1));
        node.setParallaxX(layer.number("parallaxx", -100, 100, 1));
        node.setParallaxY(layer.number("parallaxy", -100, 100, 1));
        if (layer.attribute("tintcolor", "#").startsWith("#")) {
            Attributes.color(layer, "tintcolor").ifPresent(node::setTint);
        } else {
            files.omit(layer, "tints without a #, which Tiled does not show either");
        }
        String mode = layer.attribute("mode", "normal");
        Optional.ofNullable(BlendMode.get(mode))
                .ifPresentOrElse(node::setBlend, () -> files.omit(layer, "the blend mode \"" + mode + "\""));
        ImportedNodes.tag(node.getTags(), TiledProperties.classOf(layer));
        node.getProperties().addAll(properties.of(layer));
        return node;
    }

    private void image(XmlElement layer, Node node) throws ProblemException {
        // Old maps give an image's place as x and y.
        boolean offset =
                layer.attribute("offsetx").or(() -> layer.attribute("offsety")).isPresent();
        nodes.move(
                node,
                space.screenOrigin().x() + Attributes.pixels(layer, offset ? "offsetx" : "x"),
                space.screenOrigin().y() + Attributes.pixels(layer, offset ? "offsety" : "y"));
        Optional<XmlElement> element = layer.child("image")
                .filter(image -> !image.attribute("source", "").isEmpty()
                        || image.child("data").isPresent());
        if (element.isEmpty()) {
            return;
        }
        Resolver.Image image = files.image(element.get());
        Optional<Rgba> transparent = Attributes.color(element.get(), "trans");
        Pixels keyed = transparent.map(image.pixels()::without).orElse(image.pixels());
        if (!Arrays.equals(keyed.argb(), image.pixels().argb())) {
            image = files.resolver().image(new Origin(map.file(), "image " + node.getId()), node.getName(), keyed);
        }
        boolean repeatX = Attributes.flag(layer, "repeatx", false);
        boolean repeatY = Attributes.flag(layer, "repeaty", false);
        repeats |= repeatX || repeatY;
        ImportedNodes.showImage(node, image.path(), repeatX, repeatY);
    }
}

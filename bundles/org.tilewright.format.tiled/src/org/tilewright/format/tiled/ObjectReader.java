package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads the objects of an object layer, each as a node at its centre. */
final class ObjectReader {
    private final TiledFiles files;
    private final ImportedNodes nodes;
    private final MapSpace space;
    private final TiledProperties properties;
    private final ObjectTemplates templates;

    ObjectReader(
            TiledFiles files,
            ImportedNodes nodes,
            MapSpace space,
            TiledProperties properties,
            ObjectTemplates templates) {
        this.files = files;
        this.nodes = nodes;
        this.space = space;
        this.properties = properties;
        this.templates = templates;
    }

    void read(XmlElement layer, Node into) throws ProblemException {
        record Placed(ObjectTemplates.Whole whole, double y) {}
        List<Placed> objects = new ArrayList<>();
        for (XmlElement object : layer.children("object")) {
            objects.add(new Placed(templates.resolve(object), space.place(object).y));
        }
        if (!layer.attribute("draworder", "").equals("index")) {
            objects.sort(Comparator.comparingDouble(Placed::y));
        }
        for (Placed placed : objects) {
            read(placed.whole(), into);
        }
    }

    private void read(ObjectTemplates.Whole whole, Node layer) throws ProblemException {
        XmlElement object = whole.object();
        Optional<TileTable.Found> tile = tileOf(whole);
        Optional<XmlElement> tileElement = tile.flatMap(
                found -> Optional.ofNullable(found.tileset().tiles().get(found.id())));
        String own = TiledProperties.classOf(object);
        String className =
                own.isEmpty() ? tileElement.map(TiledProperties::classOf).orElse("") : own;
        String id = object.attribute("id", "");
        String name = Stream.of(object.attribute("name", ""), className, ("Object " + id).strip())
                .filter(each -> !each.isBlank())
                .findFirst()
                .orElseThrow();
        Node node = nodes.add(layer, "object " + id, name);
        ImportedNodes.tag(node.getTags(), layer.getName());
        ImportedNodes.tag(node.getTags(), className);
        node.setVisible(Attributes.flag(object, "visible", true));
        node.setOpacity(object.number("opacity", 0, 1, 1));
        node.getProperties()
                .addAll(properties.of(
                        className,
                        Stream.concat(tileElement.stream(), Stream.of(object)).toList()));
        Optional<AssetPath> prefab = files.resolver().prefab(className);
        Optional<XmlElement> text = object.child("text");
        if (tile.isPresent()) {
            new TileObject(object, tile.get(), space).place(node, nodes, prefab.isEmpty());
        } else if (text.isPresent()) {
            new TextObject(object, text.get()).place(node, nodes, space);
        } else {
            mark(ObjectShape.of(object, space), node);
        }
        prefab.ifPresent(scene -> ImportedNodes.showScene(node, scene));
    }

    private Optional<TileTable.Found> tileOf(ObjectTemplates.Whole whole) throws ProblemException {
        int gid = Attributes.gid(whole.object());
        try {
            Optional<TileTable.Found> tile = (gid & TileTable.ID_MASK) == 0
                    ? Optional.empty()
                    : Optional.of(whole.tiles().find(gid));
            if (tile.filter(found -> !found.isPresent()).isPresent()) {
                files.note(
                        whole.object(),
                        "an object's tile is not in its tileset; such objects are kept, and draw nothing");
            }
            return tile;
        } catch (IllegalArgumentException e) {
            throw whole.object().problem(String.valueOf(e.getMessage()));
        }
    }

    private void mark(ObjectShape shape, Node node) {
        nodes.move(node, shape.centre().x(), shape.centre().y());
        node.setRotation(0 - shape.degrees());
        if (shape.kind() == MarkerShape.POLYGON || shape.kind() == MarkerShape.POLYLINE) {
            Marker marker = ModelFactory.eINSTANCE.createMarker();
            marker.setShape(shape.kind());
            marker.setPoints(new Points(shape.points().stream()
                    .<Vector2dc>map(point -> new Vector2d(nodes.units(point.x()), nodes.units(-point.y())))
                    .toList()));
            node.getComponents().add(marker);
        } else {
            nodes.mark(node, shape.kind(), shape.box().width(), shape.box().height());
        }
    }
}

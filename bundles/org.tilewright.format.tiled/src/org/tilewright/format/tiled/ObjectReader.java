package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.Alignment;
import org.tilewright.model.Label;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Reads the objects of an object layer, each as a node at its centre. */
final class ObjectReader {
    /** In font sizes, near enough for most fonts. */
    private static final double LINE_HEIGHT = 1.2;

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
            label(object, text.get(), node);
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

    /** Text stands upright on every orientation. A label hangs from its node, so it gets one of its own in the box. */
    private void label(XmlElement object, XmlElement text, Node node) throws ProblemException {
        double width = Math.abs(Attributes.pixels(object, "width"));
        double height = Math.abs(Attributes.pixels(object, "height"));
        double degrees = Attributes.pixels(object, "rotation");
        Vector2d centre =
                ObjectShape.turned(new Vector2d(width / 2, height / 2), degrees).add(space.place(object));
        nodes.move(node, centre.x, centre.y);
        node.setRotation(0 - degrees);
        nodes.mark(node, MarkerShape.RECTANGLE, width, height);
        Label label = ModelFactory.eINSTANCE.createLabel();
        label.setText(text.text());
        label.setSize(Math.min(512, text.whole("pixelsize", 1, Integer.MAX_VALUE, 16)));
        Optional.ofNullable(Alignment.get(text.attribute("halign", "left"))).ifPresent(label::setAlign);
        double spare = height - label.getText().lines().count() * label.getSize() * LINE_HEIGHT;
        double down = Math.max(0, List.of("top", "center", "bottom").indexOf(text.attribute("valign", "top"))) / 2.0;
        Node words = nodes.add(node, "text " + node.getId(), "Text");
        nodes.move(words, (label.getAlign().getValue() - 1) * width / 2, down * spare - height / 2);
        words.setTint(Attributes.color(text, "color").orElse(new Rgba(0, 0, 0, 255)));
        words.getComponents().add(label);
        if (text.attribute("fontfamily").isPresent()
                || text.attribute("halign", "").equals("justify")
                || Stream.of("wrap", "bold", "italic", "underline", "strikeout")
                        .anyMatch(key -> text.attribute(key, "0").equals("1"))) {
            files.omit(text, "the fonts, styles and wrapping of text");
        }
    }
}

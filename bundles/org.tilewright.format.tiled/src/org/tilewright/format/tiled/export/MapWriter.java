package org.tilewright.format.tiled.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.tilewright.assets.Visual;
import org.tilewright.format.Exporter;
import org.tilewright.format.tiled.Attributes;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.Node;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/**
 * Turns a scene into a map's elements. Tiled draws in the order of its tree, so nodes are written from back to front,
 * and a group that another node comes between is written in two parts.
 */
final class MapWriter {
    private final Scene scene;
    private final Output output;
    private final List<Placement> all;
    private final MapFrame frame;
    private final Tilesets tilesets;
    private final ObjectWriter objects;

    /** The nodes that are a tile or image layer, or have one under them. */
    private final Set<Node> layered = new HashSet<>();

    /** The groups that are being written, outermost first. */
    private final List<Open> open = new ArrayList<>();

    private final Map<Node, Element> objectLayers = new HashMap<>();
    private final Element top = new Element("map");

    private record Open(Node node, Element element) {}

    MapWriter(Scene scene, Output output) {
        this.scene = scene;
        this.output = output;
        all = Placement.backToFront(scene.getRoot());
        frame = MapFrame.of(scene, all, output.assets());
        tilesets = new Tilesets(output);
        objects = new ObjectWriter(output, frame, tilesets);
        all.stream()
                .map(Placement::node)
                .filter(MapWriter::isLayer)
                .forEach(node -> layered.addAll(Nodes.lineage(node)));
        layered.add(scene.getRoot());
    }

    private static boolean isLayer(Node node) {
        return node.getComponents().stream()
                .anyMatch(each -> each instanceof Tilemap || each instanceof RepeatingImage);
    }

    Exporter.Result write(IProgressMonitor monitor, Function<Element, byte[]> format) throws ProblemException {
        SubMonitor progress = SubMonitor.convert(monitor, "Exporting", all.size());
        for (Placement placed : all) {
            progress.split(1);
            write(placed);
        }
        Element map = new Element("map").with("version", "1.10");
        frame.describe(map);
        Vector2d origin = frame.fromWorld()
                .transformPosition(new Vector2d(scene.getParallaxOriginX(), scene.getParallaxOriginY()))
                .sub(frame.space().screenOrigin());
        map.with("parallaxoriginx", origin.x, 0.0).with("parallaxoriginy", origin.y, 0.0);
        Optional.ofNullable(scene.getBackground())
                .ifPresent(color -> map.with("backgroundcolor", Attributes.format(color)));
        output.tags(map, "class", scene.getRoot().getTags());
        output.properties(map, scene.getRoot().getProperties());
        map.children().addAll(tilesets.elements());
        map.children().addAll(top.children());
        return output.finish(map, format);
    }

    private void write(Placement placed) throws ProblemException {
        Node node = placed.node();
        if (node.isSortByY()) {
            output.omit("sorting by Y");
        }
        for (Component component : node.getComponents()) {
            switch (component) {
                case Tilemap layer ->
                    new LayerWriter(output, frame, tilesets, layer).write(kind -> addLayer(kind, node), objects);
                case RepeatingImage image ->
                    output.assets().visuals().of(image, 0).ifPresent(visual -> writeImage(placed, image, visual));
                case AsepriteSource source -> output.omit("the other frames of Aseprite files");
                case Camera camera -> output.omit("the settings of cameras");
                default -> {
                    if (!(ObjectWriter.isShape(component)
                            || component instanceof Instance
                            || component instanceof AsepriteLayer)) {
                        output.omit("components of the kind "
                                + (component instanceof OpaqueComponent it
                                        ? it.getXml().name()
                                        : component.eClass().getName()));
                    }
                }
            }
        }
        if (!layered.contains(node) || node.getComponents().stream().anyMatch(ObjectWriter::isShape)) {
            writeObject(placed);
        }
    }

    /** A plain node with no layer under it is an object layer. Objects that have no such node above them get one. */
    private void writeObject(Placement placed) {
        List<Node> lineage = Nodes.lineage(placed.node());
        Optional<Node> holder = lineage.stream()
                .takeWhile(node -> !layered.contains(node))
                .reduce((inner, outer) -> outer)
                .filter(node -> node.getComponents().isEmpty()
                        && (!node.getChildren().isEmpty()
                                || node.getTags().isEmpty() && node.getX() == 0 && node.getY() == 0));
        Node group = lineage.stream().filter(layered::contains).findFirst().orElseThrow();
        Element parent = enter(group);
        Node owner = holder.orElse(group);
        if (parent.children().isEmpty()
                || objectLayers.get(owner) != parent.children().getLast()) {
            Element layer = output.addLayer(
                            parent, "objectgroup", holder.map(Node::getName).orElse("Objects"))
                    .with("draworder", "index");
            holder.ifPresent(node -> describe(layer, node));
            objectLayers.put(owner, layer);
        }
        if (!holder.equals(Optional.of(placed.node()))) {
            objects.write(parent.children().getLast(), placed, lineage.subList(0, lineage.indexOf(owner)));
        }
    }

    /** A node with children is a group, and its own layer is the first thing in it. */
    private Element addLayer(String kind, Node node) {
        boolean isGroup = !Nodes.children(node).isEmpty()
                || node == scene.getRoot()
                || node.getComponents().stream().anyMatch(ObjectWriter::isShape);
        Element layer =
                output.addLayer(enter(isGroup ? node : Nodes.parent(node).orElseThrow()), kind, node.getName());
        if (!isGroup) {
            describe(layer, node);
        }
        // Tiled blends a layer by its own mode alone.
        Nodes.lineage(node).stream()
                .map(Node::getBlend)
                .filter(mode -> mode != BlendMode.NORMAL)
                .findFirst()
                .ifPresent(mode -> {
                    if (mode.compareTo(BlendMode.EXCLUSION) > 0) {
                        output.omit("the blend mode " + mode + ", which Tiled does not have");
                    } else {
                        layer.with("mode", mode.getLiteral());
                    }
                });
        return layer;
    }

    /** The element that a node's content goes in, with the groups down to it opened. */
    private Element enter(Node group) {
        List<Node> path = Nodes.lineage(group).reversed();
        int shared = 0;
        while (shared < Math.min(open.size(), path.size()) && open.get(shared).node() == path.get(shared)) {
            shared++;
        }
        open.subList(shared, open.size()).clear();
        for (Node node : path.subList(shared, path.size())) {
            boolean isMap = open.isEmpty()
                    && node.isVisible()
                    && node.getOpacity() == 1
                    && node.getTint().equals(Rgba.WHITE);
            Element parent = open.isEmpty() ? top : open.getLast().element();
            open.add(new Open(node, isMap ? top : describe(output.addLayer(parent, "group", node.getName()), node)));
        }
        return open.getLast().element();
    }

    private Element describe(Element layer, Node node) {
        if (node.isScaleByParallax()) {
            output.omit("the scaling of layers by their parallax");
        }
        output.tags(layer, "class", node.getTags());
        output.properties(layer, node.getProperties());
        return layer.with("visible", node.isVisible(), true)
                .with("locked", node.isLocked(), false)
                .with("opacity", node.getOpacity(), 1.0)
                .with("tintcolor", Attributes.format(node.getTint()), "#ffffff")
                .with("parallaxx", node.getParallaxX(), 1.0)
                .with("parallaxy", node.getParallaxY(), 1.0);
    }

    private void writeImage(Placement placed, RepeatingImage image, Visual visual) {
        Matrix3x2d toGrid = objects.artToGrid(placed, visual);
        String name = placed.node().getName();
        if (MapFrame.isMove(toGrid)) {
            // Tiled takes no notice of offsety without offsetx.
            Element layer = addLayer("imagelayer", placed.node())
                    .with("offsetx", toGrid.m20 - frame.space().screenOrigin().x())
                    .with("offsety", toGrid.m21 - frame.space().screenOrigin().y(), 0.0)
                    .with("repeatx", image.isRepeatX(), false)
                    .with("repeaty", image.isRepeatY(), false);
            output.image(layer, name, visual.pixels());
        } else {
            output.note("Tiled cannot turn or scale an image layer, so \"" + name + "\" is one tile object");
            objects.showPicture(
                    output.addObject(addLayer("objectgroup", placed.node())), name, visual.pixels(), toGrid);
        }
    }
}

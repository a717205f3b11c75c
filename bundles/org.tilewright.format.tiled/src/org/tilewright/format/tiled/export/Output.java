package org.tilewright.format.tiled.export;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.format.Exporter;
import org.tilewright.format.Pngs;
import org.tilewright.model.AssetProperty;
import org.tilewright.model.ColorProperty;
import org.tilewright.model.FlagProperty;
import org.tilewright.model.Node;
import org.tilewright.model.NodeProperty;
import org.tilewright.model.NumberProperty;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** The files and notes of one export. A map takes its images with it, in a folder that is named after it. */
final class Output {
    private final Assets assets;
    private final Path target;
    private final SequencedMap<Path, byte[]> files = new LinkedHashMap<>();
    private final Map<Pixels, String> images = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<Node, Integer> objectIds = new HashMap<>();
    private final Map<Node, Map<String, Node>> nodesByScene = new HashMap<>();

    /** Properties that name a node, which gets its id only when it is written. */
    private final Map<Element, Node> references = new LinkedHashMap<>();

    private int objects;
    private int layers;

    Output(Assets assets, Path target) {
        this.assets = assets;
        this.target = target;
    }

    Assets assets() {
        return assets;
    }

    void omit(String what) {
        note("not exported: " + what);
    }

    void note(String message) {
        notes.add(message);
    }

    ProblemException problem(String message) {
        return new ProblemException(target, 0, message);
    }

    Element addLayer(Element parent, String kind, String name) {
        return parent.add(kind).with("id", ++layers).with("name", name);
    }

    Element addObject(Element layer) {
        return layer.add("object").with("id", ++objects);
    }

    /** Makes references to a node lead to the object that was just added. */
    void standsFor(Node node) {
        objectIds.putIfAbsent(node, objects);
    }

    /** Adds an image element. */
    Element image(Element owner, String name, Pixels pixels) {
        String source = images.computeIfAbsent(pixels, key -> {
            AssetPath path = AssetPath.named(
                            AssetPath.named("", FileNames.stem(target) + "_images", "")
                                    .path(),
                            name,
                            "png")
                    .firstFree(each -> !names.add(each.path().toLowerCase(Locale.ROOT)));
            files.put(target.resolveSibling(path.path()), Pngs.of(pixels));
            return path.path();
        });
        return owner.add("image")
                .with("source", source)
                .with("width", pixels.width())
                .with("height", pixels.height());
    }

    /** The first tag is the class, and any others are a property. */
    void tags(Element owner, String classKey, List<String> tags) {
        tags.stream().findFirst().ifPresent(first -> owner.with(classKey, first));
        if (tags.size() > 1) {
            property(owner, "tags", "string", String.join(",", tags));
        }
    }

    void properties(Element owner, List<Property> properties) {
        for (Property each : properties) {
            String name = each.getName();
            switch (each) {
                case FlagProperty it -> property(owner, name, "bool", it.isValue());
                case WholeProperty it -> property(owner, name, "int", it.getValue());
                case NumberProperty it -> property(owner, name, "float", it.getValue());
                case ColorProperty it ->
                    property(
                            owner,
                            name,
                            "color",
                            "#" + HexFormat.of().toHexDigits(it.getValue().argb()));
                case AssetProperty it ->
                    property(owner, name, "file", it.getValue() == null ? "" : relative(it.getValue()));
                case NodeProperty it -> {
                    Element element = property(owner, name, "object", 0);
                    targetOf(it).ifPresent(node -> references.put(element, node));
                }
                default -> property(owner, name, "string", CellProperty.of(each).value());
            }
        }
    }

    /** Replaces any of its name. */
    Element property(Element owner, String name, String type, Object value) {
        Element all = owner.only("properties");
        all.children().removeIf(each -> name.equals(each.attributes().get("name")));
        Element property = all.add("property").with("name", name).with("type", type);
        property.attributes().put("value", value);
        return property;
    }

    private Optional<Node> targetOf(NodeProperty property) {
        if (property.getValue() == null || !(EcoreUtil.getRootContainer(property) instanceof Scene scene)) {
            return Optional.empty();
        }
        Node found = nodesByScene
                .computeIfAbsent(
                        scene.getRoot(),
                        root -> Nodes.subtree(root).stream().collect(Collectors.toMap(Node::getId, node -> node)))
                .get(property.getValue().id());
        if (found == null) {
            omit("references to nodes outside their own scene");
        }
        return Optional.ofNullable(found);
    }

    private String relative(AssetPath path) {
        Path file = assets.files().fileOf(path);
        Path folder = target.resolveSibling(".").normalize();
        return (Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
    }

    Exporter.Result finish(Element map, Function<Element, byte[]> format) {
        references.forEach((property, node) -> {
            property.with("value", objectIds.getOrDefault(node, 0));
            if (!objectIds.containsKey(node)) {
                omit("references to layers and groups, since Tiled refers only to objects");
            }
        });
        files.put(target, format.apply(map.with("nextlayerid", layers + 1).with("nextobjectid", objects + 1)));
        return new Exporter.Result(
                files, notes.stream().map(note -> new Problem(target, 0, note)).toList());
    }
}

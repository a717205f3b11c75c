package org.tilewright.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Instance;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Makes the nodes that every format's levels have. Places are in pixels with y down, as the formats measure them. */
public final class ImportedNodes {
    /** In depth, which leaves room for sprites between them. */
    private static final double LAYERS_IN_A_UNIT = 10;

    private final Origin origin;
    private final Scene scene = ModelFactory.eINSTANCE.createScene();
    private final Map<String, Integer> counts = new HashMap<>();
    private int layers;

    /** Starts a scene whose root has a name. */
    public ImportedNodes(Origin origin, String name, double pixelsPerUnit) {
        this.origin = origin;
        scene.setPixelsPerUnit(pixelsPerUnit);
        scene.setRoot(Nodes.create(name));
        scene.getRoot().setId(origin.id("root"));
    }

    public Scene scene() {
        return scene;
    }

    public Node root() {
        return scene.getRoot();
    }

    /** The id of the first node that is added with a key. */
    public String id(String key) {
        return origin.id(key);
    }

    /** Adds a node whose id comes from a key, which should be its id in the source. Equal keys are counted off. */
    public Node add(Node parent, String key, String name) {
        int count = counts.merge(key, 1, Integer::sum);
        Node node = ModelFactory.eINSTANCE.createNode();
        node.setId(id(count == 1 ? key : key + "\0" + count));
        node.setName(name);
        Features.list(parent, ModelPackage.Literals.NODE__CHILDREN).addUnique(node);
        return node;
    }

    /** Puts a node in front of the layers before it. */
    public void stack(Node layer) {
        layer.setZ(layers++ / LAYERS_IN_A_UNIT);
    }

    public void move(Node node, double x, double y) {
        node.setX(units(x));
        node.setY(units(-y));
    }

    /** Without the last digits, which are only the noise of turning and dividing. */
    public double units(double pixels) {
        return Math.rint(pixels / scene.getPixelsPerUnit() * 1e10) / 1e10 + 0.0;
    }

    /** Gives a node a rectangle or an ellipse around it, or a point if it has no size. */
    public void mark(Node node, MarkerShape shape, double width, double height) {
        Marker marker = ModelFactory.eINSTANCE.createMarker();
        if (width > 0 || height > 0) {
            marker.setShape(shape);
            marker.setWidth(units(width));
            marker.setHeight(units(height));
        }
        node.getComponents().add(marker);
    }

    /** Makes a node an image layer, with the image's top-left corner on it. */
    public static void showImage(Node node, AssetPath image, boolean repeatX, boolean repeatY) {
        RepeatingImage layer = ModelFactory.eINSTANCE.createRepeatingImage();
        layer.setRepeatX(repeatX);
        layer.setRepeatY(repeatY);
        node.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        node.getMaterial().setTexture(image);
        node.getComponents().add(layer);
    }

    public static Sprite showTile(Node node, SheetRef sheet, int address) {
        Sprite sprite = ModelFactory.eINSTANCE.createSprite();
        sprite.setTileset(sheet.tileset());
        sprite.setSheet(sheet.sheet());
        sprite.setTile(address);
        node.getComponents().add(sprite);
        return sprite;
    }

    public static void showScene(Node node, AssetPath scene) {
        Instance instance = ModelFactory.eINSTANCE.createInstance();
        instance.setScene(scene);
        node.getComponents().add(instance);
    }

    /** Adds a tag, unless it is blank or there already. */
    public static void tag(List<String> tags, String tag) {
        if (!tag.isBlank() && !tags.contains(tag)) {
            tags.add(tag);
        }
    }
}

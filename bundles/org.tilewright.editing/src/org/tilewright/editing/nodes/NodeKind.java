package org.tilewright.editing.nodes;

import java.util.List;
import org.tilewright.editing.Templates;
import org.tilewright.model.Button;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.Label;
import org.tilewright.model.Light;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;

/** The kinds of node that can be added. */
public enum NodeKind {
    GROUP("Group"),
    TILEMAP("Tile Layer"),
    SPRITE("Sprite"),
    REPEATING_IMAGE("Repeating Image"),
    TEXT("Text"),
    CAMERA("Camera"),
    LIGHT("Light"),
    SCREEN_LAYER("Screen Layer"),
    BUTTON("Button"),
    POINT("Point"),
    RECTANGLE("Rectangle"),
    ELLIPSE("Ellipse"),
    POLYGON("Polygon"),
    POLYLINE("Polyline"),
    INSTANCE("Scene Instance");

    private final String label;

    NodeKind(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The kind that a node is by its first component of ours. */
    public static NodeKind of(Node node) {
        for (Component component : node.getComponents()) {
            NodeKind kind = switch (component) {
                case Tilemap layer -> TILEMAP;
                case Sprite sprite -> SPRITE;
                case RepeatingImage image -> REPEATING_IMAGE;
                case Label text -> TEXT;
                case Camera camera -> CAMERA;
                case Light light -> LIGHT;
                case ScreenLayer screen -> SCREEN_LAYER;
                case Button button -> BUTTON;
                case Marker marker -> valueOf(marker.getShape().getName());
                case Instance instance -> INSTANCE;
                default -> GROUP;
            };
            if (kind != GROUP) {
                return kind;
            }
        }
        return GROUP;
    }

    public Node create() {
        ModelFactory factory = ModelFactory.eINSTANCE;
        Node node = Nodes.create(this == TILEMAP ? "Layer" : label);
        node.getComponents()
                .addAll(
                        switch (this) {
                            case GROUP -> List.of();
                            case TILEMAP -> List.of(Templates.layer());
                            case SPRITE -> List.of(factory.createSprite());
                            case REPEATING_IMAGE -> List.of(factory.createRepeatingImage());
                            case TEXT -> List.of(factory.createLabel());
                            case CAMERA -> List.of(factory.createCamera());
                            case LIGHT -> List.of(factory.createLight());
                            case SCREEN_LAYER -> List.of(factory.createScreenLayer());
                            case BUTTON -> List.of(factory.createButton(), factory.createLabel());
                            case INSTANCE -> List.of(factory.createInstance());
                            case POINT, RECTANGLE, ELLIPSE, POLYGON, POLYLINE -> {
                                Marker marker = factory.createMarker();
                                marker.setShape(MarkerShape.getByName(name()));
                                yield List.of(marker);
                            }
                        });
        if (hasMaterial()) {
            node.setMaterial(factory.createMaterial());
        }
        return node;
    }

    boolean hasMaterial() {
        return this == TILEMAP || this == SPRITE || this == REPEATING_IMAGE || this == TEXT || this == BUTTON;
    }
}

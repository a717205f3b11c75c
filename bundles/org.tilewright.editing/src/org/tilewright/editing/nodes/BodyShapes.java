package org.tilewright.editing.nodes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.NodeShapes;
import org.tilewright.model.BodyShape;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;

/** The shape of a body, in its node's units. */
public final class BodyShapes {
    private static final int ARC_POINTS = 16;
    private static final double THINNEST = 0.02;

    private BodyShapes() {}

    /** A node's body, unless the node is a tile layer, whose tiles are its shapes. */
    public static Optional<RigidBody> of(Node node) {
        return Nodes.component(node, RigidBody.class)
                .filter(body -> Nodes.component(node, Tilemap.class).isEmpty());
    }

    static Box box(RigidBody body) {
        boolean round = body.getShape() == BodyShape.CIRCLE;
        double x = round ? body.getRadius() : body.getWidth() / 2;
        double y = round ? body.getRadius() : body.getHeight() / 2;
        return new Box(-x, -y, x, y).moved(body.getOffsetX(), body.getOffsetY());
    }

    /** A capsule that is wider than it is tall is a circle, as it is to physics. */
    public static List<Vector2dc> outline(RigidBody body) {
        Box box = box(body);
        if (body.getShape() == BodyShape.BOX) {
            return box.corners();
        }
        double radius = Math.min(box.width(), box.height()) / 2;
        List<Vector2dc> points = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            for (int i = 0; i <= ARC_POINTS; i++) {
                double angle = Math.PI * i / ARC_POINTS;
                points.add(new Vector2d(radius * Math.cos(angle), radius * Math.sin(angle) + box.height() / 2 - radius)
                        .mul(side)
                        .add(body.getOffsetX(), body.getOffsetY()));
            }
        }
        return points;
    }

    /** Gives a body the size of what its node shows, if that is anything. Call it inside an edit. */
    public static void fit(RigidBody body, Assets assets) {
        Box art = NodeShapes.subtreeBox(Nodes.of(body), assets);
        if (!art.isEmpty() && of(Nodes.of(body)).isPresent()) {
            setBox(body, art, Math.min(art.width(), art.height()) / 2);
        }
    }

    /** Moves one side of a box, counted anticlockwise from the bottom, to a point. The opposite side stays. */
    static void moveSide(RigidBody body, Box from, int side, Vector2dc to) {
        Box box = new Box(
                side == 3 ? Math.min(to.x(), from.maxX() - THINNEST) : from.minX(),
                side == 0 ? Math.min(to.y(), from.maxY() - THINNEST) : from.minY(),
                side == 1 ? Math.max(to.x(), from.minX() + THINNEST) : from.maxX(),
                side == 2 ? Math.max(to.y(), from.minY() + THINNEST) : from.maxY());
        setBox(body, box, (side % 2 == 0 ? box.height() : box.width()) / 2);
    }

    private static void setBox(RigidBody body, Box box, double radius) {
        set(body, Literals.RIGID_BODY__OFFSET_X, (box.minX() + box.maxX()) / 2);
        set(body, Literals.RIGID_BODY__OFFSET_Y, (box.minY() + box.maxY()) / 2);
        if (body.getShape() == BodyShape.CIRCLE) {
            set(body, Literals.RIGID_BODY__RADIUS, radius);
        } else {
            set(body, Literals.RIGID_BODY__WIDTH, box.width());
            set(body, Literals.RIGID_BODY__HEIGHT, box.height());
        }
    }

    private static void set(RigidBody body, EAttribute attribute, double value) {
        Overrides.set(
                body,
                attribute,
                Math.clamp(Transforms.tidy(value), AttributeText.min(attribute), AttributeText.max(attribute)));
    }
}

package org.tilewright.editing.nodes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.NodeShapes;
import org.tilewright.editing.Pointer;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * The frame around the selection, and what can be dragged on it. Everything is in the world.
 *
 * @param frame four corners, or none for a selection without a size
 * @param pivot what turning and scaling are about
 * @param angle of the frame's own x axis, in radians
 */
public record Handles(List<Vector2dc> frame, Vector2dc pivot, double angle, List<Handle> all) {
    /** How far the turning handle stands off the frame, in screen pixels. */
    private static final double STALK = 24;

    private static final Set<Kind> SCALING = Set.of(Kind.SCALE, Kind.SCALE_X, Kind.SCALE_Y);

    /** What a handle does. */
    public enum Kind {
        MOVE,
        TURN,
        SCALE,
        SCALE_X,
        SCALE_Y,
        /** Moves a polygon's point. */
        POINT,
        /** Adds a point after the one that it is numbered by. */
        NEW_POINT,
        /** Moves a side of a body's shape, counted anticlockwise from the bottom. */
        BODY_SIDE
    }

    /** One handle. Only a polygon's and a body's have an index. */
    public record Handle(Kind kind, Vector2dc at, int index) {}

    /** @param shaping whether one node with a body gets the handles of its shape, in place of those that scale */
    static Optional<Handles> of(List<Node> nodes, Assets assets, double unitsPerPixel, boolean shaping) {
        if (nodes.isEmpty()) {
            return Optional.empty();
        }
        Placement first = Placement.of(nodes.getFirst());
        Box box = nodes.size() == 1
                ? NodeShapes.subtreeBox(first.node(), assets)
                : nodes.stream().map(node -> worldBox(node, assets)).reduce(Box.NONE, Box::union);
        Matrix3x2dc toWorld = nodes.size() == 1 ? first.toWorld() : new Matrix3x2d();
        Vector2dc pivot = nodes.size() == 1
                ? first.origin()
                : box.corners().getFirst().lerp(box.corners().get(2), 0.5, new Vector2d());
        double angle = Math.atan2(toWorld.m01(), toWorld.m00());
        List<Vector2dc> frame = box.isEmpty() ? List.of() : box.corners(toWorld);
        List<Handle> all = new ArrayList<>();
        Optional<Marker> polygon = nodes.size() == 1 ? polygonOf(first.node()) : Optional.empty();
        polygon.ifPresent(marker -> addPoints(marker, toWorld, all));
        all.add(new Handle(Kind.MOVE, pivot, 0));
        Vector2d up = new Vector2d(-Math.sin(angle), Math.cos(angle)).mul(toWorld.determinant() < 0 ? -1 : 1);
        Vector2dc top = frame.isEmpty() ? pivot : middle(frame.get(2), frame.get(3));
        all.add(new Handle(Kind.TURN, up.mul(STALK * unitsPerPixel).add(top), 0));
        List<Vector2dc> body = BodyShapes.of(first.node())
                .filter(each -> shaping && nodes.size() == 1)
                .map(each -> BodyShapes.box(each).corners(toWorld))
                .orElse(List.of());
        for (int i = 0; i < body.size(); i++) {
            all.add(new Handle(Kind.BODY_SIDE, middle(body.get(i), body.get((i + 1) % 4)), i));
        }
        if (polygon.isEmpty() && body.isEmpty()) {
            addScaling(frame, nodes.size() == 1 ? 2 * STALK * unitsPerPixel : Double.POSITIVE_INFINITY, all);
        }
        return Optional.of(new Handles(frame, pivot, angle, all));
    }

    /** @param shortest side that gets a handle of its own */
    private static void addScaling(List<Vector2dc> frame, double shortest, List<Handle> all) {
        for (int i = 0; i < frame.size(); i++) {
            all.add(new Handle(Kind.SCALE, frame.get(i), 0));
            // On a small frame the side handles would leave nothing to grab it by.
            if (frame.get(i).distance(frame.get((i + 1) % 4)) > shortest) {
                all.add(new Handle(
                        i % 2 == 0 ? Kind.SCALE_Y : Kind.SCALE_X, middle(frame.get(i), frame.get((i + 1) % 4)), 0));
            }
        }
    }

    /** The upright box around a node and what is under it, which is just its place if it has no size. */
    public static Box worldBox(Node node, Assets assets) {
        Placement placed = Placement.of(node);
        Box box = NodeShapes.subtreeBox(node, assets).transformed(placed.toWorld());
        return box.isEmpty() ? Box.around(List.of(placed.origin())) : box;
    }

    static Optional<Marker> polygonOf(Node node) {
        return Nodes.component(node, Marker.class)
                .filter(marker ->
                        marker.getShape() == MarkerShape.POLYGON || marker.getShape() == MarkerShape.POLYLINE);
    }

    private static void addPoints(Marker marker, Matrix3x2dc toWorld, List<Handle> into) {
        List<Vector2d> points = marker.getPoints().list().stream()
                .map(point -> toWorld.transformPosition(point, new Vector2d()))
                .toList();
        for (int i = 0; i < points.size(); i++) {
            into.add(new Handle(Kind.POINT, points.get(i), i));
            if (i + 1 < points.size() || marker.getShape() == MarkerShape.POLYGON) {
                into.add(new Handle(Kind.NEW_POINT, middle(points.get(i), points.get((i + 1) % points.size())), i));
            }
        }
    }

    private static Vector2dc middle(Vector2dc a, Vector2dc b) {
        return a.lerp(b, 0.5, new Vector2d());
    }

    Optional<Handle> under(Pointer pointer) {
        return all.stream()
                .filter(handle -> handle.at().distance(pointer.world()) <= NodePicker.NEAR * pointer.unitsPerPixel())
                // Well inside a small frame, a press means the node and not the handles around it.
                .filter(handle -> !SCALING.contains(handle.kind())
                        || pivot.distance(pointer.world())
                                >= pivot.distance(handle.at()) - NodePicker.NEAR / 2 * pointer.unitsPerPixel())
                .min(Comparator.comparingDouble(handle -> handle.at().distance(pointer.world())));
    }
}

package org.tilewright.editing.nodes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix2d;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.Pointer;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Points;

/** What dragging one handle does to the selection, from where everything was at the press. */
final class HandleDrag {
    private static final double TURN_STEP = 15;
    private static final double SCALE_STEP = 0.25;

    private final SceneSession session;
    private final Handles handles;
    private final Handles.Handle handle;
    private final Vector2dc start;
    private final List<Start> nodes;
    private final List<Vector2dc> points;
    private final Box body;

    private record Start(Node node, Vector2dc origin, double rotation, double scaleX, double scaleY) {}

    HandleDrag(SceneSession session, List<Node> dragged, Handles handles, Handles.Handle handle, Vector2dc start) {
        this.session = session;
        this.handles = handles;
        this.handle = handle;
        this.start = start;
        nodes = dragged.stream()
                .map(node -> new Start(
                        node, Placement.of(node).origin(), node.getRotation(), node.getScaleX(), node.getScaleY()))
                .toList();
        body = BodyShapes.of(dragged.getFirst()).map(BodyShapes::box).orElse(Box.NONE);
        points = Handles.polygonOf(dragged.getFirst())
                .map(marker -> marker.getPoints().list())
                .orElse(List.of());
    }

    String label() {
        return switch (handle.kind()) {
            case MOVE -> "Move";
            case TURN -> "Turn";
            case SCALE, SCALE_X, SCALE_Y -> "Scale";
            case POINT, NEW_POINT -> "Edit Points";
            case BODY_SIDE -> "Edit Shape";
        };
    }

    void apply(Pointer pointer) {
        boolean snap = session.isOn(SceneSession.Switch.SNAP) != pointer.held().contains(Modifier.CONTROL);
        switch (handle.kind()) {
            case MOVE -> move(pointer, snap);
            case TURN -> turn(pointer, snap);
            case SCALE, SCALE_X, SCALE_Y -> scale(pointer, snap);
            case BODY_SIDE ->
                inNode(session.nodeTool().snapped(pointer.world(), false))
                        .ifPresent(to -> BodyShapes.moveSide(
                                BodyShapes.of(nodes.getFirst().node()).orElseThrow(), body, handle.index(), to));
            default -> inNode(session.nodeTool().snapped(pointer.world(), snap)).ifPresent(this::movePoint);
        }
    }

    private void move(Pointer pointer, boolean snap) {
        Vector2d way = pointer.world().sub(start, new Vector2d());
        Vector2dc first = nodes.getFirst().origin();
        boolean level = Math.abs(way.x) > Math.abs(way.y);
        way = session.nodeTool()
                .snapped(way.add(first), snap, nodes.stream().map(Start::node).toList())
                .sub(first);
        if (pointer.held().contains(Modifier.SHIFT)) {
            way.setComponent(level ? 1 : 0, 0);
        }
        for (Start each : nodes) {
            Transforms.moveTo(each.node(), each.origin().add(way, new Vector2d()));
        }
    }

    private void turn(Pointer pointer, boolean snap) {
        Vector2dc pivot = handles.pivot();
        double degrees = Math.toDegrees(
                start.sub(pivot, new Vector2d()).angle(pointer.world().sub(pivot, new Vector2d())));
        double step = snap ? TURN_STEP : 0.1;
        double turn = Math.rint((nodes.getFirst().rotation() + degrees) / step) * step
                - nodes.getFirst().rotation();
        Matrix3x2d about = new Matrix3x2d().rotateAbout(Math.toRadians(turn), pivot.x(), pivot.y());
        for (Start each : nodes) {
            double sense = Math.signum(Transforms.worldToParent(each.node()).determinant());
            Transforms.moveTo(each.node(), about.transformPosition(each.origin(), new Vector2d()));
            Transforms.set(each.node(), ModelPackage.Literals.NODE__ROTATION, each.rotation() + turn * sense);
        }
    }

    private void scale(Pointer pointer, boolean snap) {
        Vector2dc pivot = handles.pivot();
        Matrix2d toFrame = new Matrix2d().rotation(-handles.angle());
        Vector2d from = start.sub(pivot, new Vector2d()).mul(toFrame);
        Vector2d to = pointer.world().sub(pivot, new Vector2d()).mul(toFrame);
        if (handle.kind() != Handles.Kind.SCALE) {
            from.setComponent(handle.kind() == Handles.Kind.SCALE_X ? 1 : 0, 0);
        }
        double own = handle.kind() == Handles.Kind.SCALE_Y
                ? nodes.getFirst().scaleY()
                : nodes.getFirst().scaleX();
        double step = snap ? SCALE_STEP : 0.01;
        double factor = Math.rint(own * to.dot(from) / from.lengthSquared() / step) * step / own;
        if (from.length() < pointer.unitsPerPixel() * NodePicker.NEAR || factor == 0 || !Double.isFinite(factor)) {
            return;
        }
        for (Start each : nodes) {
            Transforms.moveTo(each.node(), pivot.lerp(each.origin(), factor, new Vector2d()));
            Transforms.set(
                    each.node(),
                    ModelPackage.Literals.NODE__SCALE_X,
                    each.scaleX() * (handle.kind() == Handles.Kind.SCALE_Y ? 1 : factor));
            Transforms.set(
                    each.node(),
                    ModelPackage.Literals.NODE__SCALE_Y,
                    each.scaleY() * (handle.kind() == Handles.Kind.SCALE_X ? 1 : factor));
        }
    }

    private Optional<Vector2dc> inNode(Vector2dc world) {
        Vector2d local = Placement.of(nodes.getFirst().node())
                .toWorld()
                .invert(new Matrix3x2d())
                .transformPosition(world, new Vector2d());
        return local.isFinite()
                ? Optional.of(local.set(Transforms.tidy(local.x), Transforms.tidy(local.y)))
                : Optional.empty();
    }

    private void movePoint(Vector2dc local) {
        List<Vector2dc> changed = new ArrayList<>(points);
        if (handle.kind() == Handles.Kind.NEW_POINT) {
            changed.add(handle.index() + 1, local);
        } else {
            changed.set(handle.index(), local);
        }
        setPoints(changed);
    }

    /** Removes the handle's point, unless the shape would be left with too few. */
    void removePoint() {
        Marker marker = Handles.polygonOf(nodes.getFirst().node()).orElseThrow();
        if (points.size() > (marker.getShape() == MarkerShape.POLYGON ? 3 : 2)) {
            List<Vector2dc> changed = new ArrayList<>(points);
            changed.remove(handle.index());
            setPoints(changed);
        }
    }

    private void setPoints(List<Vector2dc> changed) {
        Marker marker = Handles.polygonOf(nodes.getFirst().node()).orElseThrow();
        Overrides.set(marker, ModelPackage.Literals.MARKER__POINTS, new Points(List.copyOf(changed)));
    }
}

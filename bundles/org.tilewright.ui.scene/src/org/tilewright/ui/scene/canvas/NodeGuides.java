package org.tilewright.ui.scene.canvas;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.CollisionColors;
import org.tilewright.assets.NodeShapes;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.BodyShapes;
import org.tilewright.editing.nodes.Handles;
import org.tilewright.model.Camera;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Component;
import org.tilewright.model.Lens;
import org.tilewright.model.Light;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.Projection;

/** Draws the nodes that have no art, and the selection with its handles. */
record NodeGuides(Pen pen, SceneSession session) {
    private static final Rgba MARKER = Rgba.ofArgb(0xFF5FD38A);
    private static final Rgba CAMERA = Rgba.ofArgb(0xFFC08CF0);
    private static final Rgba LIGHT = Rgba.ofArgb(0xFFF2C040);
    private static final int ARC_POINTS = 48;
    private static final Rgba PIVOT = Rgba.ofArgb(0xFFF0963C);

    /** The size of a point in the world sets the size of the handles. */
    void draw(boolean selecting, double unitsPerPoint) {
        Placement.inTreeOrder(session.scene().getRoot()).stream()
                .filter(Placement::shown)
                .forEach(this::drawShapes);
        if (!selecting) {
            return;
        }
        Projection world = pen.view(new Matrix3x2d());
        for (Node node : session.selection()) {
            Box box = NodeShapes.subtreeBox(node, session.project().assets());
            if (!box.isEmpty()) {
                pen.strongPath(world, box.corners(Placement.of(node).toWorld()), true, Pen.SELECTED);
            }
        }
        session.nodeTool().handles(unitsPerPoint).ifPresent(handles -> drawHandles(world, handles));
        Box band = session.nodeTool().band();
        if (!band.isEmpty()) {
            pen.fill(world, band.corners(), Pen.SELECTED.withAlpha(40));
            pen.path(world, band.corners(), true, Pen.SELECTED, 1);
        }
    }

    private void drawShapes(Placement placed) {
        BodyShapes.of(placed.node())
                .filter(body -> session.isOn(SceneSession.Switch.COLLISION)
                        || session.selection().contains(placed.node()))
                .ifPresent(body -> pen.strongPath(
                        pen.view(placed.toWorld()),
                        BodyShapes.outline(body),
                        true,
                        CollisionColors.of(body.isTrigger() ? CollisionRole.AREA : CollisionRole.SOLID)));
        for (Component component : placed.node().getComponents()) {
            if (component instanceof Marker marker) {
                Projection view = pen.view(placed.toWorld());
                Rgba color = placed.node().getTint().equals(Rgba.WHITE)
                        ? MARKER
                        : placed.node().getTint();
                List<Vector2dc> outline = NodeShapes.outline(marker);
                if (marker.getShape() == MarkerShape.RECTANGLE || marker.getShape() == MarkerShape.ELLIPSE) {
                    pen.fill(view, outline, color.withAlpha(36));
                }
                pen.strongPath(view, outline, marker.getShape() != MarkerShape.POLYLINE, color);
                if (outline.isEmpty()) {
                    pen.knob(view.toPixel(new Vector2d()), 12, 5, color);
                }
            } else if (component instanceof Light light) {
                drawLight(pen.view(placed.toWorld()), light);
            } else if (component instanceof Camera camera) {
                drawCamera(pen.view(placed.toWorld()), camera);
            }
        }
    }

    /** Its reach shows while it is selected. */
    private void drawLight(Projection view, Light light) {
        if (session.selection().contains(Nodes.of(light))) {
            List<Vector2dc> edge = new ArrayList<>(light.getSpread() < 360 ? List.of(new Vector2d()) : List.of());
            for (int i = 0; i <= ARC_POINTS; i++) {
                double angle = Math.toRadians(light.getSpread()) * ((double) i / ARC_POINTS - 0.5);
                edge.add(new Vector2d(Math.cos(angle), Math.sin(angle)).mul(light.getRadius()));
            }
            pen.strongPath(view, edge, true, LIGHT);
        }
        pen.knob(view.toPixel(new Vector2d()), 8, 5, LIGHT);
    }

    /** A perspective camera has the edges of its pyramid, as they look from behind it. */
    private void drawCamera(Projection view, Camera camera) {
        List<Vector2dc> corners =
                NodeShapes.frame(camera, session.project().assets()).corners();
        pen.strongPath(view, corners, true, CAMERA);
        if (camera.getProjection() == Lens.PERSPECTIVE) {
            corners.forEach(corner -> pen.line(view, new Vector2d(), corner, CAMERA.withAlpha(140), 1));
        }
        pen.knob(view.toPixel(new Vector2d()), 4, 6, CAMERA);
    }

    private void drawHandles(Projection world, Handles handles) {
        if (session.selection().size() > 1) {
            pen.path(world, handles.frame(), true, Pen.SELECTED, 1);
        }
        for (Handles.Handle handle : handles.all()) {
            Vector2d at = world.toPixel(handle.at());
            switch (handle.kind()) {
                case MOVE -> pen.knob(at, 12, 4.5, PIVOT);
                case TURN -> {
                    Vector2dc foot = handles.frame().isEmpty()
                            ? handles.pivot()
                            : handles.frame().get(2).lerp(handles.frame().get(3), 0.5, new Vector2d());
                    pen.line(world, foot, handle.at(), Pen.SELECTED, 1);
                    pen.knob(at, 12, 4.5, Pen.SELECTED);
                }
                case BODY_SIDE -> pen.knob(at, 4, 4.5, CollisionColors.of(CollisionRole.SOLID));
                case NEW_POINT -> pen.knob(at, 12, 2.5, MARKER);
                default -> pen.knob(at, 4, 4.5, Rgba.WHITE);
            }
        }
    }
}

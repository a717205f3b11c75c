package org.tilewright.assets;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Lens;
import org.tilewright.model.Marker;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** The outlines of nodes, in their own units: what is clicked, framed, and drawn for those that have no art. */
public final class NodeShapes {
    private static final int ELLIPSE_POINTS = 48;
    /** A camera's frame is drawn for a screen of this shape. */
    private static final double SCREEN_ASPECT = 16.0 / 9;

    private NodeShapes() {}

    /** The box around what a node itself has. A group or a point has none. */
    public static Box box(Node node, Assets assets) {
        Box box = Box.NONE;
        for (Component component : node.getComponents()) {
            box = box.union(
                    switch (component) {
                        case Tilemap layer -> {
                            LayerSpace space =
                                    LayerSpace.of(layer, GridGeometry.of(assets.grid(layer)), new Matrix3x2d());
                            yield space.geometry().boxAround(layer.getBounds()).transformed(space.gridToWorld());
                        }
                        case Marker marker -> Box.around(outline(marker));
                        case Camera camera -> frame(camera);
                        default ->
                            assets.visuals().of(component, 0).map(Visual::box).orElse(Box.NONE);
                    });
        }
        return box;
    }

    /** The box around a node and all that is shown under it. */
    public static Box subtreeBox(Node node, Assets assets) {
        Matrix3x2d toNode = Placement.of(node).toWorld().invert(new Matrix3x2d());
        Box box = Box.NONE;
        for (Placement placed : Placement.inTreeOrder(node)) {
            if (placed.node() == node) {
                box = box.union(box(node, assets));
            } else if (placed.shown() && toNode.isFinite()) {
                box = box.union(box(placed.node(), assets).transformed(toNode.mul(placed.toWorld(), new Matrix3x2d())));
            }
        }
        return box;
    }

    /** A point's is empty, and a polyline's is not closed. */
    public static List<Vector2dc> outline(Marker marker) {
        double x = marker.getWidth() / 2;
        double y = marker.getHeight() / 2;
        return switch (marker.getShape()) {
            case POINT -> List.of();
            case RECTANGLE -> new Box(-x, -y, x, y).corners();
            case ELLIPSE ->
                IntStream.range(0, ELLIPSE_POINTS)
                        .mapToDouble(i -> 2 * Math.PI * i / ELLIPSE_POINTS)
                        .<Vector2dc>mapToObj(angle -> new Vector2d(x * Math.cos(angle), y * Math.sin(angle)))
                        .toList();
            case POLYGON, POLYLINE -> marker.getPoints().list();
        };
    }

    /** What a camera sees of the plane z = 0. */
    public static Box frame(Camera camera) {
        double half = camera.getProjection() == Lens.ORTHOGRAPHIC
                ? camera.getOrthoHeight() / 2
                : Math.abs(Placement.of(Nodes.of(camera)).z()) * Math.tan(Math.toRadians(camera.getFovY() / 2));
        return new Box(-half * SCREEN_ASPECT, -half, half * SCREEN_ASPECT, half);
    }
}

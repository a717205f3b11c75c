package org.tilewright.assets;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Marker;
import org.tilewright.model.Node;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** The outlines of nodes, in their own units: what is clicked, framed, and drawn for those that have no art. */
public final class NodeShapes {
    private static final int ELLIPSE_POINTS = 48;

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
                        case Camera camera -> frame(camera, assets);
                        case ScreenLayer screen -> screen(node, assets);
                        default -> assets.visuals().boxOf(component);
                    });
        }
        return box;
    }

    /** The box around a node and all that is shown under it. */
    public static Box subtreeBox(Node node, Assets assets) {
        Matrix3x2d toNode = Placement.of(node).toWorld().invert(new Matrix3x2d());
        Box[] box = {box(node, assets)};
        Placement.visit(node, each -> each != node && toNode.isFinite(), placed -> {
            if (placed.shown()) {
                box[0] = box[0].union(
                        box(placed.node(), assets).transformed(toNode.mul(placed.toWorld(), new Matrix3x2d())));
            }
        });
        return box[0];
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
    public static Box frame(Camera camera, Assets assets) {
        CellRect picture = Cameras.pictureOf(camera, assets);
        double half = CameraView.of(camera).height() / 2;
        // A view does not grow with its node.
        Matrix3x2dc toWorld = Placement.of(Nodes.of(camera)).toWorld();
        double x = half * picture.width() / picture.height() / Math.hypot(toWorld.m00(), toWorld.m01());
        double y = half / Math.hypot(toWorld.m10(), toWorld.m11());
        return Double.isFinite(x + y) ? new Box(-x, -y, x, y) : new Box(0, 0, 0, 0);
    }

    /** The game's picture, as it lies on a screen layer's node. */
    public static Box screen(Node node, Assets assets) {
        CellRect picture = Cameras.picture(assets);
        return new Box(
                0, -picture.height() / Nodes.pixelsPerUnit(node), picture.width() / Nodes.pixelsPerUnit(node), 0);
    }
}

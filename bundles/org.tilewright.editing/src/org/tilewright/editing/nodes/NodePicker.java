package org.tilewright.editing.nodes;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.NodeShapes;
import org.tilewright.editing.Pointer;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.Light;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.Node;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;

/** Finds the nodes at a place in the scene. Hidden and locked ones are passed over, and an instance is picked whole. */
final class NodePicker {
    /** How near a line or a point counts as on it, in screen pixels. */
    static final double NEAR = 7;

    private final Node root;
    private final Assets assets;

    NodePicker(SceneSession session) {
        root = session.scene().getRoot();
        assets = session.project().assets();
    }

    private Stream<Placement> frontToBack(Predicate<Placement> wanted) {
        List<Placement> found = new ArrayList<>();
        Placement.visit(root, node -> node != root, placed -> {
            if (placed.shown() && wanted.test(placed) && !Nodes.isLocked(placed.node())) {
                found.add(placed);
            }
        });
        found.sort(Placement.BACK_TO_FRONT);
        return found.reversed().stream();
    }

    /** The frontmost thing under the pointer. Objects come before layers and backdrops, which are nearly everywhere. */
    Optional<Node> at(Pointer pointer) {
        return frontToBack(placed -> hits(placed, pointer))
                .map(Placement::node)
                .min(Comparator.comparing(NodePicker::isBackdrop))
                .map(NodePicker::whole);
    }

    static boolean isBackdrop(Node node) {
        return NodeKind.of(node) == NodeKind.TILEMAP || NodeKind.of(node) == NodeKind.REPEATING_IMAGE;
    }

    /** The objects that touch a box in the world, and the layers that lie wholly in it. */
    List<Node> in(Box area) {
        return frontToBack(placed -> {
                    Box box = NodeShapes.box(placed.node(), assets).transformed(placed.toWorld());
                    if (isBackdrop(placed.node()) || NodeKind.of(placed.node()) == NodeKind.CAMERA) {
                        return !box.isEmpty() && area.union(box).equals(area);
                    }
                    return box.isEmpty()
                            ? NodeKind.of(placed.node()) != NodeKind.GROUP && area.contains(placed.origin())
                            : !area.intersection(box).isEmpty();
                })
                .map(placed -> whole(placed.node()))
                .distinct()
                .toList()
                .reversed();
    }

    private static Node whole(Node node) {
        return Nodes.lineage(node).stream()
                .filter(each -> !Nodes.isInstanced(each))
                .findFirst()
                .orElse(node);
    }

    private boolean hits(Placement placed, Pointer pointer) {
        Vector2d local = placed.toWorld().invert(new Matrix3x2d()).transformPosition(pointer.world(), new Vector2d());
        double near = NEAR * pointer.unitsPerPixel();
        boolean atOrigin = placed.origin().distance(pointer.world()) <= near;
        for (Component component : placed.node().getComponents()) {
            boolean hit = switch (component) {
                case Tilemap layer ->
                    assets.space(layer)
                            .cellAt(pointer.world())
                            .filter(cell -> assets.art(layer, SheetRef.slotsOf(layer))
                                    .shows(layer.getCells().get(cell.x(), cell.y())))
                            .isPresent();
                case Marker marker ->
                    atOrigin
                            || touches(
                                    NodeShapes.outline(marker),
                                    marker.getShape() != MarkerShape.POLYLINE,
                                    placed,
                                    pointer)
                            || marker.getShape() != MarkerShape.POLYLINE && encloses(NodeShapes.outline(marker), local);
                case Camera camera ->
                    atOrigin || touches(NodeShapes.frame(camera, assets).corners(), true, placed, pointer);
                case ScreenLayer screen ->
                    touches(NodeShapes.screen(placed.node(), assets).corners(), true, placed, pointer);
                case Instance instance -> atOrigin;
                case Light light -> atOrigin;
                case Sprite sprite ->
                    assets.visuals().of(sprite, 0).orElseThrow().covers(local);
                default -> assets.visuals().boxOf(component).contains(local);
            };
            if (hit) {
                return true;
            }
        }
        return false;
    }

    private static boolean touches(List<Vector2dc> points, boolean closed, Placement placed, Pointer pointer) {
        for (int i = 0; i < points.size() - (closed ? 0 : 1); i++) {
            Vector2d from = placed.toWorld().transformPosition(points.get(i), new Vector2d());
            Vector2d to = placed.toWorld().transformPosition(points.get((i + 1) % points.size()), new Vector2d());
            if (Line2D.ptSegDist(
                            from.x,
                            from.y,
                            to.x,
                            to.y,
                            pointer.world().x(),
                            pointer.world().y())
                    <= NEAR * pointer.unitsPerPixel()) {
                return true;
            }
        }
        return false;
    }

    private static boolean encloses(List<Vector2dc> points, Vector2dc point) {
        Path2D path = new Path2D.Double();
        points.stream().limit(1).forEach(first -> path.moveTo(first.x(), first.y()));
        points.forEach(each -> path.lineTo(each.x(), each.y()));
        return path.contains(point.x(), point.y());
    }
}

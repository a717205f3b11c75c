package org.tilewright.assets;

import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** Moves and scales nodes as their parallax asks, for a camera. */
final class Parallax {
    private static final double LEAST_SCALE = 0.01;

    private Parallax() {}

    /** The factors multiply down the tree. */
    static Placement show(CameraView view, Placement placed, Scene scene, int pixelsHigh) {
        Vector2d lag = new Vector2d(1);
        Node lagging = placed.node();
        Placement shown = placed;
        for (Node node : Nodes.lineage(placed.node())) {
            if (node.getParallaxX() != 1 || node.getParallaxY() != 1) {
                lag.mul(node.getParallaxX(), node.getParallaxY());
                lagging = node;
                shown = node.isScaleByParallax() ? shrunk(shown, node) : shown;
            }
        }
        Vector2d origin = shown.origin();
        if (!lag.equals(1, 1)) {
            origin.add(lag.negate()
                    .add(1, 1)
                    .mul(view.snapped(view.centre(), pixelsHigh).sub(restOf(lagging, scene))));
        }
        return shown.at(view.snapped(origin, pixelsHigh));
    }

    private static Placement shrunk(Placement placed, Node around) {
        Vector2d fixed = Placement.of(around).origin();
        Matrix3x2d toWorld = new Matrix3x2d()
                .scaleAround(Math.max(LEAST_SCALE, around.getParallaxX()), fixed.x, fixed.y)
                .mul(placed.toWorld());
        return placed.withTransform(toWorld);
    }

    /**
     * Where the camera is when a node with parallax is at its own place. One that is scaled by it starts from its
     * scene's root, and a level that has a parallax origin keeps that in a world.
     */
    private static Vector2d restOf(Node node, Scene outermost) {
        Scene own = EcoreUtil.getRootContainer(node) instanceof Scene found ? found : outermost;
        Vector2d origin = new Vector2d(own.getParallaxOriginX(), own.getParallaxOriginY());
        if (node.isScaleByParallax()) {
            return Placement.of(own.getRoot()).origin();
        }
        return Nodes.parent(own.getRoot())
                .filter(holder -> !origin.equals(0, 0))
                .map(holder -> Placement.of(holder).toWorld().transformPosition(origin))
                .orElseGet(() -> new Vector2d(outermost.getParallaxOriginX(), outermost.getParallaxOriginY()));
    }
}

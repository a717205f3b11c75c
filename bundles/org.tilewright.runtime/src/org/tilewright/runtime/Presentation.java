package org.tilewright.runtime;

import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** Shows a game between two ticks, through its camera and with parallax. The game is left as it was. */
public final class Presentation {
    /** A node that moved further than this in a tick has jumped, and is not shown on the way. */
    private static final double LEAP = 2;

    private final Game game;
    private Map<Node, Vector2d> earlier = Map.of();

    /** Draws the scene as it then stands. */
    public interface Painter {
        /** @param time of animations, in seconds */
        void paint(Scene scene, Matrix4dc worldToClip, double time);
    }

    public Presentation(Game game) {
        this.game = game;
    }

    /** Call it before each tick. */
    public void remember() {
        earlier = places();
    }

    private Map<Node, Vector2d> places() {
        return Stage.below(game.scene().getRoot())
                .collect(Collectors.toMap(node -> node, node -> new Vector2d(node.getX(), node.getY())));
    }

    /** @param share of the way from the tick before to the last one */
    public void show(double share, Painter painter) {
        Scene scene = game.scene();
        Map<Node, Vector2d> actual = places();
        try {
            actual.forEach((node, now) -> {
                Vector2d then = earlier.getOrDefault(node, now);
                set(node, then.distance(now) > LEAP ? now : then.lerp(now, share, new Vector2d()));
            });
            Lookout lookout = game.stage().lookout;
            Vector3d view = lookout.view(game.assets);
            // On whole pixels, art does not shimmer as the camera moves.
            double pixel = view.z / game.settings().getHeight();
            view.set(Math.rint(view.x / pixel) * pixel, Math.rint(view.y / pixel) * pixel, view.z);
            shift(
                    scene.getRoot(),
                    new Vector2d(view.x - scene.getParallaxOriginX(), view.y - scene.getParallaxOriginY()));
            painter.paint(scene, lookout.worldToClip(view), game.stage().ticks * Stage.TICK);
        } finally {
            actual.forEach(Presentation::set);
        }
    }

    /** Factors multiply down the tree, so each node takes its share of the travel that its parent left. */
    private static void shift(Node node, Vector2dc travel) {
        Vector2d left = new Vector2d(travel).mul(node.getParallaxX(), node.getParallaxY());
        if (!left.equals(travel.x(), travel.y())) {
            NodeApi.place(node, Placement.of(node).origin().add(travel).sub(left));
        }
        Nodes.children(node).forEach(child -> shift(child, left));
    }

    private static void set(Node node, Vector2dc place) {
        node.setX(place.x());
        node.setY(place.y());
    }
}

package org.tilewright.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.tilewright.assets.Cameras;
import org.tilewright.model.Component;
import org.tilewright.model.Light;
import org.tilewright.model.Material;
import org.tilewright.model.Node;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.Sprite;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * One component that a frame shows. The colour has straight alpha.
 *
 * @param screen the screen layer that it is on
 * @param isLit nothing on a screen layer is
 * @param isPlainSprite whether it is a sprite that shows no camera's picture
 */
record Drawable(
        Component component,
        Placement placed,
        Vector4fc color,
        Optional<Node> screen,
        boolean isLit,
        boolean isPlainSprite) {
    /**
     * What many passes ask is noted while the node is at hand: in a crowded scene, fetching it again is what takes
     * time.
     */
    private static Drawable of(Component component, Placement placed, Vector4fc color, Optional<Node> screen) {
        Material material = placed.node().getMaterial();
        return new Drawable(
                component,
                placed,
                color,
                screen,
                material != null && material.isLit() && screen.isEmpty(),
                component instanceof Sprite sprite && sprite.getTarget().isEmpty());
    }

    /** What a subtree shows, from back to front. */
    static List<Drawable> allOf(Node root, DrawOptions options, UnaryOperator<Placement> inWorld) {
        List<Drawable> all = new ArrayList<>();
        List<Node> screens = new ArrayList<>(Cameras.screenOf(root).stream().toList());
        List<Placement> nodes = Placement.backToFront(root, node -> {
            if (Nodes.has(node, ScreenLayer.class)) {
                screens.add(node);
            }
            return !node.getComponents().isEmpty();
        });
        for (Placement own : nodes) {
            if (!own.shown()) {
                continue;
            }
            Optional<Node> screen = screens.isEmpty() ? Optional.empty() : Cameras.screenOf(own.node());
            Placement posed = options.pose().apply(own);
            Placement placed = screen.isPresent() ? posed : inWorld.apply(posed);
            for (Component component : placed.node().getComponents()) {
                Vector4f color = new Vector4f(placed.color());
                // Art that is dimmed or left out must not change how the rest is lit.
                color.w *= component instanceof Light
                        ? 1
                        : (float) options.opacity().applyAsDouble(component);
                if (color.w > 0) {
                    all.add(of(component, placed, color, screen));
                }
            }
        }
        return all;
    }
}

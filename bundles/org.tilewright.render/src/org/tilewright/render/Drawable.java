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
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * One component that a frame shows. The colour has straight alpha.
 *
 * @param screen the screen layer that it is on
 */
record Drawable(Component component, Placement placed, Vector4fc color, Optional<Node> screen) {
    /** What a subtree shows, from back to front. */
    static List<Drawable> allOf(Node root, DrawOptions options, UnaryOperator<Placement> inWorld) {
        List<Drawable> all = new ArrayList<>();
        List<Placement> nodes = Placement.backToFront(root);
        boolean screens = Cameras.screenOf(root).isPresent()
                || nodes.stream()
                        .anyMatch(each ->
                                Nodes.component(each.node(), ScreenLayer.class).isPresent());
        for (Placement own : nodes) {
            if (!own.shown() || own.node().getComponents().isEmpty()) {
                continue;
            }
            Optional<Node> screen = screens ? Cameras.screenOf(own.node()) : Optional.empty();
            Placement posed = options.pose().apply(own);
            Placement placed = screen.isPresent() ? posed : inWorld.apply(posed);
            for (Component component : placed.node().getComponents()) {
                Vector4f color = new Vector4f(placed.color());
                // Art that is dimmed or left out must not change how the rest is lit.
                color.w *= component instanceof Light
                        ? 1
                        : (float) options.opacity().applyAsDouble(component);
                if (color.w > 0) {
                    all.add(new Drawable(component, placed, color, screen));
                }
            }
        }
        return all;
    }

    /** Nothing on a screen layer is. */
    boolean isLit() {
        Material material = placed.node().getMaterial();
        return material != null && material.isLit() && screen.isEmpty();
    }
}

package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
    private static Drawable of(Component component, Placement placed, DrawOptions options, Optional<Node> screen) {
        // Art that is dimmed or left out must not change how the rest is lit.
        float opacity =
                component instanceof Light ? 1 : (float) options.opacity().applyAsDouble(component);
        Material material = placed.node().getMaterial();
        return new Drawable(
                component,
                placed,
                opacity == 1 ? placed.color() : new Vector4f(placed.color()).mul(1, 1, 1, opacity),
                screen,
                material != null && material.isLit() && screen.isEmpty(),
                component instanceof Sprite sprite && sprite.getTarget().isEmpty());
    }

    /**
     * What a subtree shows, from back to front.
     *
     * @param inView says which of the world's sprites to keep
     */
    static List<Drawable> allOf(
            Node root, DrawOptions options, UnaryOperator<Placement> inWorld, Predicate<Drawable> inView) {
        List<Drawable> all = new ArrayList<>();
        boolean[] anyScreen = {Cameras.screenOf(root).isPresent()};
        Placement.visit(root, node -> !node.getComponents().isEmpty(), own -> {
            anyScreen[0] |= Nodes.has(own.node(), ScreenLayer.class);
            if (!own.shown()) {
                return;
            }
            Optional<Node> screen = anyScreen[0] ? Cameras.screenOf(own.node()) : Optional.empty();
            Placement posed = options.pose().apply(own);
            Placement placed = screen.isPresent() ? posed : inWorld.apply(posed);
            List<Component> components = own.node().getComponents();
            for (int i = 0; i < components.size(); i++) {
                Drawable drawable = of(components.get(i), placed, options, screen);
                if (drawable.color.w() > 0
                        && (!drawable.isPlainSprite || screen.isPresent() || inView.test(drawable))) {
                    all.add(drawable);
                }
            }
        });
        all.sort(Comparator.comparing(Drawable::placed, Placement.BACK_TO_FRONT));
        return all;
    }
}

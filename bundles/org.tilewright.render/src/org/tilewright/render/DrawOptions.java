package org.tilewright.render;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.tilewright.assets.Assets;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Placement;

/**
 * What a frame shows, beyond what the scene says.
 *
 * @param opacity a factor on each component's own; 0 leaves it out
 * @param previews what to show for a layer in place of its own content
 * @param time of animations, in seconds
 * @param repeatArea the part of the world that repeating images cover, or empty for all that is in view
 * @param overlays whether tiles that have no art show their overlay colours, as they do only in the editor
 * @param pose where and in what colour to draw a node, given how it is
 */
public record DrawOptions(
        ToDoubleFunction<Component> opacity,
        Map<Tilemap, LayerContent> previews,
        double time,
        Box repeatArea,
        boolean overlays,
        UnaryOperator<Placement> pose) {
    public static final DrawOptions PLAIN = new DrawOptions(component -> 1, Map.of(), 0, Box.NONE, false);

    public DrawOptions(
            ToDoubleFunction<Component> opacity,
            Map<Tilemap, LayerContent> previews,
            double time,
            Box repeatArea,
            boolean overlays) {
        this(opacity, previews, time, repeatArea, overlays, UnaryOperator.identity());
    }

    /** For the editor, with overlays. */
    public DrawOptions(
            ToDoubleFunction<Component> opacity, Map<Tilemap, LayerContent> previews, double time, Box repeatArea) {
        this(opacity, previews, time, repeatArea, true);
    }

    /** For a picture of a subtree, in which repeating images cover the tile layers' bounds. */
    public static DrawOptions picture(Node root, Assets assets, boolean tilesOnly) {
        return new DrawOptions(
                component -> !tilesOnly || component instanceof Tilemap || component instanceof RepeatingImage ? 1 : 0,
                Map.of(),
                0,
                SceneBounds.ofLayers(root, assets),
                false);
    }

    public DrawOptions at(double seconds) {
        return new DrawOptions(opacity, previews, seconds, repeatArea, overlays, pose);
    }

    public DrawOptions posed(UnaryOperator<Placement> how) {
        return new DrawOptions(opacity, previews, time, repeatArea, overlays, how);
    }

    /** What a layer shows at this time. */
    LayerContent contentOf(Tilemap layer, Assets assets) {
        return previews.containsKey(layer)
                ? contentOf(layer)
                : assets.aseprite().contentAt(layer, time);
    }

    public LayerContent contentOf(Tilemap layer) {
        LayerContent preview = previews.get(layer);
        return preview == null ? LayerContent.of(layer) : preview;
    }
}

package org.tilewright.render;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;

/**
 * What a frame shows, beyond what the scene says.
 *
 * @param opacity a factor on each node's own; 0 leaves the node out
 * @param previews what to show for a layer in place of its own content
 */
public record DrawOptions(ToDoubleFunction<Node> opacity, Map<Tilemap, LayerContent> previews) {
    public static final DrawOptions PLAIN = new DrawOptions(node -> 1, Map.of());
    public static final DrawOptions TILES_ONLY =
            new DrawOptions(node -> Nodes.component(node, Tilemap.class).isPresent() ? 1 : 0, Map.of());

    public LayerContent contentOf(Tilemap layer) {
        LayerContent preview = previews.get(layer);
        return preview == null ? LayerContent.of(layer) : preview;
    }
}

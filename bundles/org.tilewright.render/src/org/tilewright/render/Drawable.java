package org.tilewright.render;

import java.util.Optional;
import org.joml.Vector4fc;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** One component that a frame shows. The colour has straight alpha. */
record Drawable(Component component, Placement placed, Vector4fc color) {
    /** The mode of its node, or if that is normal, of the nearest ancestor whose is not. */
    BlendMode blend() {
        for (Optional<Node> at = Optional.of(placed.node()); at.isPresent(); at = Nodes.parent(at.get())) {
            if (at.get().getBlend() != BlendMode.NORMAL) {
                return at.get().getBlend();
            }
        }
        return BlendMode.NORMAL;
    }
}

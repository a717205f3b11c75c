package org.tilewright.render;

import org.tilewright.model.Component;
import org.tilewright.model.grid.Box;

/**
 * Draws one kind of component, in the editor, in pictures and in the game. Contribute one through the
 * {@code org.tilewright.render.painters} extension point. It must not change the scene. An instance is called on one
 * thread, and should keep nothing that cannot be made again.
 */
public interface ComponentPainter {
    /** Draws a component, once for each frame in which its node is shown. */
    void paint(Component component, Easel easel);

    /** The box that it draws within, in its node's units. Pictures and framing take that in. */
    Box bounds(Component component);
}

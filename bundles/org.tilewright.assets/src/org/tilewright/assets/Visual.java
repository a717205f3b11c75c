package org.tilewright.assets;

import org.joml.Vector2dc;
import org.tilewright.model.grid.Box;

/**
 * A picture on a node: a sprite's frame, a label's text, or one copy of a repeating image.
 *
 * @param box in the node's units, with y up
 */
public record Visual(Pixels pixels, Box box, boolean flipX, boolean flipY) {
    /** Whether a point, in the node's units, is on a pixel that shows. */
    public boolean covers(Vector2dc point) {
        double across = (point.x() - box.minX()) / box.width();
        double down = (box.maxY() - point.y()) / box.height();
        return pixels.at((int) Math.floor((flipX ? 1 - across : across) * pixels.width()), (int)
                        Math.floor((flipY ? 1 - down : down) * pixels.height()))
                != 0;
    }
}

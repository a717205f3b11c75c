package org.tilewright.render.gl;

import org.tilewright.model.grid.Box;

/**
 * A rectangle of a texture, in texture coordinates.
 *
 * @param opaque whether it is known to hide all that is behind it
 */
public record Region(Texture texture, float left, float top, float right, float bottom, boolean opaque) {
    /** Part of this, given in fractions of it from its top-left corner. */
    public Region part(Box fraction) {
        return new Region(
                texture,
                (float) (left + (right - left) * fraction.minX()),
                (float) (top + (bottom - top) * fraction.minY()),
                (float) (left + (right - left) * fraction.maxX()),
                (float) (top + (bottom - top) * fraction.maxY()),
                opaque);
    }
}

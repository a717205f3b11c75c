package org.tilewright.render;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Rgba;

/**
 * What a {@link ComponentPainter} draws on, during one call. Points are in the node's units, with y up. All that is
 * drawn takes the node's transform, order, tint, opacity, blend mode, light and shader.
 */
public interface Easel {
    /** The project's art. */
    Assets assets();

    /** Of animations, in seconds. A painter that asks is taken to be animated, and the editor keeps redrawing it. */
    double time();

    /** Whether this is the editor's view, in which guides may be drawn. */
    boolean isEditor();

    /** Stretches an image over a box. Give the same object each time, since that is what is kept on the GPU. */
    void image(Pixels image, Box box);

    /** Fills a convex polygon. */
    void fill(List<? extends Vector2dc> points, Rgba color);

    /** @param width in the node's units */
    default void line(Vector2dc from, Vector2dc to, Rgba color, double width) {
        Vector2d side = to.sub(from, new Vector2d());
        if (side.lengthSquared() > 0) {
            side.normalize(width / 2).perpendicular();
            fill(
                    List.of(
                            from.add(side, new Vector2d()),
                            to.add(side, new Vector2d()),
                            to.sub(side, new Vector2d()),
                            from.sub(side, new Vector2d())),
                    color);
        }
    }
}

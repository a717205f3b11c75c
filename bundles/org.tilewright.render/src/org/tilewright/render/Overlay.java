package org.tilewright.render;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.QuadBatch;

/** Draws guides in one frame. Points are in the target's pixels, from its top-left corner. */
public final class Overlay {

    private final QuadBatch batch;

    private final Viewport viewport;
    private final Projection pixels;

    Overlay(QuadBatch batch, Viewport viewport) {
        this.batch = batch;

        this.viewport = viewport;
        this.pixels = viewport.pixels();
    }

    public Viewport viewport() {
        return viewport;
    }

    /** Fills a convex polygon. */
    public void fill(List<? extends Vector2dc> points, Rgba color) {
        batch.use(pixels, Colors.of(color), false);
        batch.addPolygon(points);
    }

    public void outline(List<? extends Vector2dc> points, Rgba color, double width) {
        path(points, true, color, width);
    }

    public void path(List<? extends Vector2dc> points, boolean closed, Rgba color, double width) {
        for (int i = 0; i < points.size() - (closed ? 0 : 1); i++) {
            line(points.get(i), points.get((i + 1) % points.size()), color, width);
        }
    }

    /** A line on the border between two pixels takes the one to the right or below, so it is always crisp. */
    public void line(Vector2dc from, Vector2dc to, Rgba color, double width) {
        Vector2d along = to.sub(from, new Vector2d());
        if (along.lengthSquared() == 0) {
            return;
        }
        Vector2d side = along.normalize(width / 2).perpendicular();
        Vector2d start = from.add(0.25, 0.25, new Vector2d());
        Vector2d end = to.add(0.25, 0.25, new Vector2d());
        fill(
                List.of(start.add(side, new Vector2d()), end.add(side, new Vector2d()), end.sub(side), start.sub(side)),
                color);
    }
}

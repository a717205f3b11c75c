package org.tilewright.ui.scene.canvas;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.Overlay;
import org.tilewright.render.Projection;

/**
 * Draws guides, with sizes in points so that they look the same on any screen.
 *
 * @param density screen pixels to a point
 * @param ground the colour behind the scene
 */
record Pen(Overlay overlay, double density, Rgba ground) {
    static final Rgba SELECTED = Rgba.ofArgb(0xFF4A9EEA);
    static final Rgba SHADOW = Rgba.ofArgb(0x90000000);

    Projection view(Matrix3x2dc toWorld) {
        return overlay.viewport().project(toWorld, 0);
    }

    /** A faint colour that shows on the ground. */
    Rgba faint(int alpha) {
        return (ground.red() + ground.green() + ground.blue() < 384 ? Rgba.WHITE : Rgba.ofArgb(0)).withAlpha(alpha);
    }

    void fill(Projection view, List<? extends Vector2dc> points, Rgba color) {
        overlay.fill(points.stream().map(view::toPixel).toList(), color);
    }

    void line(Projection view, Vector2dc from, Vector2dc to, Rgba color, double width) {
        overlay.line(view.toPixel(from), view.toPixel(to), color, Math.rint(width * density));
    }

    void path(Projection view, List<? extends Vector2dc> points, boolean closed, Rgba color, double width) {
        overlay.path(points.stream().map(view::toPixel).toList(), closed, color, Math.rint(width * density));
    }

    /** An outline with a dark edge, which shows on any art. */
    void strongPath(Projection view, List<? extends Vector2dc> points, boolean closed, Rgba color) {
        path(view, points, closed, SHADOW, 3);
        path(view, points, closed, color, 1);
    }

    /** A regular polygon of a fixed size around a point. Four corners make an upright square. */
    void knob(Vector2dc pixel, int corners, double radius, Rgba color) {
        overlay.fill(polygon(pixel, corners, radius + 1.5), SHADOW);
        overlay.fill(polygon(pixel, corners, radius), color);
    }

    private List<Vector2d> polygon(Vector2dc pixel, int corners, double radius) {
        return IntStream.range(0, corners)
                .mapToDouble(i -> (2 * i + 1) * Math.PI / corners)
                .mapToObj(angle -> new Vector2d(Math.cos(angle), Math.sin(angle))
                        .mul(radius * density)
                        .add(pixel.round(new Vector2d())))
                .toList();
    }
}

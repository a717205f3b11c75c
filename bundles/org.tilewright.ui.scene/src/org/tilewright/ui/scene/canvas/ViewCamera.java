package org.tilewright.ui.scene.canvas;

import java.util.function.DoubleSupplier;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.grid.Box;
import org.tilewright.render.Viewport;
import org.tilewright.ui.widgets.Zoom;

/** Where an editor looks. Its corner is on a whole pixel of the screen, so that art is never resampled unevenly. */
public final class ViewCamera {
    /** The share of the view that framing fills at most. */
    private static final double FILL = 0.96;

    private static final double CLOSEST_FRAMING = 8;

    private final DoubleSupplier pixelsPerUnit;
    private final Vector2d centre = new Vector2d();
    private double zoom = 1;
    private int width = 1;
    private int height = 1;

    ViewCamera(DoubleSupplier pixelsPerUnit) {
        this.pixelsPerUnit = pixelsPerUnit;
    }

    /** Screen pixels to one pixel of art. */
    public double zoom() {
        return zoom;
    }

    /** Screen pixels to one unit of the world. */
    double scale() {
        return zoom * pixelsPerUnit.getAsDouble();
    }

    Vector2dc centre() {
        return new Vector2d(centre);
    }

    void resize(int newWidth, int newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    /** The part of the world in view. */
    public Box area() {
        double scale = scale();
        double left = Math.rint(centre.x * scale - width / 2.0);
        double top = Math.rint(centre.y * scale + height / 2.0);
        return new Box(left / scale, (top - height) / scale, (left + width) / scale, top / scale);
    }

    Viewport viewport() {
        return Viewport.orthographic(0, width, height, area());
    }

    /** The point of the world at the middle of a screen pixel. */
    Vector2d toWorld(double x, double y) {
        Box area = area();
        return new Vector2d(area.minX() + (x + 0.5) / scale(), area.maxY() - (y + 0.5) / scale());
    }

    public void lookAt(Vector2dc world) {
        centre.set(world);
    }

    /** Moves the picture by screen pixels. */
    public void pan(double right, double down) {
        centre.add(-right / scale(), down / scale());
    }

    /** Zooms so that the point under a screen pixel stays there. */
    void zoomAt(double x, double y, double newZoom) {
        Vector2d way = new Vector2d(x + 0.5 - width / 2.0, height / 2.0 - y - 0.5);
        centre.fma(1 / scale(), way);
        zoom = newZoom;
        centre.fma(-1 / scale(), way);
    }

    public void setZoom(double newZoom) {
        zoom = newZoom;
    }

    public void frame(Box box) {
        if (!box.isEmpty()) {
            centre.set((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2);
            double ratio = FILL * Math.min(width / box.width(), height / box.height()) / pixelsPerUnit.getAsDouble();
            zoom = Double.isFinite(ratio) ? Zoom.atMost(Math.min(ratio, CLOSEST_FRAMING)) : zoom;
        }
    }
}

package org.tilewright.render;

import org.joml.Matrix3d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.tilewright.model.grid.Box;

/**
 * Where and from where a frame is drawn.
 *
 * @param framebuffer 0 for the window's own
 * @param width in pixels, as is the height
 */
public record Viewport(int framebuffer, int width, int height, Matrix4dc worldToClip) {
    /** Looks straight at an area of the world, which fills the target. */
    public static Viewport orthographic(int framebuffer, int width, int height, Box area) {
        Matrix4d camera = new Matrix4d()
                .scaling(2 / area.width(), 2 / area.height(), 0)
                .translate(-(area.minX() + area.maxX()) / 2, -(area.minY() + area.maxY()) / 2, 0);
        return new Viewport(framebuffer, width, height, camera);
    }

    /** The view of one flat thing at a depth, in its own coordinates. */
    public Projection project(Matrix3x2dc toWorld, double z) {
        Matrix4dc m = worldToClip;
        Matrix3x2dc t = toWorld;
        // Written out, since each sprite in view asks in each frame.
        Matrix3d toClip = new Matrix3d(
                m.m00() * t.m00() + m.m10() * t.m01(),
                m.m01() * t.m00() + m.m11() * t.m01(),
                m.m03() * t.m00() + m.m13() * t.m01(),
                m.m00() * t.m10() + m.m10() * t.m11(),
                m.m01() * t.m10() + m.m11() * t.m11(),
                m.m03() * t.m10() + m.m13() * t.m11(),
                m.m00() * t.m20() + m.m10() * t.m21() + (m.m20() * z + m.m30()),
                m.m01() * t.m20() + m.m11() * t.m21() + (m.m21() * z + m.m31()),
                m.m03() * t.m20() + m.m13() * t.m21() + (m.m23() * z + m.m33()));
        return new Projection(toClip, width, height);
    }

    /** Whether any of a box of the world, at a depth, can be in view. */
    boolean mayShow(Box box, double z) {
        Matrix4dc m = worldToClip;
        // The greatest value in the box of each of five expressions, all of which are positive inside the view.
        double x = m.m20() * z + m.m30();
        double y = m.m21() * z + m.m31();
        double w = m.m23() * z + m.m33();
        return !box.isEmpty()
                && most(box, m.m03() + m.m00(), m.m13() + m.m10()) + w + x >= 0
                && most(box, m.m03() - m.m00(), m.m13() - m.m10()) + w - x >= 0
                && most(box, m.m03() + m.m01(), m.m13() + m.m11()) + w + y >= 0
                && most(box, m.m03() - m.m01(), m.m13() - m.m11()) + w - y >= 0
                && most(box, m.m03(), m.m13()) + w > 0;
    }

    private static double most(Box box, double perX, double perY) {
        return perX * (perX > 0 ? box.maxX() : box.minX()) + perY * (perY > 0 ? box.maxY() : box.minY());
    }

    /** The view in which coordinates are the target's pixels, from its top-left corner. */
    public Projection pixels() {
        return new Projection(new Matrix3d(2.0 / width, 0, 0, 0, -2.0 / height, 0, -1, 1, 1), width, height);
    }
}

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
        Matrix3d plane = new Matrix3d(
                m.m00(),
                m.m01(),
                m.m03(),
                m.m10(),
                m.m11(),
                m.m13(),
                m.m20() * z + m.m30(),
                m.m21() * z + m.m31(),
                m.m23() * z + m.m33());
        Matrix3d local = new Matrix3d(
                toWorld.m00(), toWorld.m01(), 0, toWorld.m10(), toWorld.m11(), 0, toWorld.m20(), toWorld.m21(), 1);
        return new Projection(plane.mul(local), width, height);
    }

    /** The view in which coordinates are the target's pixels, from its top-left corner. */
    public Projection pixels() {
        return new Projection(new Matrix3d(2.0 / width, 0, 0, 0, -2.0 / height, 0, -1, 1, 1), width, height);
    }
}

package org.tilewright.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.tilewright.model.grid.Box;

/**
 * Takes the points of one plane to the screen. It is applied in doubles before anything reaches the GPU, so that a cell
 * a million away from the origin is as exact as the first.
 *
 * @param toClip from (x, y, 1) to clip space's (x, y, w)
 */
public record Projection(Matrix3dc toClip, int width, int height) {
    /** The part of the plane that is in view, or more. */
    public Box visible() {
        Matrix3d inverse = toClip.invert(new Matrix3d());
        if (!inverse.isFinite()) {
            return Box.NONE;
        }
        List<Vector2dc> corners = new ArrayList<>();
        for (Vector2dc corner : new Box(-1, -1, 1, 1).corners()) {
            Vector3d point = inverse.transform(new Vector3d(corner, 1));
            if (point.z > 0) {
                corners.add(new Vector2d(point.x / point.z, point.y / point.z));
            }
        }
        return Box.around(corners);
    }

    /** Where a point lands, in pixels from the target's top-left corner. */
    public Vector2d toPixel(Vector2dc point) {
        Vector3d clip = toClip.transform(new Vector3d(point, 1));
        return new Vector2d((1 + clip.x / clip.z) * width / 2, (1 - clip.y / clip.z) * height / 2);
    }

    /** The pixels that one unit of the plane covers in the middle of the view, as the mean of both axes. */
    public double pixelsPerUnit() {
        double determinant = toClip.determinant();
        double w = determinant / (toClip.m00() * toClip.m11() - toClip.m10() * toClip.m01());
        return Math.sqrt(Math.abs(determinant / (w * w * w)) * width * height / 4);
    }
}

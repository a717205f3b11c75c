package org.tilewright.assets;

import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Camera;
import org.tilewright.model.Lens;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * What a camera sees of the plane z = 0.
 *
 * @param angle in radians, anticlockwise
 * @param height in units, from the bottom of the picture to its top
 * @param distance from the eye to that plane, which is infinite for an orthographic view
 * @param snaps whether the view and the art are kept on whole pixels
 */
public record CameraView(Vector2dc centre, double angle, double height, double distance, boolean snaps) {
    /** An upright, orthographic view. */
    public CameraView(Vector2dc centre, double height) {
        this(centre, 0, height, Double.POSITIVE_INFINITY, true);
    }

    /**
     * The view of a camera whose node is at some place. A perspective camera that is not in front of depth 0 stands
     * where it sees as much as an orthographic one would.
     */
    public static CameraView of(Camera camera, Placement placed) {
        double height = camera.getOrthoHeight();
        double distance = Double.POSITIVE_INFINITY;
        if (camera.getProjection() == Lens.PERSPECTIVE) {
            double opening = 2 * Math.tan(Math.toRadians(camera.getFovY() / 2));
            distance = placed.z() > 0 ? placed.z() : height / opening;
            height = distance * opening;
        }
        // By the y axis, so that a camera on a hero who is mirrored to face left stays upright.
        double angle = Math.atan2(-placed.toWorld().m10(), placed.toWorld().m11());
        return new CameraView(placed.origin(), angle, height, distance, camera.isPixelSnap());
    }

    public static CameraView of(Camera camera) {
        return of(camera, Placement.of(Nodes.of(camera)));
    }

    public CameraView moved(Vector2dc way) {
        return new CameraView(centre.add(way, new Vector2d()), angle, height, distance, snaps);
    }

    /** Where a point is drawn in a picture that is some pixels high. */
    public Vector2d snapped(Vector2dc point, int pixelsHigh) {
        double pixel = height / pixelsHigh;
        return snaps ? point.div(pixel, new Vector2d()).add(0.5, 0.5).floor().mul(pixel) : new Vector2d(point);
    }

    /** From the world at depth 0 to the pixels of a picture, counted from its top-left corner. */
    public Matrix3x2d toPicture(int pixelsWide, int pixelsHigh) {
        double scale = pixelsHigh / height;
        Vector2d middle = snapped(centre, pixelsHigh);
        return new Matrix3x2d()
                .translation(pixelsWide / 2.0, pixelsHigh / 2.0)
                .scale(scale, -scale)
                .rotate(-angle)
                .translate(-middle.x, -middle.y);
    }

    /** How much larger a thing at a depth is drawn than at depth 0. It is not above 0 behind the eye. */
    public double enlargement(double z) {
        return 1 / (1 - z / distance);
    }

    /** Where a node is drawn: moved by its parallax, and snapped. */
    public Placement show(Placement placed, Scene scene, int pixelsHigh) {
        return Parallax.show(this, placed, scene, pixelsHigh);
    }
}

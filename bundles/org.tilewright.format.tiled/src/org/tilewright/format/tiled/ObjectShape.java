package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/**
 * An object's shape as Tiled shows it, in grid space.
 *
 * @param degrees clockwise
 * @param points around the centre, before it is turned; those of a rectangle are its corners
 */
record ObjectShape(MarkerShape kind, Vector2dc centre, double degrees, List<Vector2dc> points) {
    private static final int CURVE_POINTS = 24;

    static ObjectShape of(XmlElement object, MapSpace space) throws ProblemException {
        double width = Attributes.pixels(object, "width");
        double height = Attributes.pixels(object, "height");
        Optional<XmlElement> line = object.child("polygon").or(() -> object.child("polyline"));
        MarkerShape kind = MarkerShape.POINT;
        List<Vector2dc> points = List.of(new Vector2d());
        if (line.isPresent() && line.get().attribute("points", "").strip().contains(" ")) {
            kind = line.get().name().equals("polygon") ? MarkerShape.POLYGON : MarkerShape.POLYLINE;
            points = line.get().parsed("points", Points::parse).list();
        } else if (object.child("point").isEmpty() && (width != 0 || height != 0)) {
            boolean capsule = object.child("capsule").isPresent();
            boolean ellipse = object.child("ellipse").isPresent();
            kind = capsule || space.isSkewed()
                    ? MarkerShape.POLYGON
                    : ellipse ? MarkerShape.ELLIPSE : MarkerShape.RECTANGLE;
            double radius = Math.min(width, height) / 2;
            points = capsule
                    ? rounded(width, height, radius, radius)
                    : ellipse ? rounded(width, height, width / 2, height / 2) : new Box(0, 0, width, height).corners();
        }
        List<Vector2d> shown = points.stream()
                .map(point -> space.fromPixels().transformDirection(point, new Vector2d()))
                .toList();
        Box box = Box.around(shown);
        Vector2d middle = new Vector2d(box.minX() + box.maxX(), box.minY() + box.maxY()).div(2);
        double degrees = object.number("rotation", -Attributes.FARTHEST, Attributes.FARTHEST, 0);
        return new ObjectShape(
                kind,
                turned(middle, degrees).add(space.place(object)),
                degrees,
                shown.stream().<Vector2dc>map(point -> point.sub(middle)).toList());
    }

    /** A box from the origin with round corners. */
    private static List<Vector2dc> rounded(double width, double height, double radiusX, double radiusY) {
        List<Vector2dc> points = new ArrayList<>();
        int steps = CURVE_POINTS / 4;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner == 0 || corner == 3 ? width - radiusX : radiusX;
            double y = corner < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= steps; step++) {
                double angle = 2 * Math.PI * (corner * steps + step) / CURVE_POINTS;
                points.add(tidy(new Vector2d(x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle))));
            }
        }
        return points.stream().distinct().toList();
    }

    static Vector2d turned(Vector2dc way, double degrees) {
        return new Matrix3x2d().rotate(Math.toRadians(degrees)).transformDirection(way, new Vector2d());
    }

    private static Vector2dc tidy(Vector2d point) {
        return new Vector2d(Math.rint(point.x * 1e4) / 1e4 + 0.0, Math.rint(point.y * 1e4) / 1e4 + 0.0);
    }

    /** The points where they lie, moved by some pixels down. */
    List<Vector2dc> outline(double down) {
        return points.stream()
                .map(point -> tidy(turned(point, degrees).add(centre).add(0, down)))
                .toList();
    }

    Box box() {
        return Box.around(points);
    }
}

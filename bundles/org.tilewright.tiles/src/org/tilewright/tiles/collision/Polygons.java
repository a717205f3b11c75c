package org.tilewright.tiles.collision;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Polygons as lists of points. They may be concave, run either way round and cross themselves. */
public final class Polygons {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** For pixels: far finer than shows, and coarse enough to drop rounding noise. */
    private static final PrecisionModel FINE = new PrecisionModel(1 << 20);

    private static final PrecisionModel WHOLE = new PrecisionModel(1);

    /** Half the width of the widest gap that is taken for rounding, among points on whole numbers. */
    private static final double CRACK = 3;

    private static final double MITRE_LIMIT = 100;

    private Polygons() {}

    public static List<Vector2dc> transformed(List<Vector2dc> polygon, Matrix3x2dc transform) {
        return polygon.stream()
                .<Vector2dc>map(point -> transform.transformPosition(point, new Vector2d()))
                .toList();
    }

    /** The parts of some polygons that lie in another. */
    public static List<List<Vector2dc>> clipped(List<List<Vector2dc>> polygons, List<Vector2dc> clip) {
        return polygons.stream()
                .flatMap(polygon ->
                        rings(OverlayNG.overlay(area(polygon), area(clip), OverlayNG.INTERSECTION, FINE)).stream())
                .toList();
    }

    /** A line without the points that lie within a distance of what is left. */
    public static List<Vector2dc> simplified(List<Vector2dc> line, double distance) {
        return points(
                DouglasPeuckerSimplifier.simplify(FACTORY.createLineString(coordinates(line.stream())), distance));
    }

    /** The union of some polygons, with every point on whole numbers. */
    static Geometry union(List<List<Vector2dc>> polygons) {
        return polygons.stream().map(Polygons::area).reduce(FACTORY.createPolygon(), Polygons::union);
    }

    static Geometry union(Geometry one, Geometry other) {
        return whole(one, other, OverlayNG.UNION);
    }

    static Geometry intersection(Geometry one, Geometry other) {
        return whole(one, other, OverlayNG.INTERSECTION);
    }

    static Geometry difference(Geometry one, Geometry other) {
        return whole(one, other, OverlayNG.DIFFERENCE);
    }

    /** An area without the cracks that rounding leaves between slanted edges which should coincide. */
    static Geometry mended(Geometry area) {
        BufferParameters sharp = new BufferParameters();
        sharp.setJoinStyle(BufferParameters.JOIN_MITRE);
        sharp.setMitreLimit(MITRE_LIMIT);
        sharp.setSimplifyFactor(0);
        Geometry closed = union(area, BufferOp.bufferOp(BufferOp.bufferOp(area, CRACK, sharp), -CRACK, sharp));
        // An area without cracks keeps its very points.
        return closed.getLength() < area.getLength() - MITRE_LIMIT * CRACK ? closed : area;
    }

    private static Geometry whole(Geometry one, Geometry other, int operation) {
        return FACTORY.createMultiPolygon(
                parts(OverlayNG.overlay(one, other, operation, WHOLE)).toArray(Polygon[]::new));
    }

    private static Geometry area(List<Vector2dc> polygon) {
        return polygon.size() < 3
                ? FACTORY.createPolygon()
                : GeometryFixer.fix(FACTORY.createPolygon(
                        coordinates(Stream.concat(polygon.stream(), Stream.of(polygon.getFirst())))));
    }

    private static Coordinate[] coordinates(Stream<Vector2dc> points) {
        return points.map(point -> new Coordinate(point.x(), point.y())).toArray(Coordinate[]::new);
    }

    private static List<Vector2dc> points(Geometry line) {
        return Arrays.stream(line.getCoordinates())
                .<Vector2dc>map(point -> new Vector2d(point.x, point.y))
                .toList();
    }

    private static Stream<Polygon> parts(Geometry geometry) {
        List<?> found = PolygonExtracter.getPolygons(geometry);
        return found.stream().map(Polygon.class::cast).filter(polygon -> !polygon.isEmpty());
    }

    /** Outer rings and holes, each with the inside to its right when y is down. */
    static List<List<Vector2dc>> rings(Geometry geometry) {
        return parts(geometry.norm().reverse())
                .flatMap(polygon -> Stream.<LineString>concat(
                        Stream.of(polygon.getExteriorRing()),
                        IntStream.range(0, polygon.getNumInteriorRing()).mapToObj(polygon::getInteriorRingN)))
                .map(ring -> points(ring).subList(1, ring.getNumPoints()))
                .toList();
    }

    /** Positive for a ring that runs clockwise when y is down. */
    public static double signedArea(List<Vector2dc> ring) {
        double twice = 0;
        for (int i = 0; i < ring.size(); i++) {
            Vector2dc next = ring.get((i + 1) % ring.size());
            twice += ring.get(i).x() * next.y() - next.x() * ring.get(i).y();
        }
        return twice / 2;
    }
}

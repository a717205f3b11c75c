package org.tilewright.model.grid;

import java.util.List;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** An upright rectangle in any space. */
public record Box(double minX, double minY, double maxX, double maxY) {
    /** No area at all: its union with any box is that box. */
    public static final Box NONE = new Box(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public static Box around(List<? extends Vector2dc> points) {
        Box box = NONE;
        for (Vector2dc point : points) {
            box = box.union(new Box(point.x(), point.y(), point.x(), point.y()));
        }
        return box;
    }

    public boolean isEmpty() {
        return !(minX <= maxX && minY <= maxY);
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public boolean contains(Vector2dc point) {
        return point.x() >= minX && point.x() <= maxX && point.y() >= minY && point.y() <= maxY;
    }

    public Box union(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    public Box intersection(Box other) {
        Box common = new Box(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
        return common.isEmpty() ? NONE : common;
    }

    /** This with a margin on every side. */
    public Box grown(double margin) {
        return new Box(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    /** From the least corner, by way of the one with the greater x. */
    public List<Vector2dc> corners() {
        return List.of(
                new Vector2d(minX, minY), new Vector2d(maxX, minY), new Vector2d(maxX, maxY), new Vector2d(minX, maxY));
    }

    /** The corners after a transform. */
    public List<Vector2dc> corners(Matrix3x2dc transform) {
        return corners().stream()
                .<Vector2dc>map(corner -> transform.transformPosition(corner, new Vector2d()))
                .toList();
    }

    /** The upright box around this one after a transform. */
    public Box transformed(Matrix3x2dc transform) {
        if (isEmpty()) {
            return NONE;
        }
        Matrix3x2dc m = transform;
        if (m.m01() == 0 && m.m10() == 0 && m.m00() > 0 && m.m11() > 0) {
            // Most things are upright, and Math.min is slow with the quick compiler.
            return new Box(
                    m.m00() * minX + m.m20(),
                    m.m11() * minY + m.m21(),
                    m.m00() * maxX + m.m20(),
                    m.m11() * maxY + m.m21());
        }
        return new Box(
                Math.min(m.m00() * minX, m.m00() * maxX) + Math.min(m.m10() * minY, m.m10() * maxY) + m.m20(),
                Math.min(m.m01() * minX, m.m01() * maxX) + Math.min(m.m11() * minY, m.m11() * maxY) + m.m21(),
                Math.max(m.m00() * minX, m.m00() * maxX) + Math.max(m.m10() * minY, m.m10() * maxY) + m.m20(),
                Math.max(m.m01() * minX, m.m01() * maxX) + Math.max(m.m11() * minY, m.m11() * maxY) + m.m21());
    }

    public Box moved(double x, double y) {
        return new Box(minX + x, minY + y, maxX + x, maxY + y);
    }
}

package org.tilewright.runtime.physics;

import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.RigidBody;
import org.tilewright.model.grid.Box;

/** JBox2D's shapes and vectors, from and to ours. */
final class Shapes {
    private static final float LEAST = 0.01f;

    /**
     * How far apart JBox2D rests a polygon and an edge. A box is smaller by this, so that it rests where its art does.
     */
    static final float SKIN = 2 * Settings.polygonRadius - Settings.linearSlop;

    private static final int CIRCLE_POINTS = 32;

    private Shapes() {}

    static Vec2 vec(Vector2dc point) {
        return new Vec2((float) point.x(), (float) point.y());
    }

    static Vector2d vector(Vec2 point) {
        return new Vector2d(point.x, point.y);
    }

    static AABB aabb(Box box) {
        return new AABB(
                new Vec2((float) box.minX(), (float) box.minY()), new Vec2((float) box.maxX(), (float) box.maxY()));
    }

    /** The shapes of a body on a node that has a scale in the world. */
    static List<Shape> of(RigidBody settings, Vector2dc scale) {
        Vec2 centre = vec(new Vector2d(settings.getOffsetX(), settings.getOffsetY()).mul(scale));
        Vector2d size = scale.absolute(new Vector2d());
        float across = Math.max(LEAST, (float) (settings.getWidth() * size.x / 2));
        float up = Math.max(LEAST, (float) (settings.getHeight() * size.y / 2));
        float straight = up - across;
        return switch (settings.getShape()) {
            case BOX -> List.of(box(centre, Math.max(LEAST, across - SKIN), Math.max(LEAST, up - SKIN)));
            case CIRCLE -> List.of(circle(centre, 0, (float) (settings.getRadius() * Math.max(size.x, size.y))));
            // The middle is narrower by a polygon's skin, so that its corners catch on nothing.
            case CAPSULE ->
                straight < LEAST
                        ? List.of(circle(centre, 0, Math.min(across, up)))
                        : List.of(
                                circle(centre, -straight, across),
                                circle(centre, straight, across),
                                box(centre, Math.max(LEAST, across - 2 * Settings.polygonRadius), straight));
        };
    }

    private static Shape box(Vec2 centre, float across, float up) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(across, up, centre, 0);
        return box;
    }

    private static Shape circle(Vec2 centre, float above, float radius) {
        CircleShape circle = new CircleShape();
        circle.m_p.set(centre.x, centre.y + above);
        circle.m_radius = Math.max(LEAST, radius);
        return circle;
    }

    /** The least that any point of a body measures along a direction. */
    static double least(Body body, Vector2dc direction) {
        double least = Double.POSITIVE_INFINITY;
        for (Fixture each = body.getFixtureList(); each != null; each = each.getNext()) {
            if (each.getShape() instanceof CircleShape circle) {
                least = Math.min(least, direction.dot(vector(body.getWorldPoint(circle.m_p))) - circle.m_radius);
            } else if (each.getShape() instanceof PolygonShape polygon) {
                for (int i = 0; i < polygon.m_count; i++) {
                    least = Math.min(least, direction.dot(vector(body.getWorldPoint(polygon.m_vertices[i]))));
                }
            }
        }
        return least;
    }

    static Box around(Body body) {
        Box box = Box.NONE;
        AABB own = new AABB();
        for (Fixture each = body.getFixtureList(); each != null; each = each.getNext()) {
            each.getShape().computeAABB(own, body.getTransform(), 0);
            box = box.union(new Box(own.lowerBound.x, own.lowerBound.y, own.upperBound.x, own.upperBound.y));
        }
        return box;
    }

    static boolean overlap(Body body, Shape shape, Transform place) {
        for (Fixture each = body.getFixtureList(); each != null; each = each.getNext()) {
            if (body.getWorld()
                    .getPool()
                    .getCollision()
                    .testOverlap(each.getShape(), 0, shape, 0, body.getTransform(), place)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a body lies in a polygon of the world, and does not merely rest against it. */
    static boolean overlap(Body body, List<Vector2dc> polygon) {
        Path2D path = new Path2D.Double();
        path.moveTo(polygon.getLast().x(), polygon.getLast().y());
        EdgeShape edge = new EdgeShape();
        edge.m_radius = -Settings.polygonRadius;
        for (int i = 0; i < polygon.size(); i++) {
            path.lineTo(polygon.get(i).x(), polygon.get(i).y());
            edge.set(vec(polygon.get(i)), vec(polygon.get((i + 1) % polygon.size())));
            if (overlap(body, edge, new Transform())) {
                return true;
            }
        }
        Box box = around(body);
        return path.contains(box.minX() + box.width() / 2, box.minY() + box.height() / 2);
    }

    /** The outline of a body's fixture in the world, as large as it acts. */
    static List<Vector2dc> outline(Fixture fixture) {
        Body body = fixture.getBody();
        if (fixture.getShape() instanceof PolygonShape box) {
            Vec2 centre = box.m_vertices[0].add(box.m_vertices[2]).mulLocal(0.5f);
            return Stream.of(box.m_vertices)
                    .limit(box.m_count)
                    .<Vector2dc>map(corner -> vector(body.getWorldPoint(corner.add(new Vec2(
                            Math.copySign(SKIN, corner.x - centre.x), Math.copySign(SKIN, corner.y - centre.y))))))
                    .toList();
        }
        CircleShape circle = (CircleShape) fixture.getShape();
        return IntStream.range(0, CIRCLE_POINTS)
                .mapToDouble(i -> 2 * Math.PI * i / CIRCLE_POINTS)
                .<Vector2dc>mapToObj(angle -> new Vector2d(Math.cos(angle), Math.sin(angle))
                        .mul(circle.m_radius)
                        .add(vector(body.getWorldPoint(circle.m_p))))
                .toList();
    }
}

package org.tilewright.runtime.physics;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.dynamics.Body;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.CollisionRole;
import org.tilewright.tiles.collision.Contact;
import org.tilewright.tiles.collision.Surface;

/**
 * One side of a layer's boundary, in the world, with the points that come before and after it.
 *
 */
record Edge(TileBody layer, Contact contact, Surface surface, List<Vector2dc> points, Vector2dc outward) {
    /** How far a shape may have sunk and still count as having come from outside. */
    private static final double SUNK = 0.06;

    private static final double SLACK = 1e-3;

    EdgeShape shape() {
        EdgeShape shape = new EdgeShape();
        shape.set(Shapes.vec(points.get(1)), Shapes.vec(points.get(2)));
        shape.m_vertex0.set(Shapes.vec(points.get(0)));
        shape.m_vertex3.set(Shapes.vec(points.get(3)));
        shape.m_hasVertex0 = true;
        shape.m_hasVertex3 = true;
        return shape;
    }

    boolean isOneWay() {
        return contact.role() == CollisionRole.ONE_WAY;
    }

    /** Whether a one-way edge blocks what it would push this way. */
    boolean holds(Vector2dc normal) {
        return outward.dot(layer.up()) > -SLACK
                && outward.dot(normal) > SLACK
                && normal.dot(layer.up()) >= Math.cos(Math.toRadians(contact.oneWayAngle())) - SLACK;
    }

    /** Whether a body that has just met a one-way edge is on top of it. */
    boolean isUnder(Body body, Vector2dc normal) {
        return holds(normal) && depth(body, normal) < SUNK
                || outward.dot(layer.up()) > SLACK && depth(body, outward) < SUNK;
    }

    /** How far a body would have to move in a direction to be clear of this. */
    double depth(Body body, Vector2dc direction) {
        return Math.max(direction.dot(points.get(1)), direction.dot(points.get(2))) - Shapes.least(body, direction);
    }

    Hit hit(Vector2dc point, Vector2dc normal) {
        // A point of contact lies just outside, and may be at the very end.
        Vector2d along = points.get(2).sub(points.get(1), new Vector2d());
        double margin = Math.min(0.5, 0.01 / along.length());
        double share = point.sub(points.get(1), new Vector2d()).dot(along) / along.lengthSquared();
        Vector2d inside = along.mul(Math.clamp(share, margin, 1 - margin))
                .add(points.get(1))
                .fma(-0.005, outward);
        return new Hit(layer.node(), point, normal, layer.cellAt(inside), "");
    }

    // Written out, since a record's own are slow until the optimising compiler has run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edge it
                && layer == it.layer
                && points.equals(it.points)
                && (contact == it.contact || contact.equals(it.contact))
                && (surface == it.surface || surface.equals(it.surface));
    }

    @Override
    public int hashCode() {
        return (int) (points.get(1).x() * 1021 + points.get(1).y() * 31);
    }
}

package org.tilewright.runtime.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;

/**
 * A line that meets things on some physics layers.
 *
 * @param triggers whether they stop it too
 * @param accepts says which nodes can stop it
 */
public record Ray(Vector2dc from, Vector2dc to, int mask, boolean triggers, Predicate<Node> accepts) {
    /** A long ray makes edges a piece at a time, and stops at the first piece that hits. */
    private static final double PIECE = 32;

    private static final double LONGEST = 100_000;

    /** The first thing on it. */
    Optional<Hit> cast(World world, Collection<TileBody> layers) {
        double length = Math.min(from.distance(to), LONGEST);
        Vector2d way = to.sub(from, new Vector2d()).normalize();
        List<Hit> hits = new ArrayList<>();
        for (double at = 0; at < length && hits.isEmpty(); at += PIECE) {
            // Pieces overlap, since a ray that starts on a shape misses it.
            List<Vector2dc> ends = List.of(
                    new Vector2d(from).fma(Math.max(0, at - 1), way),
                    new Vector2d(from).fma(Math.min(length, at + PIECE), way));
            layers.forEach(layer -> layer.cover(Box.around(ends).grown(1)));
            if (Shapes.vec(ends.getFirst()).equals(Shapes.vec(ends.getLast()))) {
                break;
            }
            world.raycast(
                    (fixture, point, normal, fraction) -> {
                        meet(fixture, Shapes.vector(point), Shapes.vector(normal), way)
                                .ifPresent(hits::add);
                        // JBox2D goes on as if the fixture were not there.
                        return -1;
                    },
                    Shapes.vec(ends.getFirst()),
                    Shapes.vec(ends.getLast()));
        }
        return hits.stream().min(Comparator.comparingDouble(hit -> hit.point().distance(from)));
    }

    private Optional<Hit> meet(Fixture fixture, Vector2d point, Vector2dc normal, Vector2dc way) {
        double skin = fixture.getShape() instanceof PolygonShape ? Shapes.SKIN / Math.min(-0.5, way.dot(normal)) : 0;
        boolean blocks = fixture.getUserData() instanceof Edge edge
                ? edge.outward().dot(way) < 0 && (!edge.isOneWay() || edge.holds(normal))
                : triggers || !fixture.isSensor();
        return blocks && (fixture.getFilterData().categoryBits & mask) != 0
                ? Optional.of(Physics.hit(fixture, point.fma(skin, way), normal))
                        .filter(hit -> accepts.test(hit.other()))
                : Optional.empty();
    }
}

package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** One whole boundary, across chunks and surfaces. It runs clockwise on the screen, and round a hole the other way. */
public record Outline(Contact contact, List<Vector2dc> points) {
    private static final double STRAIGHT = 1e-9;

    /** Joins chains end to end, and drops the points that then lie in line. */
    public static List<Outline> join(List<Chain> chains) {
        List<Outline> outlines = new ArrayList<>();
        Map<List<Object>, List<Chain>> byStart = new HashMap<>();
        for (Chain chain : chains) {
            if (chain.closed()) {
                outlines.add(new Outline(chain.contact(), chain.points()));
            } else {
                byStart.computeIfAbsent(List.of(chain.contact(), chain.points().getFirst()), key -> new ArrayList<>())
                        .add(chain);
            }
        }
        Set<Chain> joined = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Chain first : chains) {
            List<Vector2dc> points = new ArrayList<>();
            Optional<Chain> at = Optional.of(first).filter(chain -> !chain.closed());
            while (at.isPresent() && joined.add(at.get())) {
                Chain chain = at.get();
                Vector2dc end = chain.points().getLast();
                points.addAll(chain.points().subList(0, chain.points().size() - 1));
                at = byStart.getOrDefault(List.of(chain.contact(), end), List.of()).stream()
                        .min(Comparator.comparingDouble(next ->
                                angle(end, chain.after(), end, next.points().get(1))));
            }
            if (!points.isEmpty()) {
                outlines.add(new Outline(first.contact(), corners(points)));
            }
        }
        return outlines;
    }

    private static List<Vector2dc> corners(List<Vector2dc> ring) {
        int count = ring.size();
        return IntStream.range(0, count)
                .filter(i ->
                        angle(ring.get((i + count - 1) % count), ring.get(i), ring.get(i), ring.get((i + 1) % count))
                                > STRAIGHT)
                .mapToObj(ring::get)
                .toList();
    }

    private static double angle(Vector2dc from, Vector2dc to, Vector2dc otherFrom, Vector2dc otherTo) {
        return Math.abs(to.sub(from, new Vector2d()).angle(otherTo.sub(otherFrom, new Vector2d())));
    }
}

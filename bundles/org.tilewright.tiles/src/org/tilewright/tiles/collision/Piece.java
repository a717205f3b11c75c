package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.geom.Geometry;

/** What one contact covers of one cell, as the edges inside the cell and the stretches of its sides. */
final class Piece {
    final Contact contact;
    final Surface surface;
    final boolean full;

    /** Four numbers for each edge: x and y of its start, then of its end. */
    final int[] edges;

    /** For each side, the places where its covered stretches start and end, ascending. */
    final int[][] stretches;

    /** The whole cell. */
    Piece(CellFrame frame, Contact contact, Surface surface) {
        this.contact = contact;
        this.surface = surface;
        full = true;
        edges = new int[0];
        stretches =
                frame.sides().stream().map(side -> new int[] {0, side.length()}).toArray(int[][]::new);
    }

    /** An area that lies within the cell. */
    Piece(CellFrame frame, Contact contact, Surface surface, Geometry area) {
        this.contact = contact;
        this.surface = surface;
        full = false;
        IntStream.Builder inner = IntStream.builder();
        List<List<Integer>> places = frame.sides().stream()
                .<List<Integer>>map(side -> new ArrayList<>())
                .toList();
        for (List<Vector2dc> ring : Polygons.rings(area)) {
            List<Vector2dc> points =
                    ring.stream().map(point -> snapped(frame, point)).toList();
            for (int i = 0; i < points.size(); i++) {
                Vector2dc from = points.get(i);
                Vector2dc to = points.get((i + 1) % points.size());
                OptionalInt on = IntStream.range(0, places.size())
                        .filter(side -> frame.sides().get(side).placeOf(from) >= 0
                                && frame.sides().get(side).placeOf(to) >= 0)
                        .findFirst();
                if (on.isPresent()) {
                    CellFrame.Side side = frame.sides().get(on.getAsInt());
                    toggle(places.get(on.getAsInt()), side.placeOf(from));
                    toggle(places.get(on.getAsInt()), side.placeOf(to));
                } else {
                    inner.add((int) from.x())
                            .add((int) from.y())
                            .add((int) to.x())
                            .add((int) to.y());
                }
            }
        }
        edges = inner.build().toArray();
        stretches = places.stream()
                .map(side -> side.stream().mapToInt(Integer::intValue).sorted().toArray())
                .toArray(int[][]::new);
    }

    /** A place where one stretch ends and the next starts is no end at all. */
    private static void toggle(List<Integer> places, Integer place) {
        if (!places.remove(place)) {
            places.add(place);
        }
    }

    private static Vector2dc snapped(CellFrame frame, Vector2dc point) {
        for (CellFrame.Side side : frame.sides()) {
            int place = side.placeOf(point);
            if (place >= 0) {
                return new Vector2d(side.x(place), side.y(place));
            }
        }
        return point;
    }
}

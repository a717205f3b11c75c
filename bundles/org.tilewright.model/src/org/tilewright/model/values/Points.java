package org.tilewright.model.values;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The points of a polygon or a polyline, written as {@code x,y x,y}. There are at least two. */
public record Points(List<Vector2dc> list) {
    private static final double FARTHEST = 1e9;

    public static Points parse(String text) {
        List<Vector2dc> points = new ArrayList<>();
        for (String pair : text.strip().split("\\s+")) {
            String[] numbers = pair.split(",", -1);
            if (numbers.length == 2) {
                points.add(new Vector2d(
                        Numbers.parse(numbers[0], -FARTHEST, FARTHEST),
                        Numbers.parse(numbers[1], -FARTHEST, FARTHEST)));
            } else {
                points.clear();
                break;
            }
        }
        if (points.size() < 2) {
            throw new IllegalArgumentException("expected two or more points, such as 0,0 1,0 1,1");
        }
        return new Points(List.copyOf(points));
    }

    @Override
    public String toString() {
        return list.stream()
                .map(point -> Numbers.format(point.x()) + "," + Numbers.format(point.y()))
                .collect(Collectors.joining(" "));
    }
}

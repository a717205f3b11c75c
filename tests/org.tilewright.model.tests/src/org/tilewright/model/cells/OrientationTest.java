package org.tilewright.model.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Orientations form the symmetry group of the square, or of the hexagon. */
class OrientationTest {
    private static List<Orientation> all(int circle) {
        return IntStream.range(0, 2 * circle)
                .mapToObj(i -> new Orientation(i / 2, i % 2 == 1))
                .toList();
    }

    /** Moves a point as the orientation says: mirror left to right, then turn clockwise with y down. */
    private static Vector2d apply(Orientation orientation, int circle, Vector2d point) {
        Vector2d mirrored = new Vector2d(orientation.mirrored() ? -point.x : point.x, point.y);
        return new Matrix3x2d()
                .rotate(2 * Math.PI * orientation.turns() / circle)
                .transformPosition(mirrored);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void composingIsDoingOneAndThenTheOther(int circle) {
        Vector2d point = new Vector2d(5, 1);
        for (Orientation first : all(circle)) {
            for (Orientation second : all(circle)) {
                Orientation both = first.then(second, circle);
                assertThat(both).isIn(all(circle));
                assertThat(apply(both, circle, point).distance(apply(second, circle, apply(first, circle, point))))
                        .as("%s then %s", first, second)
                        .isLessThan(1e-6);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void composingIsAssociativeWithAnIdentityAndInverses(int circle) {
        for (Orientation a : all(circle)) {
            assertThat(a.then(Orientation.UPRIGHT, circle)).isEqualTo(a);
            assertThat(Orientation.UPRIGHT.then(a, circle)).isEqualTo(a);
            assertThat(all(circle))
                    .filteredOn(b -> a.then(b, circle).equals(Orientation.UPRIGHT))
                    .hasSize(1);
            for (Orientation b : all(circle)) {
                for (Orientation c : all(circle)) {
                    assertThat(a.then(b, circle).then(c, circle)).isEqualTo(a.then(b.then(c, circle), circle));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void mirrorsActOnTheScreensAxesHoweverTheTileIsTurned(int circle) {
        Vector2d point = new Vector2d(5, 1);
        for (Orientation each : all(circle)) {
            Vector2d shown = apply(each, circle, point);
            assertThat(apply(each.mirroredX(circle), circle, point).distance(-shown.x, shown.y))
                    .isLessThan(1e-6);
            assertThat(apply(each.mirroredY(circle), circle, point).distance(shown.x, -shown.y))
                    .isLessThan(1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void turningLeftUndoesTurningRight(int circle) {
        assertThat(all(circle))
                .allSatisfy(each -> assertThat(each.turned(1, circle)).isNotEqualTo(each))
                .allSatisfy(each ->
                        assertThat(each.turned(1, circle).turned(-1, circle)).isEqualTo(each));
    }
}

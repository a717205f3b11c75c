package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Pictures;
import org.tilewright.model.cells.CellPoint;

/**
 * Compares a render with another program's picture: within 3 in each premultiplied channel, without their transparent
 * borders. The render may reach further, because those programs cut off art that overhangs the map.
 */
final class SamePicture {
    private static final int TOLERANCE = 3;
    private static final int MAX_OVERHANG = 512;

    private SamePicture() {}

    static void assertSame(Pixels render, Pixels reference, Object what) {
        Pixels actual = trimmed(render);
        Pixels expected = trimmed(reference);
        int spareX = actual.width() - expected.width();
        int spareY = actual.height() - expected.height();
        assertThat(List.of(spareX, spareY))
                .as("%s: the pixels to spare", what)
                .allMatch(spare -> spare >= 0 && spare <= MAX_OVERHANG);
        int[] samples = new Random(1).ints(2000, 0, expected.argb().length).toArray();
        CellPoint best = IntStream.range(0, (spareX + 1) * (spareY + 1))
                .mapToObj(i -> new CellPoint(i % (spareX + 1), i / (spareX + 1)))
                .map(at -> Map.entry(at, misses(actual, expected, at, samples)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        assertThat(Pictures.differences(
                        expected.width(),
                        expected.height(),
                        (x, y) -> actual.at(x + best.x(), y + best.y()),
                        expected::at,
                        TOLERANCE))
                .as("%s", what)
                .isEmpty();
    }

    private static int misses(Pixels actual, Pixels expected, CellPoint at, int[] samples) {
        int misses = 0;
        for (int i = 0; i < samples.length && misses < 20; i++) {
            int pixel = actual.at(samples[i] % expected.width() + at.x(), samples[i] / expected.width() + at.y());
            misses += Pictures.distance(pixel, expected.argb()[samples[i]]) > TOLERANCE ? 1 : 0;
        }
        return misses;
    }

    private static Pixels trimmed(Pixels picture) {
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        for (int i = 0; i < picture.argb().length; i++) {
            if (picture.argb()[i] >>> 24 != 0) {
                across.accept(i % picture.width());
                down.accept(i / picture.width());
            }
        }
        return across.getCount() == 0
                ? new Pixels(1, 1, new int[1])
                : picture.crop(
                        across.getMin(),
                        down.getMin(),
                        across.getMax() - across.getMin() + 1,
                        down.getMax() - down.getMin() + 1);
    }
}

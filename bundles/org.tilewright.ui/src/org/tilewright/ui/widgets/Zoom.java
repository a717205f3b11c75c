package org.tilewright.ui.widgets;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.tilewright.model.values.Numbers;

/** The steps that views zoom in. Each is a whole number or one over a whole number, so art stays even. */
public final class Zoom {
    private static final int[] FACTORS = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 1024};
    private static final int MOST = 64;

    private Zoom() {}

    public static DoubleStream steps() {
        return Arrays.stream(FACTORS)
                .asDoubleStream()
                .flatMap(factor -> DoubleStream.of(factor, 1 / factor))
                .filter(step -> step <= MOST);
    }

    /** The next step in or out. */
    public static double next(double zoom, boolean closer) {
        return closer
                ? steps().filter(step -> step > zoom).min().orElse(zoom)
                : steps().filter(step -> step < zoom).max().orElse(zoom);
    }

    /** The largest even zoom that is no more than some ratio. */
    public static double atMost(double ratio) {
        return ratio >= 1
                ? Math.min(MOST, Math.floor(ratio))
                : 1 / Math.min(FACTORS[FACTORS.length - 1], Math.ceil(1 / ratio));
    }

    public static String percent(double zoom) {
        return Numbers.format(zoom >= 0.1 ? Math.rint(zoom * 100) : Math.rint(zoom * 1000) / 10) + "%";
    }
}

package org.tilewright.tiles.sheets;

import java.util.function.IntBinaryOperator;
import org.tilewright.tiles.Raster;

/** A picture whose pixels come from a function. */
record Drawing(int width, int height, IntBinaryOperator pixel) implements Raster {
    @Override
    public int at(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height ? pixel.applyAsInt(x, y) : 0;
    }
}

package org.tilewright.editing.paint;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Lattice;

/**
 * What the tools paint with.
 *
 * @param orientation applied to the stamp; it outlasts any one stamp
 * @param size in cells across, for a stamp of one cell, a random one, or the eraser
 * @param random whether each cell gets one of the stamp's tiles, by their priorities, instead of its layout
 * @param density the share of cells that random painting covers, from 0 to 1
 */
public record Brush(Stamp stamp, Orientation orientation, int size, boolean round, boolean random, double density) {
    public static final int MAX_SIZE = 32;
    public static final Brush DEFAULT = new Brush(Stamp.NONE, Orientation.UPRIGHT, 1, true, false, 1);

    public Brush withStamp(Stamp value) {
        return new Brush(value, orientation, size, round, random, density);
    }

    public Brush withOrientation(Orientation value) {
        return new Brush(stamp, value, size, round, random, density);
    }

    public Brush withSize(int value) {
        return new Brush(stamp, orientation, Math.clamp(value, 1, MAX_SIZE), round, random, density);
    }

    public Brush withRound(boolean value) {
        return new Brush(stamp, orientation, size, value, random, density);
    }

    public Brush withRandom(boolean value) {
        return new Brush(stamp, orientation, size, round, value, density);
    }

    public Brush withDensity(double value) {
        return new Brush(stamp, orientation, size, round, random, Math.clamp(value, 0, 1));
    }

    /** The ways from the pointer's cell to each that one dab covers, in lattice coordinates. */
    List<CellPoint> footprint(Lattice lattice) {
        List<CellPoint> ways = new ArrayList<>();
        double middle = size % 2 == 0 ? -0.5 : 0;
        for (int y = -size; y <= size; y++) {
            for (int x = -size; x <= size; x++) {
                boolean inside = round
                        ? lattice.length(x - middle, y - middle) <= size / 2.0 - 0.1
                        : Math.max(Math.abs(x - middle), Math.abs(y - middle)) < size / 2.0;
                if (inside) {
                    ways.add(new CellPoint(x, y));
                }
            }
        }
        return ways;
    }
}

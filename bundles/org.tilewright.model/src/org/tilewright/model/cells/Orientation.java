package org.tilewright.model.cells;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How a tile is placed: mirrored left to right or not, and then turned clockwise. A grid says how many turns make a
 * circle: four on squares, six on hexagons.
 */
public record Orientation(int turns, boolean mirrored) {
    private static final List<Orientation> BY_BITS = IntStream.range(0, 16)
            .mapToObj(bits -> new Orientation(bits >> 1, (bits & 1) != 0))
            .toList();

    public static final Orientation UPRIGHT = ofBits(0);

    /** On squares, from the flips that other programs use. Swapping the axes comes first. */
    public static Orientation ofFlips(boolean x, boolean y, boolean diagonal) {
        Orientation result = diagonal ? new Orientation(3, true) : UPRIGHT;
        result = x ? result.mirroredX(4) : result;
        return y ? result.mirroredY(4) : result;
    }

    static Orientation ofBits(int bits) {
        return BY_BITS.get(bits);
    }

    int bits() {
        return turns << 1 | (mirrored ? 1 : 0);
    }

    /** This, then turned clockwise by some steps, or anticlockwise if they are negative. */
    public Orientation turned(int steps, int turnsInCircle) {
        return new Orientation(Math.floorMod(turns + steps, turnsInCircle), mirrored);
    }

    /** This, then mirrored left to right. */
    public Orientation mirroredX(int turnsInCircle) {
        return new Orientation(Math.floorMod(-turns, turnsInCircle), !mirrored);
    }

    /** This, then mirrored top to bottom. */
    public Orientation mirroredY(int turnsInCircle) {
        return mirroredX(turnsInCircle).turned(turnsInCircle / 2, turnsInCircle);
    }

    /** This, then the other. */
    public Orientation then(Orientation other, int turnsInCircle) {
        return (other.mirrored ? mirroredX(turnsInCircle) : this).turned(other.turns, turnsInCircle);
    }
}

package org.tilewright.tiles.terrain;

import java.util.List;
import org.tilewright.model.grid.Lattice;

/** The bits that a hexagon's six sides and six corners have in a mask. */
final class HexParts {
    /** Bit numbers, ascending. A flat hexagon's sides have these, and a pointy one's corners. */
    private static final List<Integer> UPRIGHT = List.of(0, 1, 3, 4, 5, 7);

    private static final List<Integer> LEVEL = List.of(1, 2, 3, 5, 6, 7);

    private HexParts() {}

    /** Clockwise. */
    static List<Integer> sides(Lattice lattice) {
        return lattice == Lattice.HEX_FLAT ? UPRIGHT : LEVEL;
    }

    /** Clockwise. */
    static List<Integer> corners(Lattice lattice) {
        return lattice == Lattice.HEX_FLAT ? LEVEL : UPRIGHT;
    }

    static int maskOf(List<Integer> bits) {
        return bits.stream().mapToInt(bit -> 1 << bit).sum();
    }

    /** The side that ends at a corner, going clockwise, or with a step of 1 the side that starts there. */
    static int sideAt(Lattice lattice, int corner, int step) {
        int index = corners(lattice).indexOf(corner) + step - (lattice == Lattice.HEX_FLAT ? 0 : 1);
        return sides(lattice).get(Math.floorMod(index, 6));
    }
}

package org.tilewright.tiles.terrain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.values.Numbers;

/** A neighbourhood as a bit for each neighbour, clockwise from north, which is up. */
public final class Masks {
    public static final int N = 1;
    public static final int NE = 2;
    public static final int E = 4;
    public static final int SE = 8;
    public static final int S = 16;
    public static final int SW = 32;
    public static final int W = 64;
    public static final int NW = 128;
    public static final int SIDES = N | E | S | W;
    public static final int CORNERS = NE | SE | SW | NW;
    public static final int ALL = SIDES | CORNERS;

    /** By bit number, as are {@link #WAYS}. */
    public static final List<String> NAMES = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");

    /** The way to each neighbour on a square grid, which is also its place in a diagram. */
    public static final List<CellPoint> WAYS = List.of(
            new CellPoint(0, -1),
            new CellPoint(1, -1),
            new CellPoint(1, 0),
            new CellPoint(1, 1),
            new CellPoint(0, 1),
            new CellPoint(-1, 1),
            new CellPoint(-1, 0),
            new CellPoint(-1, -1));

    private Masks() {}

    /** The bit of the neighbour that is -1, 0 or 1 across and down. The centre has none. */
    public static int bitAt(int across, int down) {
        int number = WAYS.indexOf(new CellPoint(across, down));
        return number < 0 ? 0 : 1 << number;
    }

    /** The corners that lie between two sides of a mask. */
    public static int cornersBetween(int mask) {
        return mask << 1 & (mask >> 1 | mask << 7) & CORNERS;
    }

    /** Drops each corner that lacks one of its two sides, which leaves 47 masks of 256. */
    public static int blob(int mask) {
        return mask & (SIDES | cornersBetween(mask));
    }

    /** The corners whose sides are both joined but that are not. */
    public static int notches(int mask) {
        return cornersBetween(mask) & ~mask;
    }

    /**
     * Reads a number, or names such as {@code N,E,S,W}. No names at all are the lone tile.
     *
     * @throws IllegalArgumentException whose message says what is accepted
     */
    public static int parse(String text) {
        if (text.strip().matches("-?[\\d.]+")) {
            return Numbers.parseWhole(text, 0, ALL);
        }
        int mask = 0;
        for (String name : text.toUpperCase(Locale.ROOT).split("[\\s,+|]+")) {
            if (NAMES.contains(name)) {
                mask |= 1 << NAMES.indexOf(name);
            } else if (!name.isEmpty()) {
                throw new IllegalArgumentException("expected a number from 0 to 255, or names such as N,E,S,W");
            }
        }
        return mask;
    }

    /** The joined sides, and after a hyphen any notches: {@code NESW-nw}. A lone tile's is a dot. */
    public static String caption(int mask) {
        String sides = (mask & SIDES) == 0 ? "\u00b7" : names(mask & SIDES, "");
        return notches(mask) == 0
                ? sides
                : sides + "-" + names(notches(mask), ",").toLowerCase(Locale.ROOT);
    }

    static String names(int mask, String separator) {
        return IntStream.range(0, NAMES.size())
                .filter(bit -> (mask >> bit & 1) != 0)
                .mapToObj(NAMES::get)
                .collect(Collectors.joining(separator));
    }

    /** The way in the lattice to the neighbour of each bit. Two of a hexagon's lead nowhere. */
    public static List<CellPoint> waysOn(Lattice lattice) {
        if (lattice.turnsInCircle() == 4) {
            return WAYS;
        }
        int sides = new Neighbourhoods(TerrainMode.HEX, lattice).bits();
        // Both lattices have north-east at (1, -1), which is the last of their steps.
        Deque<CellPoint> steps = new ArrayDeque<>(lattice.steps());
        steps.addFirst(steps.removeLast());
        List<CellPoint> ways = new ArrayList<>();
        for (int bit = 1; bit <= Byte.SIZE; bit++) {
            ways.add((sides >> bit % Byte.SIZE & 1) == 0 ? CellPoint.ORIGIN : steps.removeFirst());
        }
        Collections.rotate(ways, 1);
        return ways;
    }
}

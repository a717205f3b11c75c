package org.tilewright.tiles.terrain;

import java.util.Arrays;
import java.util.List;
import org.tilewright.model.cells.Orientation;

/** The tiles that fit one neighbourhood. Which of them a cell gets depends on where it is, and on nothing else. */
public final class Variants {
    public static final Variants NONE = new Variants(List.of());

    private final List<TileRef> tiles;
    private final List<Orientation> orientations;

    /** For each tile, the sum of the weights up to and with its own. */
    private final double[] sums;

    /** A tile, how it lies, and how likely it is. */
    record Weighted(TileRef tile, Orientation orientation, double weight) {
        Weighted(TileRef tile, double weight) {
            this(tile, Orientation.UPRIGHT, weight);
        }

        Weighted oriented(Orientation value) {
            return new Weighted(tile, value, weight);
        }
    }

    /** Tiles of no weight are chosen only if there are no others. */
    Variants(List<Weighted> choices) {
        boolean weighed = choices.stream().anyMatch(choice -> choice.weight() > 0);
        tiles = choices.stream().map(Weighted::tile).toList();
        orientations = choices.stream().map(Weighted::orientation).toList();
        sums = choices.stream()
                .mapToDouble(choice -> weighed ? choice.weight() : 1)
                .toArray();
        Arrays.parallelPrefix(sums, Double::sum);
    }

    public List<TileRef> tiles() {
        return tiles;
    }

    /** How one of {@link #tiles} is placed. */
    public Orientation orientationOf(int index) {
        return orientations.get(index);
    }

    /** The place in {@link #tiles}, of which there must be some, of a cell's tile. Saved maps rely on this hash. */
    public int indexAt(int x, int y) {
        if (sums.length == 1) {
            return 0;
        }
        long hash = x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL + 1;
        hash = (hash ^ hash >>> 30) * 0xBF58476D1CE4E5B9L;
        hash = (hash ^ hash >>> 27) * 0x94D049BB133111EBL;
        double drawn = (hash >>> 11) * 0x1p-53 * sums[sums.length - 1];
        int index = 0;
        while (index < sums.length - 1 && sums[index] <= drawn) {
            index++;
        }
        return index;
    }
}

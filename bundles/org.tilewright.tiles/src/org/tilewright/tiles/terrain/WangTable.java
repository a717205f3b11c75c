package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.WangTile;
import org.tilewright.model.cells.Orientation;

/**
 * The table of a Wang set. A key holds the member, counting from 1, at each of a tile's sides and corners: a byte for
 * each bit of a mask. Where cells of two members meet, the border lies in the one of higher rank.
 */
final class WangTable implements Table {
    /** The cost of showing another terrain than the one that was painted. Where none was, any will do. */
    private static final int WRONG = 64;

    private final Neighbourhoods shapes;
    private final Turning turning;
    private final int partBits;

    /** By bit number, the neighbours whose members decide that part. */
    private final int[] needs = new int[Byte.SIZE];

    private final Map<Long, Variants> exact = new TreeMap<>();
    private final Map<List<Long>, Variants> closest = new ConcurrentHashMap<>();
    private final int[] ranks;

    /** For each member, those that some tile shows together with it. */
    private final BitSet[] met;

    WangTable(Neighbourhoods shapes, Turning turning, int members, Map<Long, List<Variants.Weighted>> tiles) {
        this.shapes = shapes;
        this.turning = turning;
        partBits = shapes.bits();
        Arrays.setAll(needs, bit -> (partBits >> bit & 1) == 0 ? 0 : shapes.needs(bit));
        Map<Long, List<Variants.Weighted>> placed = new HashMap<>();
        for (Orientation way : turning.allowed()) {
            tiles.forEach((key, choices) -> choices.forEach(
                    choice -> placed.computeIfAbsent(turning.key(key, way), unknown -> new ArrayList<>())
                            .add(choice.oriented(way))));
        }
        placed.forEach((key, choices) -> exact.put(key, turning.choose(choices)));
        met = Stream.generate(BitSet::new).limit(members + 1).toArray(BitSet[]::new);
        for (long key : exact.keySet()) {
            for (int pair = 0; pair < Byte.SIZE * Byte.SIZE; pair++) {
                met[memberAt(key, pair / Byte.SIZE)].set(memberAt(key, pair % Byte.SIZE));
            }
        }
        ranks = new int[members + 1];
        // Artists draw one terrain's border over another, and seldom both ways.
        for (int member = 1; member <= members; member++) {
            int wins = 0;
            for (int other = 1; other <= members && !atCorners(); other++) {
                wins += drawnOver(member, other) > drawnOver(other, member) ? 1 : 0;
            }
            ranks[member] = wins << Byte.SIZE | member;
        }
    }

    /** The key of a tile, without the parts that a kind of set passes over, and without members that it lacks. */
    static long keyOf(WangTile tile, Neighbourhoods shapes, int members) {
        long key = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            int member = (Integer) tile.eGet(TerrainSet.WANG_PARTS.get(bit));
            if ((shapes.bits() >> bit & 1) != 0 && member <= members) {
                key |= (long) member << Byte.SIZE * bit;
            }
        }
        return key;
    }

    static int memberAt(long key, int bit) {
        return (int) (key >>> Byte.SIZE * bit) & 0xFF;
    }

    private long key(int shape, int inside, int outside) {
        long key = 0;
        for (int bits = partBits; bits != 0; bits &= bits - 1) {
            int bit = Integer.numberOfTrailingZeros(bits);
            key |= (long) ((shape >> bit & 1) != 0 ? inside : outside) << Byte.SIZE * bit;
        }
        return key;
    }

    private int drawnOver(int member, int other) {
        int count = 0;
        for (long key : exact.keySet()) {
            int shape = maskOf(key, member);
            count += key == key(shape, member, other)
                            && shapes.shapeOf(shapes.neighboursOf(shape)) == shape
                            && (shape != 0 || !atCorners())
                    ? 1
                    : 0;
        }
        return count;
    }

    /** The parts of a tile that are one member. */
    static int maskOf(long key, int member) {
        int mask = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            mask |= memberAt(key, bit) == member ? 1 << bit : 0;
        }
        return mask;
    }

    /** The second of two members if they share a tile, else the first member that shares one with each. */
    int bridge(int member, int other) {
        return met[member].get(other)
                ? other
                : met[member].stream()
                        .filter(third -> third > 0 && met[other].get(third))
                        .findFirst()
                        .orElse(other);
    }

    /** The member that a tile belongs to. A tile of none is the lone tile of a set that is painted by the cell. */
    int ownerOf(long key) {
        int owner = key == 0 && !atCorners() ? 1 : 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            owner = ranks[memberAt(key, bit)] > ranks[owner] ? memberAt(key, bit) : owner;
        }
        return owner;
    }

    @Override
    public Neighbourhoods kind() {
        return shapes;
    }

    @Override
    public Turning turning() {
        return turning;
    }

    /** Counts the shapes against whichever other terrain, or none, it has most of. */
    @Override
    public TerrainInfo.Coverage coverage(int member) {
        int total = shapes.shapes().size();
        int best = IntStream.range(0, ranks.length)
                .filter(other -> other != member)
                .map(other -> drawnOver(member, other))
                .max()
                .orElse(0);
        return new TerrainInfo.Coverage(best, total);
    }

    /** The member that a terrain's border is best drawn against. */
    int backgroundOf(int member) {
        return IntStream.range(0, ranks.length)
                .filter(other -> other != member)
                .boxed()
                .max(Comparator.comparingInt(other -> drawnOver(member, other)))
                .orElse(0);
    }

    @Override
    public Variants at(int member, int neighbours) {
        return at(key(shapes.shapeOf(neighbours), member, backgroundOf(member)), member);
    }

    /** The tiles of a cell, from the member in each of its neighbours. */
    Variants between(int member, int[] around) {
        long key = 0;
        for (int bits = partBits; bits != 0; bits &= bits - 1) {
            int bit = Integer.numberOfTrailingZeros(bits);
            int shown = member;
            for (int others = needs[bit]; others != 0; others &= others - 1) {
                shown = lower(shown, around[Integer.numberOfTrailingZeros(others)]);
            }
            key |= (long) shown << Byte.SIZE * bit;
        }
        return at(key, member);
    }

    private int lower(int one, int other) {
        return ranks[one] <= ranks[other] ? one : other;
    }

    /** The tiles that have a key, or else the closest. */
    Variants at(long key, int member) {
        Variants found = exact.get(key);
        return found != null
                ? found
                : closest.computeIfAbsent(
                        List.of(key, (long) member),
                        unknown -> exact.entrySet().stream()
                                .min(Comparator.comparingInt(other -> cost(key, member, other.getKey())))
                                .map(Map.Entry::getValue)
                                .orElse(Variants.NONE));
    }

    private int cost(long wanted, int member, long offered) {
        int cost = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            int want = memberAt(wanted, bit);
            int offer = memberAt(offered, bit);
            int weight = bit % 2 == 0 ? 2 : 1;
            if (want != offer && want != 0) {
                cost += WRONG * weight;
            } else if (want != offer) {
                cost += weight * (offer == member ? 1 : maskOf(wanted, offer) != 0 ? 2 : 4);
            }
        }
        return cost;
    }
}

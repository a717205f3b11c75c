package org.tilewright.tiles.terrain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilewright.model.Fallback;

/** The table of one terrain that asks of each neighbour only whether it is more of the same. */
final class RuleTable implements Table {
    /** A wrong side shows more than four wrong corners do. */
    private static final int SIDE_COST = 5;

    private final Neighbourhoods kind;
    private final Turning turning;
    private final Variants[] byNeighbours = new Variants[Masks.ALL + 1];
    private final TerrainInfo.Coverage coverage;

    record Entry(Variants.Weighted tile, int mask, int ignore) {}

    /** With {@link Fallback#KEEP}, a shape that no rule fits has no variants. */
    RuleTable(Neighbourhoods kind, List<Entry> upright, Turning turning, Fallback fallback, Optional<TileRef> icon) {
        this.kind = kind;
        this.turning = turning;
        List<Entry> rules = turning.allowed().stream()
                .flatMap(way -> upright.stream()
                        .map(rule -> new Entry(
                                rule.tile().oriented(way),
                                turning.mask(rule.mask() & kind.bits(), way),
                                turning.mask(rule.ignore() & kind.bits(), way))))
                .toList();
        List<Integer> shapes = kind.shapes();
        Map<Integer, Variants> drawn = new TreeMap<>();
        for (int shape : shapes) {
            List<Variants.Weighted> fitting = rules.stream()
                    .filter(rule -> kind.fits(rule.mask(), rule.ignore(), shape))
                    .map(Entry::tile)
                    .toList();
            if (!fitting.isEmpty()) {
                drawn.put(shape, turning.choose(fitting));
            }
        }
        coverage = new TerrainInfo.Coverage(drawn.size(), shapes.size());
        Variants iconOnly = new Variants(
                icon.stream().map(tile -> new Variants.Weighted(tile, 1)).toList());
        Arrays.setAll(byNeighbours, neighbours -> {
            int shape = kind.shapeOf(neighbours);
            if (drawn.containsKey(shape) || fallback != Fallback.CLOSEST) {
                return drawn.getOrDefault(shape, fallback == Fallback.ICON ? iconOnly : Variants.NONE);
            }
            return drawn.entrySet().stream()
                    .min(Comparator.comparingInt(other -> cost(other.getKey() ^ shape)))
                    .map(Map.Entry::getValue)
                    .orElse(iconOnly);
        });
    }

    private int cost(int difference) {
        return Integer.bitCount(difference)
                + (kind.bits() == Masks.ALL ? (SIDE_COST - 1) * Integer.bitCount(difference & Masks.SIDES) : 0);
    }

    @Override
    public Neighbourhoods kind() {
        return kind;
    }

    @Override
    public Turning turning() {
        return turning;
    }

    @Override
    public TerrainInfo.Coverage coverage(int member) {
        return coverage;
    }

    @Override
    public Variants at(int member, int neighbours) {
        return byNeighbours[neighbours];
    }
}

package org.tilewright.tiles.sheets;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector4d;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;
import org.tilewright.tiles.Raster;
import org.tilewright.tiles.terrain.Corner;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/**
 * Proposes a terrain's rules by reading its tiles' borders: a side is joined if it looks as the middles of the tiles
 * do.
 */
public final class RuleDetector {
    /** Colours closer than this, in the channel that differs most, are the same to the eye. */
    private static final double SAME = 10;

    /** A colour belongs to the inside if the middles of the tiles have at least this share of it. */
    private static final double COMMON = 0.002;

    /** A mode, and the mask of each tile that has any art, by its place in the list that was read. */
    public record Proposal(TerrainMode mode, SortedMap<Integer, Integer> masks) {}

    private RuleDetector() {}

    /** Reads a set of edges or a blob, and tells which it is. On hexagons it reads the six sides. */
    public static Proposal bySides(List<? extends Raster> tiles, GridGeometry grid) {
        List<Integer> drawn = drawn(tiles);
        boolean hex = grid.lattice().turnsInCircle() == 6;
        int bits = new Neighbourhoods(TerrainMode.BLOB, grid.lattice()).bits();
        IntToDoubleFunction strangeness =
                strangenessIn(drawn.stream().<Raster>map(tiles::get).toList(), grid);
        double[][] scores = drawn.stream()
                .map(index -> IntStream.range(0, Byte.SIZE)
                        .mapToDouble(bit -> (bits >> bit & 1) == 0
                                ? 0
                                : sample(tiles.get(index), grid, bit)
                                        .mapToDouble(strangeness)
                                        .average()
                                        .orElse(0))
                        .toArray())
                .toArray(double[][]::new);
        int sideBits = hex ? bits : Masks.SIDES;
        double sideLimit = limit(scores, tile -> sideBits);
        IntUnaryOperator sides = tile -> below(scores[tile], sideLimit) & sideBits;
        double cornerLimit = limit(scores, tile -> Masks.cornersBetween(sides.applyAsInt(tile)));
        SortedMap<Integer, Integer> masks = new TreeMap<>();
        for (int tile = 0; tile < drawn.size(); tile++) {
            int mask = sides.applyAsInt(tile);
            masks.put(
                    drawn.get(tile), hex ? mask : mask | below(scores[tile], cornerLimit) & Masks.cornersBetween(mask));
        }
        // Corners matter only if some are filled and others are notched.
        boolean blob = masks.values().stream().anyMatch(mask -> Masks.notches(mask) != 0)
                && masks.values().stream().anyMatch(mask -> (mask & Masks.CORNERS) != 0);
        if (!hex && !blob) {
            masks.replaceAll((index, mask) -> mask & Masks.SIDES);
        }
        return new Proposal(hex ? TerrainMode.HEX : blob ? TerrainMode.BLOB : TerrainMode.EDGES, masks);
    }

    /**
     * Reads a dual grid's tiles by their corners. The terrain is the more opaque of their two looks, else the one that
     * has a whole tile to itself, else that of the last tile; or with {@code inverted}, the other.
     */
    public static Proposal byCorners(List<? extends Raster> tiles, GridGeometry grid, boolean inverted) {
        List<Integer> drawn = drawn(tiles);
        List<Vector4d> looks = drawn.stream()
                .flatMap(index ->
                        Corner.ALL.stream().map(corner -> mean(sample(tiles.get(index), grid, corner.bitNumber()))))
                .toList();
        SortedMap<Integer, Integer> masks = new TreeMap<>();
        if (looks.isEmpty()) {
            return new Proposal(TerrainMode.DUAL, masks);
        }
        Vector4d one = looks.getLast();
        Vector4d other = Collections.max(looks, Comparator.comparingDouble(one::distance));
        for (int i = 0; i < looks.size(); i++) {
            boolean like = looks.get(i).distance(one) <= looks.get(i).distance(other);
            masks.merge(drawn.get(i / 4), like ? 1 << Corner.ALL.get(i % 4).bitNumber() : 0, Integer::sum);
        }
        boolean swap = Math.abs(one.w - other.w) > 64
                ? other.w > one.w
                : masks.containsValue(0) && !masks.containsValue(Masks.CORNERS);
        if (swap != inverted) {
            masks.replaceAll((index, mask) -> mask ^ Masks.CORNERS);
        }
        masks.values().removeIf(mask -> mask == 0);
        return new Proposal(TerrainMode.DUAL, masks);
    }

    private static Vector4d mean(IntStream pixels) {
        int[] all = pixels.toArray();
        Vector4d sum = new Vector4d(0, 0, 0, 0);
        Arrays.stream(all).forEach(pixel -> sum.add(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF, pixel >>> 24));
        return sum.div(all.length);
    }

    private static List<Integer> drawn(List<? extends Raster> tiles) {
        return IntStream.range(0, tiles.size())
                .filter(index -> {
                    Raster tile = tiles.get(index);
                    return pixels(tile, new CellRect(0, 0, tile.width(), tile.height()))
                            .anyMatch(pixel -> pixel != 0);
                })
                .boxed()
                .toList();
    }

    private static IntStream pixels(Raster tile, CellRect area) {
        return IntStream.range(0, (int) area.area())
                .map(i -> tile.at(area.x() + i % area.width(), area.y() + i / area.width()));
    }

    /** How far a pixel is from every colour of the tiles' middles. */
    private static IntToDoubleFunction strangenessIn(List<Raster> tiles, GridGeometry grid) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (Raster tile : tiles) {
            int width = Math.max(1, tile.width() / 3);
            int height = Math.max(1, grid.cellHeight() / 3);
            pixels(
                            tile,
                            new CellRect(
                                    (tile.width() - width) / 2,
                                    tile.height() - (grid.cellHeight() + height) / 2,
                                    width,
                                    height))
                    .forEach(pixel -> counts.merge(pixel & 0xF8F8F8F8, 1, Integer::sum));
        }
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        int[] inside = counts.keySet().stream()
                .filter(color -> counts.getOrDefault(color, 0) >= COMMON * total)
                .mapToInt(Integer::intValue)
                .toArray();
        return pixel -> Arrays.stream(inside)
                .map(color -> distance(color, pixel & 0xF8F8F8F8))
                .min()
                .orElse(0);
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
                .max()
                .orElse(0);
    }

    /** The outermost pixels towards one neighbour: along the middle of a side, or at a corner. */
    private static IntStream sample(Raster tile, GridGeometry grid, int bit) {
        Vector2dc centre = grid.centre(0, 0);
        CellPoint cell = grid.fromLattice(Masks.waysOn(grid.lattice()).get(bit));
        // The border lies half way to the neighbour's centre.
        Vector2d way =
                grid.centre(cell.x(), cell.y()).sub(centre, new Vector2d()).div(2);
        boolean side = bit % 2 == 0 || grid.lattice().turnsInCircle() == 6;
        Vector2d outward = way.normalize(new Vector2d());
        double depth = grid instanceof SquareGeometry ? 0.7 : 1.5;
        int spread = side ? Math.max(1, tile.width() / 8) : 0;
        return IntStream.rangeClosed(-spread, spread).map(step -> {
            double along = step * 0.99;
            return tile.at(
                    (int) Math.floor(centre.x() + way.x - outward.x * depth - outward.y * along),
                    (int) Math.floor(centre.y() + way.y - outward.y * depth + outward.x * along)
                            + tile.height()
                            - grid.cellHeight());
        });
    }

    private static int below(double[] scores, double limit) {
        return IntStream.range(0, Byte.SIZE)
                .map(bit -> scores[bit] <= limit ? 1 << bit : 0)
                .sum();
    }

    /** Splits some of the scores in two, where the gap between them is widest next to the scores below it. */
    private static double limit(double[][] scores, IntUnaryOperator bitsOfTile) {
        double[] sorted = IntStream.range(0, scores.length * Byte.SIZE)
                .filter(i -> (bitsOfTile.applyAsInt(i / Byte.SIZE) >> i % Byte.SIZE & 1) != 0)
                .mapToDouble(i -> scores[i / Byte.SIZE][i % Byte.SIZE])
                .sorted()
                .toArray();
        double limit = Double.POSITIVE_INFINITY;
        double widest = 1.5;
        for (int i = 0; i < sorted.length; i++) {
            double lower = i == 0 ? 0 : sorted[i - 1];
            double gap = (sorted[i] + SAME) / (lower + SAME);
            if (gap > widest) {
                widest = gap;
                limit = (lower + sorted[i]) / 2;
            }
        }
        return limit;
    }
}

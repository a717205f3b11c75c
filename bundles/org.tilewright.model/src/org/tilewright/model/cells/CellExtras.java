package org.tilewright.model.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.Matrix2d;
import org.joml.Vector2d;
import org.tilewright.model.values.Numbers;

/**
 * What one placed cell has besides its tile. It lives in the cell's chunk.
 *
 * @param offsetX pixels of art to the right that the tile is drawn
 * @param offsetY pixels down
 * @param alpha a factor on the tile's, from 0 to 1
 */
public record CellExtras(int offsetX, int offsetY, double alpha, List<CellProperty> properties) {
    public static final CellExtras NONE = new CellExtras(0, 0, 1, List.of());

    /** The furthest that a tile may be drawn from its cell, in pixels. */
    public static final int MAX_OFFSET = 1024;

    public CellExtras {
        if (Math.abs(offsetX) > MAX_OFFSET || Math.abs(offsetY) > MAX_OFFSET || !(alpha >= 0 && alpha <= 1)) {
            throw new IllegalArgumentException(
                    "a cell's offset must be within " + MAX_OFFSET + " pixels, and its alpha from 0 to 1");
        }
        properties = List.copyOf(properties);
    }

    public CellExtras withProperties(List<CellProperty> value) {
        return new CellExtras(offsetX, offsetY, alpha, value);
    }

    /** Whether the tile is drawn as it would be without this. */
    public boolean looksPlain() {
        return offsetX == 0 && offsetY == 0 && alpha == 1;
    }

    /** One chunk's extras, by the cell's index in it, as a word without spaces. */
    static String format(Map<Integer, CellExtras> all) {
        StringJoiner word = new StringJoiner(";");
        new TreeMap<>(all)
                .forEach((index, it) -> word.add(index + "," + it.offsetX + "," + it.offsetY + ","
                        + Numbers.format(it.alpha)
                        + it.properties.stream()
                                .map(property -> "," + property.format())
                                .collect(Collectors.joining())));
        return word.toString();
    }

    static Map<Integer, CellExtras> parse(String word) {
        Map<Integer, CellExtras> all = new HashMap<>();
        for (String entry : word.split(";")) {
            String[] parts = entry.split(",");
            if (parts.length < 4) {
                throw new IllegalArgumentException("a cell's extras must have an index, two offsets and an alpha");
            }
            all.put(
                    Numbers.parseWhole(parts[0], 0, Chunk.AREA - 1),
                    new CellExtras(
                            Numbers.parseWhole(parts[1], -MAX_OFFSET, MAX_OFFSET),
                            Numbers.parseWhole(parts[2], -MAX_OFFSET, MAX_OFFSET),
                            Numbers.parse(parts[3], 0, 1),
                            Arrays.stream(parts)
                                    .skip(4)
                                    .map(CellProperty::parse)
                                    .toList()));
        }
        return Map.copyOf(all);
    }

    /** This for a cell that is mirrored and turned together with its surroundings. */
    public CellExtras oriented(Orientation orientation, int turnsInCircle) {
        if (offsetX == 0 && offsetY == 0) {
            return this;
        }
        Vector2d way = new Vector2d(orientation.mirrored() ? -offsetX : offsetX, offsetY)
                .mul(new Matrix2d().rotation(2 * Math.PI * orientation.turns() / turnsInCircle));
        return new CellExtras(
                Math.clamp(Math.round(way.x), -MAX_OFFSET, MAX_OFFSET),
                Math.clamp(Math.round(way.y), -MAX_OFFSET, MAX_OFFSET),
                alpha,
                properties);
    }
}

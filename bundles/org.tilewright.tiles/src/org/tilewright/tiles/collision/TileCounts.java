package org.tilewright.tiles.collision;

import java.util.SortedMap;
import java.util.StringJoiner;

/**
 * How many of a layer's cells collide in each way.
 *
 * @param areas by name
 */
public record TileCounts(long solid, long oneWay, SortedMap<String, Long> areas) {
    /** Such as {@code 4 solid, 1 one-way, 2 in spikes}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("no collision");
        if (solid > 0) {
            text.add(solid + " solid");
        }
        if (oneWay > 0) {
            text.add(oneWay + " one-way");
        }
        areas.forEach((name, count) -> text.add(count + " in " + name));
        return text.toString();
    }
}

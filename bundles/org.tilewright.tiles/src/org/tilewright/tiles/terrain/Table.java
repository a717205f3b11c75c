package org.tilewright.tiles.terrain;

import org.tilewright.model.TerrainMode;

/** From neighbourhoods to tiles. Any thread may read one. */
sealed interface Table permits RuleTable, WangTable {
    /** Whether its terrains are painted at the corners of cells. */
    default boolean atCorners() {
        return kind().mode() == TerrainMode.DUAL;
    }

    Turning turning();

    Neighbourhoods kind();

    /** How many of its shapes a terrain has a tile for. */
    TerrainInfo.Coverage coverage(int member);

    /** A terrain's tiles where it meets nothing but itself, in these neighbours or corners. */
    Variants at(int member, int neighbours);
}

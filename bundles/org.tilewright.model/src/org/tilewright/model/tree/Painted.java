package org.tilewright.model.tree;

import java.util.List;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;

/**
 * The terrains that were painted on a layer. A value's low 12 bits are a slot, counting from 1, or {@link #BARE}; with
 * 0 there, the terrain of the tile counts. A terrain that is painted at corners lies at the cell's top-left one.
 */
public record Painted(List<TerrainRef> slots, CellGrid values) {
    public static final Painted NONE = new Painted(List.of(), CellGrid.EMPTY);

    /** The slot of a corner whose terrain was removed, whatever the tiles around it show. */
    public static final int BARE = 0xFFF;

    /** Set for a cell whose tile terrains leave as it is. */
    public static final int PINNED = 0x1000;

    /** Set for a corner that only tiles gave its terrain. It shapes those tiles, but fills no empty cell. */
    public static final int IMPLIED = 0x2000;

    public static Painted of(Tilemap layer) {
        return new Painted(layer.getTerrainSlots().stream().map(TerrainRef::of).toList(), layer.getPainted());
    }

    public static int slot(int value) {
        return value & BARE;
    }

    public static boolean isPinned(int value) {
        return (value & PINNED) != 0;
    }
}

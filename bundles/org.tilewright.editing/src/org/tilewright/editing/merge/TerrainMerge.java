package org.tilewright.editing.merge;

import java.util.List;
import java.util.Optional;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.LayerEditor;

/**
 * Chooses cells' values on a layer that has terrains. What retiling wrote around a stroke is nobody's change, so it
 * gives way to the other side's painting, and is worked out again afterwards.
 *
 * @param editor of our layer, with the slots of both sides
 */
record TerrainMerge(LayerEditor editor, List<TerrainRef> slots, ThreeGrids tiles, ThreeGrids painted) {
    Optional<Integer> tileAt(int x, int y) {
        int here = tiles.ours().get(x, y);
        int before = tiles.base().get(x, y);
        int there = tiles.theirs().get(x, y);
        Optional<Integer> plain = ThreeGrids.pick(here, before, there);
        if (plain.isPresent()
                || Painted.isPinned(painted.ours().get(x, y) | painted.theirs().get(x, y))) {
            return plain;
        }
        if (followsCorners(here, painted.ours(), x, y) && followsCorners(there, painted.theirs(), x, y)) {
            return Optional.of(here == Cell.EMPTY ? there : here);
        }
        return alike(there, before) || alike(there, here)
                ? Optional.of(here)
                : alike(here, before) ? Optional.of(there) : Optional.empty();
    }

    /** A side that has another tile of the same terrain has only been retiled there. */
    private boolean alike(int one, int other) {
        return editor.regionOf(one).isPresent() && editor.regionOf(one).equals(editor.regionOf(other));
    }

    /** Whether a tile comes from corners that its side painted, and so was not placed by hand. */
    private boolean followsCorners(int tile, ThreeGrids.Version side, int x, int y) {
        return (tile == Cell.EMPTY || editor.isTiledByCorners(tile))
                && painted.changedNear(side, x, y, value -> isCorner(value) && !isImplied(value));
    }

    private boolean isCorner(int value) {
        return Painted.slot(value) == Painted.BARE
                || terrainOf(value).filter(editor::isAtCorners).isPresent();
    }

    private Optional<TerrainRef> terrainOf(int value) {
        int slot = Painted.slot(value);
        return slot >= 1 && slot <= slots.size() ? Optional.of(slots.get(slot - 1)) : Optional.empty();
    }

    private static boolean isImplied(int value) {
        return (value & Painted.IMPLIED) != 0;
    }

    Optional<Integer> paintedAt(int x, int y) {
        int here = painted.ours().get(x, y);
        int before = painted.base().get(x, y);
        int there = painted.theirs().get(x, y);
        int tile = tiles.base().get(x, y);
        if (before == 0 && namesOnly(here, tile) && tiles.theirs().get(x, y) != tile) {
            return Optional.of(there);
        }
        if (before == 0 && namesOnly(there, tile) && tiles.ours().get(x, y) != tile) {
            return Optional.of(here);
        }
        int pin = (Painted.isPinned(here ^ before) ? here : there) & Painted.PINNED;
        return ThreeGrids.pick(here & ~Painted.PINNED, before & ~Painted.PINNED, there & ~Painted.PINNED)
                .or(() ->
                        isImplied(there) ? Optional.of(here) : isImplied(here) ? Optional.of(there) : Optional.empty())
                .map(value -> value & ~Painted.PINNED | pin);
    }

    /** Retiling writes down the terrain of a tile that was never painted. */
    private boolean namesOnly(int value, int tile) {
        return value != 0
                && !Painted.isPinned(value)
                && editor.isTiledByCell(tile)
                && terrainOf(value).equals(editor.regionOf(tile));
    }
}

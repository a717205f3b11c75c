package org.tilewright.format.ldtk;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Shares tiles that may overlap among layers of cells. Each goes on the lowest layer above all that it overlaps. */
final class TileStack {
    static final int MAX_LAYERS = 256;

    private final int cellSide;
    private final int tileSide;
    private final List<CellEditor> layers = new ArrayList<>();

    /** By the square, a tile on a side, that holds their top-left corners. */
    private final Map<CellPoint, List<Placed>> placed = new HashMap<>();

    private final Map<CellPoint, BitSet> taken = new HashMap<>();

    private record Placed(int left, int top, int layer) {}

    TileStack(int cellSide, int tileSide) {
        this.cellSide = cellSide;
        this.tileSide = tileSide;
    }

    /**
     * Adds a tile in front of those before it, by its top-left corner in pixels.
     *
     * @throws IllegalArgumentException if it is beyond a limit
     */
    void add(int left, int top, int cell, double alpha) {
        // Art stands on its cell's bottom-left corner.
        int foot = top + tileSide - cellSide;
        CellPoint at = new CellPoint(nearest(left), nearest(foot));
        CellPoint square = new CellPoint(Math.floorDiv(left, tileSide), Math.floorDiv(top, tileSide));
        int lowest = 0;
        for (int i = 0; i < 9; i++) {
            for (Placed other : placed.getOrDefault(square.plus(new CellPoint(i % 3 - 1, i / 3 - 1)), List.of())) {
                if (Math.abs(other.left() - left) < tileSide && Math.abs(other.top() - top) < tileSide) {
                    lowest = Math.max(lowest, other.layer() + 1);
                }
            }
        }
        BitSet used = taken.computeIfAbsent(at, key -> new BitSet());
        int layer = used.nextClearBit(lowest);
        if (layer >= MAX_LAYERS || !CellRect.ALL.contains(at.x(), at.y())) {
            throw new IllegalArgumentException("tiles are limited to " + MAX_LAYERS + " on top of each other, within "
                    + CellRect.REACH + " cells of the level");
        }
        used.set(layer);
        placed.computeIfAbsent(square, key -> new ArrayList<>()).add(new Placed(left, top, layer));
        if (layer == layers.size()) {
            layers.add(CellGrid.EMPTY.edit());
        }
        CellExtras extras = new CellExtras(left - at.x() * cellSide, foot - at.y() * cellSide, alpha, List.of());
        layers.get(layer).set(at.x(), at.y(), cell, extras.looksPlain() ? CellExtras.NONE : extras);
    }

    private int nearest(int pixels) {
        return Math.floorDiv(pixels + (cellSide - 1) / 2, cellSide);
    }

    /** From the back. There is always one. */
    List<CellGrid> layers() {
        return layers.isEmpty()
                ? List.of(CellGrid.EMPTY)
                : layers.stream().map(CellEditor::toGrid).toList();
    }
}

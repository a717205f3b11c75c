package org.tilewright.tiles.sheets;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.grid.Lattice;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Sheets to save and draw over. Their tiles are in the order of the presets, eight to a row or sixteen for 256. */
public enum Template {
    EDGES("Edges", TerrainMode.EDGES, 0),
    CORNERS("2x2", TerrainMode.CORNERS, 0),
    BLOB("3x3 minimal", TerrainMode.BLOB, 0),
    FULL("3x3", TerrainMode.FULL, 0),
    DUAL("Dual grid", TerrainMode.DUAL, 0),
    FLOOR("Three-quarter floor", TerrainMode.BLOB, 0),
    WALL("Three-quarter wall", TerrainMode.BLOB, 0),
    THICK_WALL("Three-quarter thick wall", TerrainMode.BLOB, 24),
    TALL_WALL("Three-quarter tall wall", TerrainMode.BLOB, 120),

    /** The default mask of mask terrains. It is not a sheet of tiles. */
    MASK("Mask", TerrainMode.BLOB, 0);

    /** The size of cell that {@link #rise} is stated for. */
    public static final int USUAL_CELL = 64;

    private static final int RED = 0xFFE0443C;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GREEN = 0xFF52B456;
    private static final int CYAN = 0xFF3CC4D4;
    private static final int YELLOW = 0xFFF2D04A;

    private final String label;
    private final TerrainMode mode;

    /** How far the art rises above its cell. */
    private final int rise;

    Template(String label, TerrainMode mode, int rise) {
        this.label = label;
        this.mode = mode;
        this.rise = rise;
    }

    public String label() {
        return label;
    }

    public TerrainMode mode() {
        return mode;
    }

    public int tileHeight(int cell) {
        return cell + rise * cell / USUAL_CELL;
    }

    public List<Integer> shapes() {
        return new Neighbourhoods(mode, Lattice.SQUARE).shapes();
    }

    public int columns() {
        return this == FULL ? 16 : Stencil.CELLS;
    }

    public int rows() {
        return this == MASK ? Stencil.CELLS : Math.ceilDiv(shapes().size(), columns());
    }

    /** The sheet's pixels for square cells of a size. */
    public int[] draw(int cell) {
        List<Integer> shapes = shapes();
        int height = tileHeight(cell);
        int[] argb = new int[columns() * cell * rows() * height];
        for (int index = 0; index < shapes.size(); index++) {
            IntBinaryOperator tile = tile(shapes.get(index), cell);
            int first = (index / columns() * height * columns() + index % columns()) * cell;
            for (int i = 0; i < cell * height; i++) {
                argb[first + i / cell * columns() * cell + i % cell] = tile.applyAsInt(i % cell, i / cell);
            }
        }
        return argb;
    }

    private IntBinaryOperator tile(int mask, int cell) {
        if (this == MASK) {
            Stencil stencil = Stencil.standard(mask, cell, cell);
            return (x, y) -> stencil.at(x, y) == 0 ? 0 : WHITE;
        }
        return switch (this) {
            case CORNERS, DUAL ->
                (x, y) -> (mask & Masks.bitAt(2 * x < cell ? -1 : 1, 2 * y < cell ? -1 : 1)) != 0 ? RED : WHITE;
            case EDGES, BLOB, FULL -> (x, y) -> isOn(mask, x, y, cell, cell / 3) ? RED : WHITE;
            case FLOOR ->
                (x, y) -> isOn(mask, x, y, cell, cell / 4)
                        ? GREEN
                        : isOn(mask, x, y - cell / 4, cell, cell / 4) ? CYAN : 0;
            default -> wall(mask, cell);
        };
    }

    /** The footprint, raised to make the top, over the face that it sweeps on the way. */
    private IntBinaryOperator wall(int mask, int cell) {
        int margin = this == WALL ? cell / 3 : cell / 8;
        int above = tileHeight(cell) - cell;
        int lift = this == WALL ? margin : above;
        return (x, y) -> {
            // A thin wall has no room above its cell, so its top stays where it is and its face hangs below.
            if (isOn(mask, x, y, cell, margin)) {
                return YELLOW;
            }
            return IntStream.rangeClosed(1, lift).anyMatch(up -> isOn(mask, x, y - up, cell, margin)) ? CYAN : 0;
        };
    }

    /** Whether a pixel is in the middle of a cell, or in a border part whose bit is set. */
    private static boolean isOn(int mask, int x, int y, int cell, int margin) {
        int bit =
                Masks.bitAt(x < margin ? -1 : x >= cell - margin ? 1 : 0, y < margin ? -1 : y >= cell - margin ? 1 : 0);
        return y >= 0 && y < cell && (mask & bit) == bit;
    }
}

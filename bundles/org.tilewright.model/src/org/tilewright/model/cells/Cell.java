package org.tilewright.model.cells;

/**
 * Packs a cell into an int: from the top, 4 bits of orientation, 12 of slot and 16 of tile address. Slots count from 1,
 * so no tile is 0.
 */
public final class Cell {
    public static final int EMPTY = 0;
    public static final int MAX_SLOT = 0xFFF;
    public static final int MAX_ADDRESS = 0xFFFF;
    /** The most columns or rows that {@link #place} can address. */
    public static final int MAX_SIDE = 256;

    private static final int ORIENTATION_SHIFT = 28;
    private static final int TILE_MASK = (1 << ORIENTATION_SHIFT) - 1;

    private Cell() {}

    /** An unturned cell. */
    public static int of(int slot, int address) {
        if (slot < 1 || slot > MAX_SLOT || address < 0 || address > MAX_ADDRESS) {
            throw new IllegalArgumentException("no cell has slot " + slot + " and address " + address);
        }
        return slot << 16 | address;
    }

    /** The address of the tile at a column and row, which stays the same when its sheet grows. */
    public static int place(int column, int row) {
        return row << 8 | column;
    }

    public static int slot(int cell) {
        return cell >>> 16 & MAX_SLOT;
    }

    public static int address(int cell) {
        return cell & MAX_ADDRESS;
    }

    public static Orientation orientation(int cell) {
        return Orientation.ofBits(cell >>> ORIENTATION_SHIFT);
    }

    /** Whether a cell is turned or mirrored at all. */
    public static boolean isTurned(int cell) {
        return cell >>> ORIENTATION_SHIFT != 0;
    }

    /** The same tile in another orientation. An empty cell stays empty. */
    public static int oriented(int cell, Orientation orientation) {
        return cell == EMPTY ? EMPTY : cell & TILE_MASK | orientation.bits() << ORIENTATION_SHIFT;
    }

    /** The same address and orientation in another slot. An empty cell stays empty. */
    public static int inSlot(int cell, int slot) {
        return cell == EMPTY ? EMPTY : cell & ~TILE_MASK | of(slot, address(cell));
    }
}

package org.tilewright.model.cells;

import java.util.Arrays;

/** A rectangle of cells, from its top-left cell. */
public record CellRect(int x, int y, int width, int height) {
    public static final CellRect NONE = new CellRect(0, 0, 0, 0);
    /** How far from the origin a cell may lie, in each direction. */
    public static final int REACH = 1 << 20;
    /** Every cell that a layer can hold. */
    public static final CellRect ALL = new CellRect(-REACH, -REACH, 2 * REACH, 2 * REACH);

    public CellRect {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a size cannot be negative");
        }
    }

    /** The rectangle with these two corner cells, given in any order. */
    public static CellRect spanning(CellPoint a, CellPoint b) {
        return new CellRect(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** Reads what {@link #toString} writes. */
    public static CellRect parse(String text) {
        String[] words = text.strip().split(" +");
        if (words.length != 4 || !Arrays.stream(words).allMatch(word -> word.matches("-?\\d{1,8}"))) {
            throw new IllegalArgumentException("expected four whole numbers: x, y, width and height");
        }
        int[] values = Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        CellRect rect = new CellRect(values[0], values[1], values[2], values[3]);
        if (!ALL.contains(rect)) {
            throw new IllegalArgumentException("cells must lie within " + REACH + " of the origin");
        }
        return rect;
    }

    /** The first column past the rectangle. */
    public int right() {
        return x + width;
    }

    /** The first row past the rectangle. */
    public int bottom() {
        return y + height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    public boolean contains(CellRect other) {
        return other.isEmpty()
                || other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    /** Visits each cell, row by row. */
    public void forEach(Visitor visitor) {
        for (int row = y; row < bottom(); row++) {
            for (int column = x; column < right(); column++) {
                visitor.visit(column, row);
            }
        }
    }

    /** Hears of a cell's coordinates. */
    public interface Visitor {
        void visit(int column, int row);
    }

    public CellRect intersection(CellRect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int across = Math.min(right(), other.right()) - left;
        int down = Math.min(bottom(), other.bottom()) - top;
        return across > 0 && down > 0 ? new CellRect(left, top, across, down) : NONE;
    }

    public CellRect union(CellRect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new CellRect(
                left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** This with a margin on every side. An empty rectangle stays empty. */
    public CellRect grown(int margin) {
        return isEmpty() ? this : new CellRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public CellRect moved(int columns, int rows) {
        return new CellRect(x + columns, y + rows, width, height);
    }

    /** The aligned blocks of {@code 1 << shift} cells on a side that this touches, in block coordinates. */
    public CellRect blocks(int shift) {
        return isEmpty()
                ? NONE
                : spanning(
                        new CellPoint(x >> shift, y >> shift),
                        new CellPoint(right() - 1 >> shift, bottom() - 1 >> shift));
    }

    /** The cells of one aligned block: the inverse of {@link #blocks}. */
    public static CellRect ofBlock(int blockX, int blockY, int shift) {
        return new CellRect(blockX << shift, blockY << shift, 1 << shift, 1 << shift);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + width + " " + height;
    }
}

package org.tilewright.assets;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Rows of premultiplied ARGB, and the bytes that a PNG holds for them before they are compressed. */
record PngRows(int[] argb, int width) {
    private static final byte FILTER_NONE = 0;
    private static final byte FILTER_UP = 2;
    private static final int HIGH_BITS = 0x80808080;

    static int bytesInRow(int width) {
        return 1 + 4 * width;
    }

    /** The bytes of any row that is the same as the one above. */
    static byte[] repeat(int width) {
        byte[] line = new byte[bytesInRow(width)];
        line[0] = FILTER_UP;
        return line;
    }

    /** Whether a row is the same as the one above. The first has none at hand. */
    boolean repeats(int y) {
        return y > 0 && Arrays.equals(argb, y * width, (y + 1) * width, argb, (y - 1) * width, y * width);
    }

    /** @param differences whether to store each pixel less the one above, where there is one at hand */
    byte[] bytes(int first, int count, boolean differences) {
        ByteBuffer raw = ByteBuffer.allocate(count * bytesInRow(width));
        int[] row = new int[width];
        for (int y = first; y < first + count; y++) {
            boolean up = differences && y > 0;
            raw.put(up ? FILTER_UP : FILTER_NONE);
            for (int x = 0, at = y * width; x < width; x++, at++) {
                int pixel = argb[at];
                int above = up ? argb[at - width] : 0;
                row[x] = pixel == above ? 0 : minus(rgba(pixel), rgba(above));
            }
            raw.asIntBuffer().put(row);
            raw.position(raw.position() + 4 * width);
        }
        return raw.array();
    }

    private static int rgba(int pixel) {
        return Integer.rotateLeft(pixel >>> 24 == 255 || pixel == 0 ? pixel : Pixels.unpremultiply(pixel), 8);
    }

    /** Subtracts each of four bytes, with no borrowing between them. */
    private static int minus(int a, int b) {
        return ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ (a ^ ~b) & HIGH_BITS;
    }
}

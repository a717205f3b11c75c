package org.tilewright.aseprite;

import java.util.Arrays;

/**
 * How a file stores pixels.
 *
 * @param bytes to a pixel: 4 for RGBA, 2 for grey and alpha, 1 for an index into the palette
 */
public record PixelFormat(int bytes, int transparentIndex) {
    int[] argb(byte[] raw, int[] palette, boolean background) {
        int[] argb = new int[raw.length / bytes];
        Arrays.setAll(argb, i -> {
            int at = i * bytes;
            int first = raw[at] & 0xFF;
            return switch (bytes) {
                case 4 -> raw[at + 3] << 24 | first << 16 | (raw[at + 1] & 0xFF) << 8 | raw[at + 2] & 0xFF;
                case 2 -> raw[at + 1] << 24 | first * 0x010101;
                default -> first == transparentIndex && !background ? 0 : palette[first];
            };
        });
        return argb;
    }
}

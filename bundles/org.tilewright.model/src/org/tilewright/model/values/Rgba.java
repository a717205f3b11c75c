package org.tilewright.model.values;

import java.util.HexFormat;

/** A colour with straight, not premultiplied, alpha. Each channel is 0 to 255. */
public record Rgba(int red, int green, int blue, int alpha) {
    public static final Rgba WHITE = new Rgba(255, 255, 255, 255);

    public static Rgba ofArgb(int argb) {
        return new Rgba(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, argb >>> 24);
    }

    /** Reads {@code #rrggbb} or {@code #rrggbbaa}. */
    public static Rgba parse(String text) {
        if (!text.matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw new IllegalArgumentException("expected a colour as #rrggbb or #rrggbbaa");
        }
        return ofArgb(Integer.rotateRight(HexFormat.fromHexDigits(text + "ff", 1, 9), 8));
    }

    public int argb() {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    public Rgba withAlpha(int newAlpha) {
        return new Rgba(red, green, blue, newAlpha);
    }

    @Override
    public String toString() {
        String digits = HexFormat.of().toHexDigits(Integer.rotateLeft(argb(), 8));
        return "#" + (alpha == 255 ? digits.substring(0, 6) : digits);
    }
}

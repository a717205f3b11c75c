package org.tilewright.assets;

/** A picture that is being composed from others. */
final class Canvas {
    private final int width;
    private final int height;
    private final int[] argb;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        argb = new int[width * height];
    }

    void draw(Pixels picture, int left, int top) {
        for (int y = Math.max(0, top); y < Math.min(height, top + picture.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + picture.width()); x++) {
                argb[y * width + x] = Pixels.over(picture.at(x - left, y - top), argb[y * width + x]);
            }
        }
    }

    /** Nothing may be drawn afterwards. */
    Pixels toPixels() {
        return new Pixels(width, height, argb);
    }
}

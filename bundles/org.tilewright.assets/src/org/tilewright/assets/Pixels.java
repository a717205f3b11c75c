package org.tilewright.assets;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.Raster;

/** An image as premultiplied ARGB, top row first. Nobody changes the array once it is here. Compared by identity. */
public final class Pixels implements Raster {
    private final int width;
    private final int height;
    private final int[] argb;

    public Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** An image whose premultiplied pixels come from their column and row. */
    public static Pixels of(int width, int height, IntBinaryOperator pixelAt) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> pixelAt.applyAsInt(i % width, i / width));
        return new Pixels(width, height, argb);
    }

    /** What stands in for art that cannot be read: a magenta and black chequer. */
    public static Pixels placeholder(int width, int height) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> i % width * 2 / width == i / width * 2 / height ? 0xFFE040C0 : 0xFF281828);
        return new Pixels(width, height, argb);
    }

    public static int premultiply(int straight) {
        return straight & 0xFF000000 | scale(straight, straight >>> 24) & 0xFFFFFF;
    }

    public static int unpremultiply(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 255 || alpha == 0) {
            return alpha == 0 ? 0 : pixel;
        }
        int straight = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            straight |= Math.min(255, ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift;
        }
        return straight;
    }

    /** Multiplies all four channels by a factor out of 255, rounding to the nearest. */
    public static int scale(int pixel, int factor) {
        int redBlue = (pixel & 0xFF00FF) * factor + 0x800080;
        int alphaGreen = (pixel >>> 8 & 0xFF00FF) * factor + 0x800080;
        return (redBlue + (redBlue >>> 8 & 0xFF00FF)) >>> 8 & 0xFF00FF
                | (alphaGreen + (alphaGreen >>> 8 & 0xFF00FF)) & 0xFF00FF00;
    }

    /** One pixel in front of another. */
    public static int over(int front, int back) {
        return front + scale(back, 255 - (front >>> 24));
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    /** The pixels themselves, to read only. */
    public int[] argb() {
        return argb;
    }

    /** The pixel at a place, or nothing beyond the edges. */
    @Override
    public int at(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height ? argb[y * width + x] : 0;
    }

    /** Whether nothing shows through any pixel. */
    public boolean isOpaque() {
        for (int pixel : argb) {
            if (pixel >>> 24 != 255) {
                return false;
            }
        }
        return true;
    }

    /** A rectangle of this, transparent where it reaches past the edges. */
    public Pixels crop(int left, int top, int newWidth, int newHeight) {
        if (left == 0 && top == 0 && newWidth == width && newHeight == height) {
            return this;
        }
        int[] out = new int[newWidth * newHeight];
        Arrays.setAll(out, i -> at(left + i % newWidth, top + i / newWidth));
        return new Pixels(newWidth, newHeight, out);
    }

    /** This with its alpha multiplied by a factor from 0 to 1. */
    public Pixels faded(double alpha) {
        return alpha == 1 ? this : of(width, height, (x, y) -> scale(at(x, y), (int) Math.round(255 * alpha)));
    }

    /** This with every pixel of one opaque colour made transparent. */
    public Pixels without(Rgba color) {
        int key = color.withAlpha(255).argb();
        return new Pixels(
                width,
                height,
                Arrays.stream(argb).map(pixel -> pixel == key ? 0 : pixel).toArray());
    }

    /** This mirrored and turned about its middle, in the box that then just holds it. */
    public Pixels oriented(Orientation orientation, int turnsInCircle) {
        if (orientation.equals(Orientation.UPRIGHT)) {
            return this;
        }
        double angle = 2 * Math.PI * orientation.turns() / turnsInCircle;
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        int newWidth = (int) Math.round(Math.abs(width * cos) + Math.abs(height * sin));
        int newHeight = (int) Math.round(Math.abs(width * sin) + Math.abs(height * cos));
        int[] out = new int[newWidth * newHeight];
        Arrays.setAll(out, i -> {
            double x = i % newWidth + 0.5 - newWidth / 2.0;
            double y = i / newWidth + 0.5 - newHeight / 2.0;
            double fromX = (x * cos + y * sin) * (orientation.mirrored() ? -1 : 1);
            return at((int) Math.floor(fromX + width / 2.0), (int) Math.floor(y * cos - x * sin + height / 2.0));
        });
        return new Pixels(newWidth, newHeight, out);
    }

    /** This at another size. Each new pixel is the mean of the area that it covers. */
    public Pixels resized(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return this;
        }
        int[] out = new int[newWidth * newHeight];
        Arrays.setAll(out, i -> mean(i % newWidth, i / newWidth, newWidth, newHeight));
        return new Pixels(newWidth, newHeight, out);
    }

    /** Measures in units that make an old pixel newWidth by newHeight, and a new one width by height. */
    private int mean(long x, long y, long newWidth, long newHeight) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (long row = y * height / newHeight; row * newHeight < (y + 1) * height; row++) {
            long tall = Math.min((row + 1) * newHeight, (y + 1) * height) - Math.max(row * newHeight, y * height);
            for (long column = x * width / newWidth; column * newWidth < (x + 1) * width; column++) {
                long area = tall
                        * (Math.min((column + 1) * newWidth, (x + 1) * width) - Math.max(column * newWidth, x * width));
                int pixel = argb[(int) (row * width + column)];
                alpha += area * (pixel >>> 24);
                red += area * (pixel >> 16 & 0xFF);
                green += area * (pixel >> 8 & 0xFF);
                blue += area * (pixel & 0xFF);
            }
        }
        long whole = (long) width * height;
        long half = whole / 2;
        return (int) ((alpha + half) / whole << 24
                | (red + half) / whole << 16
                | (green + half) / whole << 8
                | (blue + half) / whole);
    }
}

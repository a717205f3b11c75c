package org.tilewright.tiles.sheets;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.tilewright.tiles.Raster;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** How much of a texture shows at each pixel of one tile, from 0 to 255. */
public final class Stencil {
    /** The cells along each side of a mask. */
    public static final int CELLS = 8;

    /** Shares of a tile: how far the default mask keeps from an open side, and the radius of its corners. */
    private static final double MARGIN = 0.125;

    private static final double RADIUS = 0.3;

    private final int width;
    private final int height;
    private final int[] cover;

    private Stencil(int width, int height, IntBinaryOperator at) {
        this.width = width;
        this.height = height;
        cover = new int[width * height];
        Arrays.setAll(cover, i -> at.applyAsInt(i % width, i / width));
    }

    /** The default mask's cell for a shape: a small margin on each open side, and round corners. */
    public static Stencil standard(int mask, int width, int height) {
        return new Stencil(width, height, (x, y) -> isInside(mask, (x + 0.5) / width, (y + 0.5) / height) ? 255 : 0);
    }

    private static boolean isInside(int mask, double x, double y) {
        int across = x < 0.5 ? -1 : 1;
        int down = y < 0.5 ? -1 : 1;
        double fromSide = Math.min(x, 1 - x);
        double fromTop = Math.min(y, 1 - y);
        boolean beside = (mask & Masks.bitAt(across, 0)) != 0;
        boolean above = (mask & Masks.bitAt(0, down)) != 0;
        if (beside && above) {
            return (mask & Masks.bitAt(across, down)) != 0 || Math.hypot(fromSide, fromTop) > MARGIN;
        }
        double outX = beside ? 0 : Math.max(0, MARGIN + RADIUS - fromSide);
        double outY = above ? 0 : Math.max(0, MARGIN + RADIUS - fromTop);
        return Math.hypot(outX, outY) < RADIUS;
    }

    /** A mask's cell for a shape. White shows the texture; black and transparent do not. */
    public static Stencil of(Raster image, int mask, int width, int height) {
        int index = Neighbourhoods.BLOB.shapes().indexOf(Masks.blob(mask));
        return new Stencil(width, height, (x, y) -> {
            int pixel = image.at((int) ((index % CELLS + (x + 0.5) / width) * image.width() / CELLS), (int)
                    ((index / CELLS + (y + 0.5) / height) * image.height() / CELLS));
            return Math.max(pixel >> 16 & 0xFF, Math.max(pixel >> 8 & 0xFF, pixel & 0xFF));
        });
    }

    /** Past an edge it is as at the edge, since the next tile carries on from there. */
    public int at(int x, int y) {
        return cover[Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1)];
    }

    /** Whether a pixel is within a line's thickness of where the texture stops: one pixel for each 16 of the tile. */
    public boolean isRim(int x, int y) {
        int thickness = Math.max(1, Math.min(width, height) / 16);
        for (int step = 1; step <= thickness; step++) {
            if (Math.min(Math.min(at(x - step, y), at(x + step, y)), Math.min(at(x, y - step), at(x, y + step)))
                    < 128) {
                return true;
            }
        }
        return false;
    }
}

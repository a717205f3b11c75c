package org.tilewright.tiles;

/** A picture that can be read. */
public interface Raster {
    int width();

    int height();

    /** Premultiplied ARGB, and 0 beyond the edges. */
    int at(int x, int y);
}

package org.tilewright.assets;

import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;

/**
 * What one cell value draws.
 *
 * @param pixels the art before it is mirrored or turned
 * @param box where it lands once it is, in grid space from the top-left corner of the cell's box
 */
public record TileArt(Pixels pixels, Orientation orientation, Box box) {}

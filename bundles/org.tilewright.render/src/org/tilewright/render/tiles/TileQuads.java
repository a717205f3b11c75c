package org.tilewright.render.tiles;

import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.TileArt;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.gl.Region;

/** Draws a layer's cells as a quad each. Only those in view cost anything. */
public final class TileQuads {
    private static final int CACHE_BITS = 11;

    private final QuadBatch batch;
    private final Atlas atlas;
    private final LayerArt art;
    private final GridGeometry geometry;
    private final double scale;
    // The last cell value that fell on each hash, and what it draws.
    private final int[] cachedCells = new int[1 << CACHE_BITS];
    private final @Nullable Quad[] cachedQuads = new Quad[1 << CACHE_BITS];

    private record Quad(TileArt tile, Region region) {}

    /** For one frame: the atlas may be cleared between frames. The scale is in screen pixels to one of art. */
    public TileQuads(QuadBatch batch, Atlas atlas, LayerArt art, double scale) {
        this.scale = scale;
        this.batch = batch;
        this.atlas = atlas;
        this.art = art;
        this.geometry = art.geometry();
    }

    /** Draws the cells that reach into an area of grid space. */
    public void draw(CellGrid cells, Box visible) {
        CellRect range = art.cellsReaching(visible).intersection(cells.roughExtent());
        geometry.inDrawOrder(range, (x, y) -> draw(x, y, cells.get(x, y)));
    }

    public void draw(int x, int y, int cell) {
        Quad quad = cell == Cell.EMPTY ? null : quadOf(cell);
        if (quad == null) {
            return;
        }
        Box box = quad.tile().box();
        double left = geometry.left(x, y);
        double top = geometry.top(x, y);
        Orientation orientation = quad.tile().orientation();
        if (art.turnsInCircle() == 4 || orientation.turns() == 0) {
            batch.add(
                    quad.region(),
                    left + box.minX(),
                    top + box.minY(),
                    left + box.maxX(),
                    top + box.maxY(),
                    orientation);
            return;
        }
        Matrix3x2d turned = new Matrix3x2d()
                .translation(left + (box.minX() + box.maxX()) / 2, top + (box.minY() + box.maxY()) / 2)
                .rotate(2 * Math.PI * orientation.turns() / art.turnsInCircle())
                .scale(
                        quad.tile().pixels().width() * (orientation.mirrored() ? -1 : 1),
                        quad.tile().pixels().height());
        batch.add(quad.region(), new Box(-0.5, -0.5, 0.5, 0.5).corners(turned));
    }

    private @Nullable Quad quadOf(int cell) {
        int hash = cell * 0x9E3779B1 >>> Integer.SIZE - CACHE_BITS;
        if (cachedCells[hash] != cell) {
            TileArt tile = art.tile(cell);
            cachedCells[hash] = cell;
            cachedQuads[hash] = tile == null ? null : new Quad(tile, atlas.regionOf(tile.pixels(), scale));
        }
        return cachedQuads[hash];
    }
}

package org.tilewright.render.tiles;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.TileArt;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;
import org.tilewright.render.gl.Region;
import org.tilewright.tiles.collision.Polygons;

/** Draws a layer's cells as a quad each. Only those in view cost anything. */
public final class TileQuads {
    private static final int CACHE_BITS = 11;

    private final QuadBatch batch;
    private final Atlas atlas;
    private final LayerArt art;
    private final GridGeometry geometry;
    private final double scale;
    private final double time;
    private double nextChange = Double.POSITIVE_INFINITY;

    // The last cell value that fell on each hash, and what it draws.
    private final int[] cachedCells = new int[1 << CACHE_BITS];
    private final @Nullable Quad[] cachedQuads = new Quad[1 << CACHE_BITS];

    /** @param slanted its corners on cell (0, 0), if it is turned by other than quarters, and else none */
    private record Quad(TileArt tile, Region region, List<Vector2dc> slanted) {}

    /**
     * For one frame: the atlas may be cleared between frames.
     *
     * @param scale screen pixels to one of art
     * @param time of animations, in seconds
     */
    public TileQuads(QuadBatch batch, Atlas atlas, LayerArt art, double scale, double time) {
        this.scale = scale;
        this.batch = batch;
        this.atlas = atlas;
        this.art = art;
        this.geometry = art.geometry();
        this.time = time;
    }

    /** When any cell that has been drawn next changes, which may be never. */
    public double nextChange() {
        return nextChange;
    }

    /** Draws the cells that reach into an area of grid space. */
    public void draw(CellGrid cells, Box visible) {
        CellRect range = art.cellsReaching(visible).intersection(cells.roughExtent());
        geometry.inDrawOrder(range, (x, y) -> draw(cells, x, y, cells.get(x, y)));
    }

    /** Draws one of some cells, whose value is already known. */
    public void draw(CellGrid cells, int x, int y, int cell) {
        Quad quad = cell == Cell.EMPTY ? null : quadOf(cell);
        if (quad == null) {
            return;
        }
        double left = geometry.left(x, y);
        double top = geometry.top(x, y);
        if (art.overhang() > 0) {
            CellExtras extras = cells.extras(x, y);
            left += extras.offsetX();
            top += extras.offsetY();
            batch.fade(extras.alpha());
        }
        if (quad.slanted().isEmpty()) {
            Box box = quad.tile().box();
            batch.add(
                    quad.region(),
                    left + box.minX(),
                    top + box.minY(),
                    left + box.maxX(),
                    top + box.maxY(),
                    quad.tile().orientation());
        } else {
            batch.add(quad.region(), Polygons.transformed(quad.slanted(), new Matrix3x2d().translation(left, top)));
        }
    }

    private @Nullable Quad quadOf(int cell) {
        int hash = cell * 0x9E3779B1 >>> Integer.SIZE - CACHE_BITS;
        if (cachedCells[hash] != cell) {
            cachedCells[hash] = cell;
            cachedQuads[hash] = make(art.frameAt(cell, time));
            nextChange = Math.min(nextChange, art.nextChange(cell, time));
        }
        return cachedQuads[hash];
    }

    private @Nullable Quad make(int cell) {
        TileArt tile = art.tile(cell);
        if (tile == null) {
            return null;
        }
        Box own = new Box(0, 0, tile.pixels().width(), tile.pixels().height());
        boolean slanted = art.turnsInCircle() != 4 && tile.orientation().turns() != 0;
        double enlarged = Math.max(tile.box().width(), tile.box().height()) / Math.max(own.width(), own.height());
        return new Quad(
                tile,
                atlas.regionOf(tile.pixels(), slanted ? scale : scale * enlarged),
                slanted ? own.corners(art.artToCell(cell)) : List.of());
    }
}

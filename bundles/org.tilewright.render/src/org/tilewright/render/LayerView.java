package org.tilewright.render;

import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Visuals;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.QuadBatch;

/**
 * One layer in one frame.
 *
 * @param view of its grid space
 */
record LayerView(Drawable drawable, LayerArt art, CellGrid cells, LayerSpace space, Projection view, Look look) {
    /** The width of a cell on the screen, in pixels. */
    double cellPixels() {
        return view.pixelsPerUnit() * art.geometry().cellWidth();
    }

    /** Makes this the layer that the batch's next quads belong to. */
    void use(QuadBatch batch, double scale) {
        batch.use(
                view,
                drawable.color(),
                Atlas.isReduced(scale) || Visuals.isSmooth(drawable.placed().node()),
                look);
    }
}

package org.tilewright.render;

import org.tilewright.assets.Assets;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.QuadBatch;

/** What a renderer keeps from frame to frame, for its passes to draw with. */
final class Workshop implements AutoCloseable {
    final Assets assets;
    final QuadBatch batch = new QuadBatch();
    final Atlas atlas = new Atlas();
    final Targets targets = new Targets();
    final Looks looks;
    final Lighting lighting;
    final Painters painters;
    final VisualPainter visuals;
    final LayerPainter layers;

    /** When something that was in view in this frame next changes, in seconds. */
    double nextChange = Double.POSITIVE_INFINITY;

    /** Whether a frame may show old or coarse pictures, rather than wait long for new ones. */
    final boolean hurried;

    /** Whether this frame did so. */
    boolean unfinished;

    Workshop(Assets assets, boolean hurried) {
        this.hurried = hurried;
        this.assets = assets;
        looks = new Looks(assets);
        lighting = new Lighting(assets, batch);
        painters = new Painters(assets);
        assets.visuals().setPainted(painters::bounds);
        visuals = new VisualPainter(batch, atlas, targets);
        layers = new LayerPainter(assets, batch, atlas);
    }

    @Override
    public void close() {
        layers.close();
        targets.close();
        looks.close();
        lighting.close();
        atlas.close();
        batch.close();
    }
}

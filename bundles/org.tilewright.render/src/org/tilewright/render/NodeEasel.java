package org.tilewright.render;

import java.util.List;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.Visuals;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.gl.Atlas;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.QuadBatch;

/** Puts what a painter draws into the batch. */
final class NodeEasel implements Easel {
    private final Pass pass;
    private final Drawable drawable;
    private final Projection view;
    private final Look look;

    NodeEasel(Pass pass, Drawable drawable) {
        this.pass = pass;
        this.drawable = drawable;
        view = pass.viewOf(drawable);
        look = pass.lookOf(drawable);
    }

    @Override
    public Assets assets() {
        return pass.shop().assets;
    }

    @Override
    public double time() {
        pass.expectNextFrame();
        return pass.options().time();
    }

    @Override
    public boolean isEditor() {
        return pass.options().overlays();
    }

    @Override
    public void image(Pixels image, Box box) {
        if (!view.visible().intersection(box).isEmpty()) {
            double scale = view.pixelsPerUnit() * box.width() / image.width();
            QuadBatch batch = pass.shop().batch;
            batch.use(
                    view,
                    drawable.color(),
                    Atlas.isReduced(scale) || Visuals.isSmooth(drawable.placed().node()),
                    look);
            batch.add(
                    pass.shop().atlas.regionOf(image, scale),
                    box.minX(),
                    box.maxY(),
                    box.maxX(),
                    box.minY(),
                    Orientation.UPRIGHT);
        }
    }

    @Override
    public void fill(List<? extends Vector2dc> points, Rgba color) {
        pass.shop().batch.use(view, Colors.of(color).mul(drawable.color()), false, look);
        pass.shop().batch.addPolygon(points);
    }
}

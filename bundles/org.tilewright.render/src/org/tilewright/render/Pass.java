package org.tilewright.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2dc;
import org.tilewright.assets.Visual;
import org.tilewright.assets.Visuals;
import org.tilewright.model.Component;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Placement;
import org.tilewright.render.gl.Look;
import org.tilewright.render.tiles.TileQuads;

/** Draws some components through one viewport, which is the batch's target. */
record Pass(Workshop shop, Viewport viewport, DrawOptions options) {
    /** What changes all the time is drawn again after this many seconds. */
    private static final double FRAME = 1 / 30.0;

    /** @param all from back to front */
    void draw(List<Drawable> all) {
        for (Run run : Run.of(all)) {
            SortedGroup group = new SortedGroup(shop.batch);
            List<TileQuads> drawn = new ArrayList<>();
            for (Drawable drawable : run.drawables()) {
                if (drawable.component() instanceof Tilemap) {
                    shop.layers
                            .draw(this, drawable, Optional.of(group).filter(it -> run.sorted()))
                            .ifPresent(drawn::add);
                } else if (run.sorted()) {
                    group.add(drawable.placed().toWorld().m21(), () -> drawPicture(drawable));
                } else {
                    drawPicture(drawable);
                }
            }
            group.draw();
            drawn.forEach(quads -> expectChange(quads.nextChange()));
        }
        shop.batch.flush();
    }

    /** Whether any of a sprite can be in view. */
    boolean mayShow(Drawable sprite) {
        Placement placed = sprite.placed();
        Matrix3x2dc toWorld = placed.toWorld();
        // Most that are in view have their origin there, which is quicker to tell.
        return viewport.mayShow(new Box(toWorld.m20(), toWorld.m21(), toWorld.m20(), toWorld.m21()), placed.z())
                || shop.painters.paints(sprite.component())
                || viewport.mayShow(
                        shop.assets
                                .visuals()
                                .of(sprite.component(), options.time())
                                .orElseThrow()
                                .box()
                                .transformed(toWorld),
                        placed.z());
    }

    private void drawPicture(Drawable drawable) {
        Visuals visuals = shop.assets.visuals();
        Component component = drawable.component();
        Optional<Visual> visual = visuals.of(component, options.time());
        // A file's layer may have nothing to draw in this frame, and something in the next.
        if (visual.isPresent() && shop.visuals.draw(this, drawable, visual.get())
                || component instanceof RepeatingImage) {
            expectChange(visuals.nextChange(component, options.time()));
        }
        if (shop.painters.paints(component)) {
            shop.painters.paint(component, () -> new NodeEasel(this, drawable));
        }
    }

    /** The view of a drawable's own units. */
    Projection viewOf(Drawable drawable) {
        return viewport.project(drawable.placed().toWorld(), drawable.placed().z());
    }

    /** For a drawable that is in view. */
    Look lookOf(Drawable drawable) {
        Look look = shop.looks.of(drawable, viewport, options.time());
        if (Looks.isAnimated(look)) {
            expectNextFrame();
        }
        return look;
    }

    void expectNextFrame() {
        expectChange(options.time() + FRAME);
    }

    void expectChange(double time) {
        shop.nextChange = Math.min(shop.nextChange, time);
    }
}

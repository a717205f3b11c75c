package org.tilewright.ui.scene.canvas;

import java.util.function.Consumer;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Camera;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.Offscreen;
import org.tilewright.render.SceneRenderer;
import org.tilewright.render.Viewport;

/** Pictures of a panel's scene, without guides. They have caches of their own, so the editor's stay warm. */
public final class Overviews {
    private final ScenePanel panel;
    private final GlSurface gl;
    private final SceneRenderer renderer;

    Overviews(ScenePanel panel, GlSurface gl) {
        this.panel = panel;
        this.gl = gl;
        renderer = gl.newRenderer(panel.session().project().assets());
    }

    public Pixels of(Box world, int width, int height) {
        return take(width, height, target -> {
            Viewport viewport = target.showing(world);
            renderer.begin(viewport, panel.ground());
            renderer.draw(panel.session().scene().getRoot(), viewport, DrawOptions.PLAIN);
        });
    }

    /** What a camera of the scene would show in the game. */
    public Pixels through(Camera camera) {
        CellRect size = Cameras.pictureOf(camera, panel.session().project().assets());
        return take(size.width(), size.height(), target -> renderer.drawThrough(camera, target, DrawOptions.PLAIN));
    }

    /** Whether the last picture lacks a part of a very large map, which one that is taken later will have. */
    public boolean isUnfinished() {
        return renderer.isUnfinished();
    }

    private Pixels take(int width, int height, Consumer<Offscreen> draw) {
        gl.makeCurrent();
        try (Offscreen target = new Offscreen(width, height)) {
            panel.reportingDamage(() -> draw.accept(target));
            renderer.end();
            return target.read();
        }
    }
}

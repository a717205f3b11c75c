package org.tilewright.ui.scene.canvas;

import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.Preview;
import org.tilewright.model.Component;
import org.tilewright.model.grid.Box;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.SceneRenderer;
import org.tilewright.render.Viewport;

/** Draws the editor's frames: the scene, with the guides that the switches ask for under and over it. */
final class EditorFrames {
    private static final int FRAME_MILLIS = 33;
    private static final double DIMMED = 0.3;

    private final ScenePanel panel;
    private final SceneSession session;
    private final GlSurface gl;
    private final SceneRenderer renderer;
    private final Runnable tick;
    private final long startNanos = System.nanoTime();

    EditorFrames(ScenePanel panel, GlSurface gl) {
        this.panel = panel;
        this.gl = gl;
        session = panel.session();
        renderer = gl.newRenderer(session.project().assets());
        tick = panel::redraw;
    }

    /** Draws a frame, and asks for the next if it will differ. */
    void paint() {
        Viewport viewport = gl.begin(panel.camera().viewport());
        Pen pen = new Pen(renderer.begin(viewport, panel.ground()), panel.density(), panel.ground());
        boolean animating = session.isOn(SceneSession.Switch.ANIMATE);
        double time = animating ? (System.nanoTime() - startNanos) / 1e9 : 0;
        draw(pen, time);
        renderer.end();

        Display display = gl.canvas().getDisplay();
        if (renderer.isUnfinished()) {
            display.timerExec(FRAME_MILLIS, tick);
        } else if (animating) {
            renderer.nextChange()
                    .ifPresent(next ->
                            display.timerExec((int) Math.max(FRAME_MILLIS, Math.ceil(1000 * (next - time))), tick));
        }
    }

    private void draw(Pen pen, double time) {
        boolean painting = session.isOn(SceneSession.Switch.TILE_TOOL);
        Preview preview = painting ? session.painter().preview() : Preview.NONE;
        Optional<TileGuides> tiles = session.activeLayer().map(layer -> new TileGuides(pen, session, layer, preview));
        tiles.ifPresent(TileGuides::drawUnder);
        DrawOptions options = new DrawOptions(this::opacityOf, preview.contents(), time, Box.NONE);
        panel.reportingDamage(
                () -> renderer.draw(panel.review().shownRoot(), pen.overlay().viewport(), options));
        tiles.ifPresent(TileGuides::drawOver);
        panel.reportingDamage(new ReviewGuides(pen, session, panel.review())::draw);
        if (session.isOn(SceneSession.Switch.COLLISION)) {
            panel.reportingDamage(new ColliderGuides(pen, session, preview)::draw);
        }
        new NodeGuides(pen, session)
                .draw(!painting, pen.density() / panel.camera().scale());
    }

    private double opacityOf(Component component) {
        return session.isOn(SceneSession.Switch.DIM_OTHER_LAYERS)
                        && !session.activeLayer().equals(Optional.of(component))
                ? DIMMED
                : 1;
    }
}

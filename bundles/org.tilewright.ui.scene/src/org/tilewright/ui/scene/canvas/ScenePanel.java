package org.tilewright.ui.scene.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2dc;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.NodeShapes;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.Handles;
import org.tilewright.model.Camera;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.OpenGlException;
import org.tilewright.ui.ScenePart;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.widgets.FileDrops;
import org.tilewright.ui.widgets.Images;
import org.tilewright.ui.widgets.Notice;
import org.tilewright.ui.widgets.Zoom;

/** A scene drawn with OpenGL and edited with the mouse, or the reason why it cannot be drawn. */
public final class ScenePanel implements ScenePart {
    private final Studio studio;
    private final SceneSession session;
    private final Composite area;
    private final ViewCamera camera;
    private final Review review;
    private final Optional<GlSurface> surface;
    private Optional<Overviews> overviews = Optional.empty();

    /** Until the user looks elsewhere, the scene is framed again whenever the editor changes size. */
    private boolean framing = true;

    private boolean painted;

    public ScenePanel(Composite parent, Studio studio, SceneSession session) {
        this.studio = studio;
        this.session = session;
        if (followingCamera().isEmpty()) {
            decodeAhead();
        }
        review = new Review(session);
        camera = new ViewCamera(() -> session.scene().getPixelsPerUnit());
        area = new Composite(parent, SWT.NONE);
        area.setLayout(new FillLayout());
        surface = connect();
        surface.ifPresent(gl -> {
            EditorFrames frames = new EditorFrames(this, gl);
            gl.paintWith(frames::paint);
            gl.canvas().addListener(SWT.Paint, event -> {
                if (!painted) {
                    painted = true;
                    studio.announce(Topic.VIEW);
                }
            });
            gl.canvas().addListener(SWT.Resize, event -> resized());
            new SceneInput(this, gl.canvas(), studio);
            FileDrops.accept(area, (files, at) -> new SceneDrops(studio, session).drop(files, toWorld(at.x, at.y)));
            Runnable unsubscribe = studio.listen(topic -> redraw());
            area.addListener(SWT.Dispose, event -> {
                unsubscribe.run();
                gl.release();
            });
        });
    }

    private Optional<GlSurface> connect() {
        try {
            return Optional.of(GlSurface.create(area));
        } catch (OpenGlException e) {
            Arrays.stream(area.getChildren()).forEach(Control::dispose);
            Notice.show(
                    area,
                    "OpenGL is not available",
                    "Scenes are drawn with OpenGL, but " + e.getMessage()
                            + ".\n\nInstall or update the graphics driver; on Debian and Ubuntu the"
                            + " packages are libgl1, libglx-mesa0 and"
                            + " libgl1-mesa-dri. Until then this scene can still be edited in the"
                            + " Hierarchy and the Inspector.");
            return Optional.empty();
        }
    }

    public Composite control() {
        return area;
    }

    public Control focusControl() {
        return area.getChildren()[0];
    }

    @Override
    public SceneSession session() {
        return session;
    }

    @Override
    public Vector2dc centre() {
        return camera.centre();
    }

    public Review review() {
        return review;
    }

    @Override
    public Vector2dc pointer() {
        Point at = area.toControl(area.getDisplay().getCursorLocation());
        return area.isVisible() && area.getClientArea().contains(at) ? toWorld(at.x, at.y) : centre();
    }

    public ViewCamera camera() {
        return camera;
    }

    /** Whether the first frame has been shown, which {@link Topic#VIEW} announces. */
    public boolean isPainted() {
        return painted;
    }

    /** Screen pixels to one of SWT's points. */
    double density() {
        return area.getMonitor().getZoom() / 100.0;
    }

    /** The point of the world at a place in the control. */
    public Vector2dc toWorld(int x, int y) {
        return camera.toWorld(x * density(), y * density());
    }

    /** The inverse of {@link #toWorld}. */
    public Point toControl(Vector2dc world) {
        Box view = camera.area();
        double scale = camera.scale() / density();
        return new Point((int) Math.floor((world.x() - view.minX()) * scale), (int)
                Math.floor((view.maxY() - world.y()) * scale));
    }

    public void moveCamera(Consumer<ViewCamera> move) {
        holdCamera();
        move.accept(camera);
        showPlace();
        studio.announce(Topic.VIEW);
    }

    void holdCamera() {
        framing = false;
    }

    /** The box around everything in the scene. */
    public Box extent() {
        return Handles.worldBox(session.scene().getRoot(), session.project().assets());
    }

    /** A level that scrolls would be tiny if it were all shown, so that opens on what the game first shows. */
    private Box firstView() {
        return followingCamera()
                .map(lens -> NodeShapes.frame(lens, session.project().assets())
                        .transformed(Placement.of(Nodes.of(lens)).toWorld()))
                .orElseGet(this::extent);
    }

    private Optional<Camera> followingCamera() {
        return Cameras.active(session.scene().getRoot()).filter(lens -> lens.getFollow() != null);
    }

    /** The first frame will need every cell, and another core is free until the editor is laid out. */
    private void decodeAhead() {
        List<CellGrid> grids = Nodes.layers(session.scene().getRoot()).stream()
                .filter(layer -> Nodes.isShown(Nodes.of(layer)))
                .map(Tilemap::getCells)
                .toList();
        Thread.ofPlatform().daemon().start(() -> grids.forEach(CellText::decode));
    }

    void redraw() {
        surface.ifPresent(GlSurface::redraw);
    }

    private void resized() {
        Point size = area.getSize();
        camera.resize((int) Math.round(size.x * density()), (int) Math.round(size.y * density()));
        if (framing) {
            camera.frame(firstView());
        }
        showPlace();
        studio.announce(Topic.VIEW);
    }

    /** Puts the hovered cell and the zoom in the status line. */
    void showPlace() {
        String cell = session.painter()
                .hovered()
                .flatMap(at -> session.activeLayer().map(layer -> "Cell " + at.x() + ", " + at.y() + "     "))
                .orElse("");
        studio.messages().showPlace(cell + Zoom.percent(camera.zoom()));
    }

    Rgba ground() {
        Rgba own = session.scene().getBackground();
        Rgba plain = Rgba.ofArgb(Images.isDark(area) ? 0xFF1B1D21 : 0xFFC9CDD3);
        return own == null ? plain : Rgba.ofArgb(Pixels.over(Pixels.premultiply(own.argb()), plain.argb()));
    }

    /** Chunks are decoded when first needed, so damage in one may show only now. */
    void reportingDamage(Runnable work) {
        try {
            work.run();
        } catch (DamagedCellsException e) {
            session.project().assets().report(session.resource().path(), e.problem());
            studio.messages().say(studio.messages().describe(e.problem()));
        }
    }

    /** There are none without OpenGL. */
    public Optional<Overviews> overviews() {
        overviews = overviews.or(() -> surface.map(gl -> new Overviews(this, gl)));
        return overviews;
    }
}

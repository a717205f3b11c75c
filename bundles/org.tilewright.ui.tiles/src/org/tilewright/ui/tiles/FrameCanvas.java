package org.tilewright.ui.tiles;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.Frame;
import org.tilewright.model.ImageCut;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.tiles.palette.SheetLayout;
import org.tilewright.ui.widgets.PictureCanvas;
import org.tilewright.ui.widgets.Zoom;

/** An image with its grid and frames. A drag on it draws a frame, or moves one. */
final class FrameCanvas {
    private static final Color GRID = new Color(240, 150, 60);
    private static final Color FRAME = new Color(95, 211, 138);
    private static final Color SELECTED = new Color(74, 158, 234);

    private final OpenProject project;
    private final AssetPath path;
    private final PictureCanvas canvas;
    private boolean framing = true;
    private Runnable listener = () -> {};
    private Optional<Frame> selected = Optional.empty();
    private Optional<History.Drag> drag = Optional.empty();
    private Consumer<CellPoint> change = at -> {};

    FrameCanvas(Composite parent, OpenProject project, AssetPath path) {
        this.project = project;
        this.path = path;
        canvas = new PictureCanvas(parent, this::draw);
        refresh();
        canvas.fit(room -> Zoom.atMost(
                Math.min(16, Math.min((double) room.x / image().width(), (double) room.y / image().height()))));
        control().addListener(SWT.MouseDown, this::pressed);
        control()
                .addListener(
                        SWT.MouseMove,
                        event -> drag.ifPresent(open -> open.update(() -> change.accept(pixelAt(event)))));
        control().addListener(SWT.MouseUp, event -> {
            drag.ifPresent(History.Drag::commit);
            drag = Optional.empty();
        });
        control().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL) {
                selected().ifPresent(frame -> project.history().edit("Remove Frame", () -> EcoreUtil.remove(frame)));
            } else if (event.keyCode == SWT.ESC) {
                drag.ifPresent(History.Drag::cancel);
            }
        });
    }

    Control control() {
        return canvas.control();
    }

    Pixels image() {
        return project.assets().image(path).orElseGet(() -> Pixels.placeholder(16, 16));
    }

    Optional<Frame> selected() {
        return selected.filter(frames()::contains);
    }

    void onSelection(Runnable value) {
        listener = value;
    }

    void refresh() {
        show(image());
    }

    /** Shows other pixels, until the next refresh. */
    void show(Pixels pixels) {
        canvas.show(pixels);
    }

    boolean isFraming() {
        return framing;
    }

    /** Sets whether a drag draws and moves frames. */
    void setFraming(boolean value) {
        framing = value;
    }

    /** It may be beyond the image. */
    CellPoint pixelUnder(Event event) {
        return canvas.toPicture(event.x, event.y);
    }

    private List<Frame> frames() {
        return project.assets()
                .cutOf(path)
                .<List<Frame>>map(ImageCut::getFrames)
                .orElse(List.of());
    }

    private CellPoint pixelAt(Event event) {
        CellPoint at = pixelUnder(event);
        return new CellPoint(Math.clamp(at.x(), 0, image().width() - 1), Math.clamp(at.y(), 0, image().height() - 1));
    }

    private void pressed(Event event) {
        if (event.button != 1 || !framing) {
            return;
        }
        CellPoint start = pixelAt(event);
        selected = frames().reversed().stream()
                .filter(frame -> Cuts.rectOf(frame).contains(start.x(), start.y()))
                .findFirst();
        change = selected.<Consumer<CellPoint>>map(frame -> at -> move(frame, at.minus(start)))
                .orElse(at -> add(start, at));
        drag = Optional.of(project.history().begin(selected.isPresent() ? "Move Frame" : "Add Frame"));
        listener.run();
    }

    private void move(Frame frame, CellPoint way) {
        frame.setX(Math.clamp(frame.getX() + way.x(), 0, Math.max(0, image().width() - frame.getWidth())));
        frame.setY(Math.clamp(frame.getY() + way.y(), 0, Math.max(0, image().height() - frame.getHeight())));
    }

    private void add(CellPoint start, CellPoint end) {
        if (!start.equals(end)) {
            Frame frame = Cuts.frameOf(CellRect.spanning(start, end));
            new TilesetEdits(project).cutOf(path).getFrames().add(frame);
            selected = Optional.of(frame);
        }
    }

    private void draw(GC gc) {
        project.assets().cutOf(path).filter(Cuts::hasGrid).ifPresent(cut -> {
            gc.setForeground(GRID);
            gc.setAlpha(150);
            SheetLayout.of(Cuts.sheetFor(path, image(), Optional.of(cut)), image())
                    .drawCut(gc, canvas);
            gc.setAlpha(255);
        });
        List<Frame> frames = frames();
        for (int i = 0; i < frames.size(); i++) {
            Rectangle box = canvas.toScreen(Cuts.rectOf(frames.get(i)));
            if (box.intersects(canvas.control().getClientArea())) {
                boolean chosen = selected.equals(Optional.of(frames.get(i)));
                gc.setLineWidth(chosen ? 2 : 1);
                gc.setForeground(chosen ? SELECTED : FRAME);
                gc.drawRectangle(box);
                gc.setBackground(new Color(24, 26, 30));
                if (box.width >= 24 && box.height >= 24) {
                    gc.drawString(String.valueOf(i), box.x + 1, box.y + 1);
                }
            }
        }
    }
}

package org.tilewright.ui.tiles;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.tilesets.OutlineEditor;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.tiles.palette.Diagram;
import org.tilewright.ui.tiles.palette.TileMarks;
import org.tilewright.ui.widgets.Images;
import org.tilewright.ui.widgets.Zoom;

/** A picture, large, with polygons on it to edit. A click on an edge adds a point, and a right click removes one. */
public final class OutlineCanvas {
    private static final int HEIGHT = 168;
    private static final int MARGIN = 8;
    /** How near a point or an edge counts as on it, in points. */
    private static final double NEAR = 7;

    private final Canvas canvas;
    private final Supplier<Optional<Source>> supplier;
    private Optional<Source> source = Optional.empty();
    private boolean pressed;

    /** What is shown and edited. */
    public record Source(Pixels art, OutlineEditor editor, Rgba color) {}

    private OutlineCanvas(Composite parent, Supplier<Optional<Source>> supplier) {
        this.supplier = supplier;
        GridLayoutFactory.fillDefaults().applyTo(parent);
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, HEIGHT).applyTo(canvas);
        canvas.setToolTipText("Drag a point to move it. Click an edge to add one. Right-click a point to remove it.");
        canvas.addListener(SWT.Paint, event -> source.ifPresent(shown -> paint(event.gc, shown)));
        on(SWT.MouseDown, (editor, event) -> {
            pressed = event.button == 1;
            if (pressed) {
                editor.press(pixelAt(event), NEAR / scale());
            } else {
                editor.remove(pixelAt(event), NEAR / scale());
            }
        });
        on(SWT.MouseMove, (editor, event) -> editor.move(pixelAt(event)));
        on(SWT.MouseUp, (editor, event) -> {
            pressed = false;
            editor.release();
        });
    }

    /** A row for a form. The supplier is asked each time that the form is shown. */
    public static Row row(Supplier<Optional<Source>> supplier) {
        return new Row.Custom(OutlineCanvas.class, parent -> new OutlineCanvas(parent, supplier)::refresh);
    }

    private void on(int type, BiConsumer<OutlineEditor, Event> listener) {
        canvas.addListener(
                type,
                event -> source.filter(shown -> pressed || type != SWT.MouseMove)
                        .ifPresent(shown -> {
                            listener.accept(shown.editor(), event);
                            canvas.redraw();
                        }));
    }

    private void refresh() {
        if (!pressed) {
            source = supplier.get();
            canvas.redraw();
        }
    }

    private double scale() {
        Pixels art = source.orElseThrow().art();
        return Zoom.atMost(
                Math.min((canvas.getSize().x - 2.0 * MARGIN) / art.width(), (HEIGHT - 2.0 * MARGIN) / art.height()));
    }

    private Vector2dc pixelAt(Event event) {
        return new Vector2d(event.x - MARGIN, event.y - MARGIN).div(scale());
    }

    private void paint(GC gc, Source shown) {
        Pixels art = shown.art();
        Rectangle box = new Rectangle(MARGIN, MARGIN, Math.max(1, (int) (art.width() * scale())), Math.max(1, (int)
                (art.height() * scale())));
        gc.setBackground(Images.isDark(canvas) ? new Color(62, 66, 72) : new Color(222, 224, 228));
        gc.fillRectangle(box);
        Images.draw(gc, art, box);
        gc.setAntialias(SWT.ON);
        Color color = Diagram.colorOf(shown.color());
        for (Points polygon : shown.editor().polygons()) {
            int[] points = TileMarks.pointsOf(polygon.list(), art, box);
            gc.setBackground(color);
            gc.setForeground(color);
            gc.setAlpha(70);
            gc.fillPolygon(points);
            gc.setAlpha(255);
            gc.drawPolygon(points);
            gc.setBackground(new Color(255, 255, 255));
            gc.setForeground(new Color(28, 30, 34));
            for (int i = 0; i < points.length; i += 2) {
                gc.fillOval(points[i] - 3, points[i + 1] - 3, 7, 7);
                gc.drawOval(points[i] - 3, points[i + 1] - 3, 7, 7);
            }
        }
    }
}

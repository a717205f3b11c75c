package org.tilewright.ui.tiles.terrain;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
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
import org.tilewright.assets.Pixels;
import org.tilewright.editing.tilesets.RulesGrid;
import org.tilewright.model.Rule;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TileRef;
import org.tilewright.ui.tiles.palette.Diagram;
import org.tilewright.ui.widgets.Images;

/** Every shape of a terrain as a diagram, with the tile that draws it. A click arms one. */
final class ShapeGrid {
    private static final int COLUMNS = 8;
    private static final int PITCH = 36;
    private static final int SIDE = 32;

    private final Canvas canvas;
    private final Supplier<Optional<Source>> source;

    record Source(Terrains terrains, RulesGrid rules) {}

    ShapeGrid(Composite parent, Supplier<Optional<Source>> source, IntConsumer onClick) {
        this.source = source;
        GridLayoutFactory.fillDefaults().applyTo(parent);
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setData("shapes");
        canvas.addListener(SWT.Paint, event -> source.get().ifPresent(shown -> paint(event.gc, shown)));
        canvas.addListener(SWT.MouseDown, event -> shapeAt(event).ifPresent(onClick::accept));
        canvas.addListener(
                SWT.MouseHover,
                event -> canvas.setToolTipText(shapeAt(event)
                        .flatMap(shape ->
                                source.get().map(shown -> shown.rules().kind().caption(shape) + " (" + shape + ")"))
                        .orElse("")));
    }

    private List<Integer> shapes() {
        return source.get().map(shown -> shown.rules().kind().shapes()).orElse(List.of());
    }

    private Optional<Integer> shapeAt(Event event) {
        return event.x < COLUMNS * PITCH
                ? shapes().stream()
                        .skip(Math.max(0, event.y / PITCH * COLUMNS + event.x / PITCH))
                        .findFirst()
                : Optional.empty();
    }

    void refresh() {
        GridDataFactory.fillDefaults()
                .hint(COLUMNS * PITCH, Math.ceilDiv(shapes().size(), COLUMNS) * PITCH)
                .applyTo(canvas);
        canvas.redraw();
    }

    private void paint(GC gc, Source shown) {
        RulesGrid rules = shown.rules();
        Color color = Diagram.colorOf(
                shown.terrains().current().map(TerrainInfo::color).orElse(Rgba.WHITE));
        List<Integer> shapes = shapes();
        for (int i = 0; i < shapes.size(); i++) {
            Rectangle box = new Rectangle(i % COLUMNS * PITCH + 2, i / COLUMNS * PITCH + 2, SIDE, SIDE);
            if (!gc.getClipping().intersects(box)) {
                continue;
            }
            List<Rule> drawn = rules.rulesOf(shapes.get(i));
            Optional<Pixels> art =
                    drawn.stream().findFirst().flatMap(rule -> shown.terrains().art(TileRef.of(rule)));
            art.ifPresent(pixels -> Images.draw(gc, Images.fitted(pixels, SIDE), box));
            Diagram.draw(
                    gc,
                    art.isPresent() ? new Rectangle(box.x, box.y, 12, 12) : new Rectangle(box.x + 1, box.y + 1, 30, 30),
                    rules.kind(),
                    shapes.get(i),
                    0,
                    color,
                    false);
            if (drawn.size() > 1) {
                Diagram.badge(gc, "\u00d7" + drawn.size(), box.x + SIDE, box.y + SIDE);
            }
            if (rules.armed().equals(OptionalInt.of(shapes.get(i)))) {
                gc.setForeground(new Color(255, 150, 40));
                gc.setLineWidth(2);
                gc.drawRectangle(box.x - 1, box.y - 1, SIDE + 2, SIDE + 2);
            }
        }
    }
}

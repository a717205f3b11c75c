package org.tilewright.ui.tiles;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.tilewright.editing.pixels.PixelArt;
import org.tilewright.editing.pixels.PixelStroke;
import org.tilewright.editing.pixels.PixelTool;
import org.tilewright.model.ColorProperty;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Binding;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** Draws on the image editor's picture, while one of its tools is chosen. */
final class PixelPen {

    private final PixelArt art;
    private final FrameCanvas canvas;
    private final Runnable refresh;

    /** Stands in for the colour, so that a form can edit it. */
    private final ColorProperty color = ModelFactory.eINSTANCE.createColorProperty();

    private Optional<PixelTool> tool = Optional.empty();
    private Optional<PixelStroke> stroke = Optional.empty();

    PixelPen(Studio studio, PixelArt art, FrameCanvas canvas, Runnable refresh) {

        this.art = art;
        this.canvas = canvas;
        this.refresh = refresh;
        color.setValue(Rgba.parse("#5fb760"));
        Control control = canvas.control();
        control.addListener(SWT.MouseDown, event -> studio.attempt(() -> press(event)));
        control.addListener(
                SWT.MouseMove,
                event -> stroke.ifPresent(open -> {
                    open.moveTo(canvas.pixelUnder(event));
                    canvas.show(open.preview());
                }));
        control.addListener(SWT.MouseUp, event -> {
            stroke.ifPresent(open -> studio.attempt(open::finish));
            drop();
        });
        control.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                drop();
            }
        });
        if (art.refusal().isEmpty() && Arrays.stream(canvas.image().argb()).allMatch(pixel -> pixel == 0)) {
            use(Optional.of(PixelTool.PENCIL));
        }
    }

    private void drop() {
        stroke = Optional.empty();
        canvas.refresh();
    }

    /** Whether it is showing a stroke that the file does not have yet. */
    boolean isDrawing() {
        return stroke.isPresent();
    }

    private void use(Optional<PixelTool> value) {
        tool = value;
        canvas.setFraming(value.isEmpty());
    }

    private void press(Event event) throws ProblemException {
        if (tool.isEmpty() || event.button == 2) {
            return;
        }
        CellPoint pixel = canvas.pixelUnder(event);
        if ((event.stateMask & SWT.MOD1) != 0) {
            Optional.of(art.colorAt(pixel)).filter(it -> it.alpha() > 0).ifPresent(color::setValue);
            refresh.run();
        } else {
            PixelStroke begun = art.begin(tool.get(), event.button == 1 ? color.getValue() : Rgba.ofArgb(0), pixel);
            stroke = Optional.of(begun);
            canvas.show(begun.preview());
        }
    }

    void addTo(Rows rows) {
        if (art.refusal().isPresent()) {
            rows.note(art.refusal().get());
            return;
        }
        rows.heading(
                "Tool: "
                        + tool.map(it -> Words.of(it.name().toLowerCase(Locale.ROOT)))
                                .orElse("Frames"),
                button("frame", "Frames", Optional.empty()),
                button("brush", "Pencil", Optional.of(PixelTool.PENCIL)),
                button("eraser", "Eraser", Optional.of(PixelTool.ERASER)),
                button("fill", "Fill", Optional.of(PixelTool.FILL)));
        if (tool.isPresent()) {
            Binding.StandIn standIn = new Binding.StandIn(List.of(), "Colour", "", false, () -> {});
            Binding.Setter setter = (owner, attribute, value) -> {
                Overrides.set(owner, attribute, value);
                Display.getCurrent().asyncExec(refresh);
            };
            Binding binding = new Binding(
                    ModelPackage.Literals.COLOR_PROPERTY__VALUE, List.of(color), setter, Optional.of(standIn));
            rows.add(new Row.Values("Colour", List.of(binding), List.of()))
                    .note("Each stroke is saved in the file at once, and Undo takes it back. The right button"
                            + " erases, and Ctrl and a click picks a colour.")
                    .buttons(new Tool("duplicate", "Add a Copy of the Last Frame", art::addFrame));
        }
    }

    private Tool button(String icon, String label, Optional<PixelTool> value) {
        return new Tool(icon, label, () -> {
            use(value);
            refresh.run();
        });
    }
}

package org.tilewright.ui.form;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.model.values.Rgba;
import org.tilewright.ui.Studio;

/** Edits a colour, with a swatch that opens the system's picker, and as text that can hold its alpha. */
final class ColorField extends Field {
    private final Composite line;
    private final Canvas swatch;
    private final TextField text;

    ColorField(Composite parent, Studio studio, Binding binding) {
        super(studio, binding);
        line = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(3, 0).applyTo(line);
        swatch = new Canvas(line, SWT.NONE);
        GridDataFactory.fillDefaults().hint(36, 1).applyTo(swatch);
        swatch.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        swatch.setToolTipText("Choose a colour");
        swatch.addListener(SWT.Paint, event -> paint(event.gc));
        swatch.addListener(SWT.MouseUp, event -> choose());
        text = new TextField(line, studio, binding);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(text.control());
    }

    private Optional<Rgba> color() {
        return binding().value().filter(value -> !binding().isMixed()).map(Rgba.class::cast);
    }

    private void paint(GC gc) {
        Rectangle area = swatch.getClientArea();
        gc.setForeground(new Color(128, 128, 128));
        gc.drawLine(0, area.height - 1, area.width - 1, 0);
        color().ifPresent(color -> {
            gc.setAlpha(color.alpha());
            gc.setBackground(new Color(color.red(), color.green(), color.blue()));
            gc.fillRectangle(area);
            gc.setAlpha(255);
        });
        gc.drawRectangle(0, 0, area.width - 1, area.height - 1);
    }

    private void choose() {
        Rgba old = color().orElse(Rgba.WHITE);
        ColorDialog dialog = new ColorDialog(line.getShell());
        dialog.setText(binding().label());
        dialog.setRGB(new RGB(old.red(), old.green(), old.blue()));
        RGB chosen = dialog.open();
        if (chosen != null) {
            set(new Rgba(chosen.red, chosen.green, chosen.blue, old.alpha() == 0 ? 255 : old.alpha()));
        }
    }

    @Override
    Control control() {
        return line;
    }

    @Override
    void leave() {
        text.leave();
    }

    @Override
    void refresh() {
        text.bind(binding());
        swatch.redraw();
    }
}

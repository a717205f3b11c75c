package org.tilewright.ui.tiles.pages;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.LayerBounds;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Tool;

/** Sets the active layer's size. What is typed does nothing until it is applied. */
final class SizeControls {
    private final Studio studio;
    private final Spinner columns;
    private final Spinner rows;
    private final Spinner left;
    private final Spinner top;
    private Optional<CellRect> shown = Optional.empty();

    SizeControls(Composite parent, Studio studio) {
        this.studio = studio;
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 3).applyTo(parent);
        label(parent, "Size in cells", "Columns and rows");
        columns = spinner(parent, 1, "Columns");
        rows = spinner(parent, 1, "Rows");
        label(parent, "Anchor", "How many of the new columns and rows go on the left and on top");
        left = spinner(parent, -CellRect.REACH, "New columns on the left");
        top = spinner(parent, -CellRect.REACH, "New rows on top");
        label(parent, "", "");
        button(parent, "Apply Size", this::apply);
        button(
                parent,
                "Fit to Tiles",
                () -> studio.attempt(
                        Tool.command("", "Fit to Tiles", "fitToTiles").work()));
    }

    private static void label(Composite parent, String text, String tip) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(text);
        label.setToolTipText(tip);
        GridDataFactory.swtDefaults().hint(Form.LABEL_WIDTH, SWT.DEFAULT).applyTo(label);
    }

    private Spinner spinner(Composite parent, int least, String tip) {
        Spinner spinner = new Spinner(parent, SWT.BORDER);
        spinner.setValues(0, least, CellRect.REACH, 0, 1, 16);
        spinner.setToolTipText(tip);
        spinner.addListener(SWT.DefaultSelection, event -> apply());
        spinner.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(spinner);
        return spinner;
    }

    private static void button(Composite parent, String text, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text);
        button.addListener(SWT.Selection, event -> action.run());
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(button);
    }

    void refresh() {
        Optional<CellRect> bounds =
                studio.session().flatMap(SceneSession::activeLayer).map(Tilemap::getBounds);
        if (bounds.isPresent() && !bounds.equals(shown)) {
            columns.setSelection(bounds.get().width());
            rows.setSelection(bounds.get().height());
            left.setSelection(0);
            top.setSelection(0);
        }
        shown = bounds;
    }

    private void apply() {
        studio.session()
                .ifPresent(session -> session.activeLayer().ifPresent(layer -> {
                    CellRect bounds = LayerBounds.resized(
                            layer.getBounds(),
                            columns.getSelection(),
                            rows.getSelection(),
                            left.getSelection(),
                            top.getSelection());
                    boolean cuts = !bounds.contains(layer.getCells().extent());
                    session.project()
                            .history()
                            .edit(
                                    "Resize Layer",
                                    () -> LayerBounds.apply(
                                            layer, bounds, session.project().assets()));
                    session.say(cuts ? "The tiles outside the new size were erased. Undo brings them back." : "");
                }));
    }
}

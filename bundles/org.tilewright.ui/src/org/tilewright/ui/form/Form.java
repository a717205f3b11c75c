package org.tilewright.ui.form;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Panels;

/** A scrolling column of rows. Showing rows again keeps the controls of those whose shape is the same. */
public final class Form {
    /** Of the first column, in points. */
    public static final int LABEL_WIDTH = 104;

    private final Studio studio;
    private final ScrolledComposite scroller;
    private final Composite body;
    private final List<RowView> views = new ArrayList<>();

    public Form(Composite parent, Studio studio) {
        this.studio = studio;
        scroller = Panels.scroller(parent);
        body = (Composite) scroller.getContent();
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(8, 10, 4, 6)
                .spacing(4, 3)
                .applyTo(body);

        scroller.addListener(SWT.Resize, event -> measure());
    }

    public Composite control() {
        return scroller;
    }

    public void show(List<Row> rows) {
        int kept = 0;
        while (kept < Math.min(rows.size(), views.size()) && views.get(kept).fits(rows.get(kept))) {
            kept++;
        }
        boolean reshaped = kept < Math.max(rows.size(), views.size());
        // The keyboard would otherwise fall to the first field, where a tool's letter would replace a name.
        if (views.stream().skip(kept).anyMatch(RowView::hasPressedButton)) {
            body.getDisplay().asyncExec(() -> {
                if (!body.isDisposed()) {
                    studio.editors().focus();
                }
            });
        }
        while (views.size() > kept) {
            views.removeLast().dispose();
        }
        rows.stream().skip(kept).forEach(row -> views.add(new RowView(body, studio, row)));
        for (int i = 0; i < rows.size(); i++) {
            reshaped |= views.get(i).show(rows.get(i));
        }
        if (reshaped) {
            measure();
            body.layout();
        }
    }

    private void measure() {
        scroller.setMinHeight(body.computeSize(Math.max(1, scroller.getClientArea().width), SWT.DEFAULT).y);
    }

    /** Takes what is being typed into a field as if Enter had been pressed. */
    public static void commitTyping() {
        Control focus = Display.getCurrent().getFocusControl();
        if (focus != null && focus.getData() instanceof TextField field) {
            field.commit();
        }
    }
}

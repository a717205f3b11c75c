package org.tilewright.ui.widgets;

import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** Arrangements of controls that several views share. */
public final class Panels {
    /** In points, for a notch of the wheel. */
    private static final int SCROLL_STEP = 24;

    private Panels() {}

    /** Scrolls up and down. Its content is an empty composite, whose least height the caller sets. */
    public static ScrolledComposite scroller(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.getVerticalBar().setIncrement(SCROLL_STEP);
        scroller.setContent(new Composite(scroller, SWT.NONE));
        return scroller;
    }

    /** A field across the top of an empty view. Its hint follows the project and the scene in front. */
    public static Text filter(Composite view, Studio studio, Supplier<String> hint) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(view);
        Text filter = new Text(view, SWT.SEARCH | SWT.ICON_CANCEL);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        studio.follow(filter, () -> filter.setMessage(hint.get()), Topic.SCENE);
        return filter;
    }

    /** Has typing in a filter refresh a tree, and open it to show what matches. */
    public static void narrow(Text filter, TreeViewer tree, Runnable refresh) {
        filter.addListener(SWT.Modify, event -> {
            refresh.run();
            if (!filter.getText().isBlank()) {
                tree.expandAll();
            }
        });
    }
}

package org.tilewright.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.views.markers.MarkerSupportView;

/** Eclipse's list of problems, without the groups that would hide them and the columns that mean nothing here. */
public final class ProblemsView extends MarkerSupportView {
    static final String ID = "org.tilewright.problems";

    private static final int LOCATION_WIDTH = 130;

    public ProblemsView() {
        super(ID);
    }

    /** The description, which names the file too, takes all the room that there is. */
    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        if (getSite().getSelectionProvider() instanceof TreeViewer viewer) {
            Tree tree = viewer.getTree();
            tree.addListener(
                    SWT.Resize,
                    event -> event.display.asyncExec(() -> {
                        if (!tree.isDisposed() && tree.getColumnCount() > 1) {
                            tree.getColumn(1).setWidth(LOCATION_WIDTH);
                            tree.getColumn(0)
                                    .setWidth(Math.max(LOCATION_WIDTH, tree.getClientArea().width - LOCATION_WIDTH));
                        }
                    }));
        }
    }
}

package org.tilewright.ide;

import org.eclipse.ui.views.markers.MarkerSupportView;

/** Eclipse's list of problems, without the groups that would hide them and the columns that mean nothing here. */
public final class ProblemsView extends MarkerSupportView {
    static final String ID = "org.tilewright.problems";

    public ProblemsView() {
        super(ID);
    }
}

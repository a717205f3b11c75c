package org.tilewright.ui.lua.views;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.lua.types.Site;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.lua.Places;

/** The places that the last search for references found. */
public final class ReferencesView extends PanelView {
    public static final String ID = "org.tilewright.references";

    private Optional<SiteTable> table = Optional.empty();

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        SiteTable made = new SiteTable(parent, SWT.NONE);
        made.onOpen(Places::show);
        table = Optional.of(made);
        studio.follow(parent, () -> made.show(List.of(), ""));
        return made.control();
    }

    /** There is at least one row. */
    public void show(List<SiteTable.Row> rows) {
        Site first = rows.getFirst().site();
        table.ifPresent(made -> made.show(rows, first.chunk().text(first.span())));
        Studio.get().messages().say(first.chunk().text(first.span()) + ": " + SiteTable.count(rows));
    }
}

package org.tilewright.ui.tiles.pages;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;
import org.tilewright.ui.tiles.terrain.TerrainPage;

/** The tabs of forms under a palette. Only the one in front is kept up to date. */
public final class Pages {
    private final CTabFolder tabs;
    private final Studio studio;
    private final SheetTabs sheets;
    private final List<Runnable> updates = new ArrayList<>();

    /** Adds one page's rows. */
    public interface Page {
        void fill(Rows rows, Subject subject);
    }

    public Pages(Composite parent, Studio studio, SheetTabs sheets) {
        this.studio = studio;
        this.sheets = sheets;
        tabs = new CTabFolder(parent, SWT.FLAT);
        tabs.setMinimumCharacters(6);
        tabs.addListener(SWT.Selection, event -> {
            sheets.palette().setPen(Optional.empty());
            refresh();
        });
        // A page may be what causes the change, so it is not rebuilt under its own listener.
        Throttler soon = new Throttler(parent.getDisplay(), Duration.ofMillis(10), this::refresh);
        sheets.listen(soon::throttledAsyncExec);
        studio.follow(tabs, this::refresh, Topic.CELLS);
    }

    /** Adds the pages that are about the tileset alone. */
    public Pages withTilesetPages() {
        return with("Tile", new TilePage(sheets, studio))
                .with("Collision", new CollisionPage(sheets))
                .with("Terrain", new TerrainPage(studio, sheets))
                .with("Sheet", new SheetPage(sheets, studio));
    }

    public Pages with(String title, Page page) {
        Form form = new Form(tabs, studio);
        CTabItem item = new CTabItem(tabs, SWT.NONE);
        item.setText(title);
        item.setControl(form.control());
        updates.add(() -> form.show(sheets.subject()
                .map(subject -> {
                    Rows rows = new Rows(subject.project().history());
                    page.fill(rows, subject);
                    return rows.list();
                })
                .orElse(List.of())));
        if (updates.size() == 1) {
            tabs.setSelection(0);
            refresh();
        }
        return this;
    }

    private void refresh() {
        if (!tabs.isDisposed() && tabs.getSelectionIndex() >= 0) {
            updates.get(tabs.getSelectionIndex()).run();
        }
    }
}

package org.tilewright.ui.tiles;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Tileset;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.ProjectEditor;
import org.tilewright.ui.Studio;
import org.tilewright.ui.tiles.pages.GridPage;
import org.tilewright.ui.tiles.pages.Pages;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;
import org.tilewright.ui.tiles.terrain.BoardPanel;

/** Edits a tileset at full size, with the Tiles view's own parts. */
public final class TilesetEditor extends ProjectEditor {
    @Override
    protected Control createContent(Composite parent, Studio studio, OpenProject project) throws ProblemException {
        project.files().load(path(), Tileset.class);
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        SashForm column = new SashForm(sash, SWT.VERTICAL);
        Composite left = new Composite(column, SWT.NONE);
        left.setLayout(new FillLayout());
        SheetTabs tabs = new SheetTabs(left, studio, () -> Optional.of(Subject.of(project, path())));
        BoardPanel.following(column, tabs, any -> column.setMaximizedControl(any ? null : left));
        column.setWeights(42, 58);
        new Pages(sash, studio, tabs).withTilesetPages().with("Grid", new GridPage(studio));
        sash.setWeights(58, 42);
        return tabs.palette().canvas().control();
    }
}

package org.tilewright.ide.assets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.widgets.IconRows;
import org.tilewright.ui.widgets.Panels;
import org.tilewright.ui.widgets.Thumbnails;

/** The project's files, with thumbnails. They can be opened, and dragged to a folder, a scene or a palette. */
public final class AssetsView extends PanelView {
    public static final String ID = "org.tilewright.assets";

    private Optional<TreeViewer> tree = Optional.empty();

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        Text filter = Panels.filter(
                parent,
                studio,
                () -> studio.project().isPresent() ? "Filter by name" : "Open a project to list its files");
        TreeViewer viewer = new TreeViewer(parent, SWT.MULTI);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getControl());
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(new FolderContent(filter::getText));
        Thumbnails thumbnails = new Thumbnails(viewer.getControl(), file -> viewer.update(file, null));
        viewer.setLabelProvider(new IconRows<>(Path.class, file -> nameOf(file, studio), thumbnails::of));
        viewer.addDoubleClickListener(event -> selection().forEach(file -> {
            if (Files.isDirectory(file)) {
                viewer.setExpandedState(file, !viewer.getExpandedState(file));
            } else {
                new AssetActions(studio).open(file);
            }
        }));
        viewer.addSelectionChangedListener(event -> studio.announce(Topic.SELECTION));
        Panels.narrow(filter, viewer, viewer::refresh);
        tree = Optional.of(viewer);
        AssetDrags.install(viewer, studio, this::selection);
        KeyScope.mark(viewer.getControl(), KeyScope.ASSETS);
        addContextMenu(viewer.getControl());
        CommandBar.fill(getViewSite().getActionBars().getToolBarManager(), "newScene", "importFile");
        studio.follow(
                parent,
                () -> refresh(
                        viewer, studio.project().map(project -> project.files().folder())),
                Topic.FILES);
        return viewer.getControl();
    }

    /** Small folders open by themselves when they first appear, so that what is imported can be seen. */
    private static void refresh(TreeViewer viewer, Optional<Path> folder) {
        ITreeContentProvider content = (ITreeContentProvider) viewer.getContentProvider();
        boolean same = folder.equals(viewer.getInput());
        List<Object> fresh = Arrays.stream(content.getElements(folder))
                .filter(each -> !same || viewer.testFindItem(each) == null)
                .toList();
        if (same) {
            viewer.refresh();
        } else {
            viewer.setInput(folder);
        }
        fresh.stream()
                .filter(each -> content.getChildren(each).length <= 12)
                .forEach(each -> viewer.expandToLevel(each, 1));
    }

    List<Path> selection() {
        return tree.stream()
                .flatMap(viewer -> viewer.getStructuredSelection().stream())
                .map(Path.class::cast)
                .toList();
    }

    private static String nameOf(Path file, Studio studio) {
        boolean tilemaps = studio.project()
                .flatMap(project ->
                        project.files().pathOf(file).filter(project.assets().aseprite()::hasTilemaps))
                .isPresent();
        return file.getFileName() + (tilemaps ? "  (has tilemap layers)" : "");
    }
}

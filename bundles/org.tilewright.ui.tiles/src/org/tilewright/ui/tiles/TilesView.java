package org.tilewright.ui.tiles;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.tiles.pages.BrushPage;
import org.tilewright.ui.tiles.pages.GridPage;
import org.tilewright.ui.tiles.pages.Pages;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;
import org.tilewright.ui.widgets.NodeList;

/** The scene's layers, the active one's palette, and the settings of its brush, tiles and grid. */
public final class TilesView extends PanelView {
    private Optional<SheetTabs> sheets = Optional.empty();

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        KeyScope.mark(parent, KeyScope.SCENE);
        SashForm sash = new SashForm(parent, SWT.VERTICAL);
        Composite top = column(sash);
        Composite bar = new Composite(top, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(0, 6, 0, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .applyTo(new CommandBar(bar)
                        .group("addLayer", "removeLayer", "raiseLayer", "lowerLayer", "dimLayers?")
                        .control());
        createBox(bar, studio, "Collision", SceneSession.Switch.COLLISION);
        createBox(bar, studio, "Grid", SceneSession.Switch.GRID);
        NodeList layers = new NodeList(
                top,
                studio,
                SWT.SINGLE,
                session -> Nodes.layers(session.scene().getRoot()).reversed().stream()
                        .map(Nodes::of)
                        .toList(),
                node -> List.of());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(layers.control());
        layers.show(session -> session.activeLayer().map(Nodes::of).stream().toList());

        Composite middle = column(sash);
        SheetTabs tabs = new SheetTabs(
                middle,
                studio,
                () -> studio.session()
                        .flatMap(session -> session.activeLayer().map(layer -> new Subject(session.project(), layer))));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs.control());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(new BrushLine(middle, studio, tabs).control());
        new Pages(sash, studio, tabs)
                .with("Brush", new BrushPage(studio, tabs))
                .withTilesetPages()
                .with("Grid", new GridPage(studio));
        sash.setWeights(17, 43, 40);
        sheets = Optional.of(tabs);
        return tabs.palette().canvas().control();
    }

    public Optional<SheetTabs> sheets() {
        return sheets;
    }

    private static Composite column(Composite parent) {
        Composite column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
        return column;
    }

    private static void createBox(Composite parent, Studio studio, String text, SceneSession.Switch which) {
        Button box = new Button(parent, SWT.CHECK);
        box.setText(text);
        box.addListener(
                SWT.Selection, event -> studio.session().ifPresent(session -> session.set(which, box.getSelection())));
        studio.follow(
                box,
                () -> {
                    box.setEnabled(studio.session().isPresent());
                    box.setSelection(studio.session()
                            .filter(session -> session.isOn(which))
                            .isPresent());
                },
                Topic.SCENE,
                Topic.TOOLS);
    }
}

package org.tilewright.ui.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Node;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.scene.canvas.ScenePanel;

/** Edits the selected nodes, or with none selected the scene's own settings. */
public final class InspectorView extends PanelView {
    /** A node's values that come first, before its components. */
    private static final EAttribute[] LEADING = {
        Literals.NODE__NAME,
        Literals.NODE__X,
        Literals.NODE__Y,
        Literals.NODE__Z,
        Literals.NODE__ROTATION,
        Literals.NODE__SCALE_X,
        Literals.NODE__SCALE_Y
    };

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        Form form = new Form(parent, studio);
        KeyScope.mark(form.control(), KeyScope.SCENE);
        studio.follow(
                parent,
                () -> form.show(studio.session()
                        .map(session -> rowsOf(session, studio))
                        .orElseGet(() ->
                                ConflictRows.orElse(studio, new Row.Note("Open a scene to see its nodes here.")))),
                Topic.SCENE,
                Topic.SELECTION,
                Topic.MODEL,
                Topic.CELLS,
                Topic.TOOLS);
        return form.control();
    }

    private static List<Row> rowsOf(SceneSession session, Studio studio) {
        Rows rows = new Rows(session.project().history());
        List<Node> nodes = session.selection();
        new ConflictRows(studio, session.project()).addTo(rows);
        new ComparisonRows(studio, (ScenePanel) studio.scene().orElseThrow()).addTo(rows);
        if (session.isOn(SceneSession.Switch.TILE_TOOL)
                && !session.painter().selection().isEmpty()
                && session.activeLayer().isPresent()) {
            new CellRows(session, session.activeLayer().get()).addTo(rows);
            return rows.list();
        }
        if (nodes.isEmpty()) {
            return rows.heading("Scene")
                    .all(List.of(session.scene()), Literals.SCENE__ROOT)
                    .note("Select a node to edit it here.")
                    .list();
        }
        rows.values(nodes, LEADING);
        if (nodes.stream().anyMatch(Nodes::isInstanced)) {
            rows.note("Part of an instance. What you change here overrides its scene, for this instance alone.");
        }
        for (Component first : nodes.getFirst().getComponents()) {
            List<Component> alike = nodes.stream()
                    .flatMap(node -> node == nodes.getFirst()
                            ? Stream.of(first)
                            : node.getComponents().stream()
                                    .filter(each -> each.eClass() == first.eClass())
                                    .limit(1))
                    .toList();
            if (alike.size() == nodes.size()) {
                addComponent(rows, alike, studio);
            }
        }
        rows.contents(nodes, Literals.NODE__MATERIAL);
        Stream<EStructuralFeature> elsewhere =
                Stream.of(Literals.NODE__MATERIAL, Literals.NODE__COMPONENTS, Literals.NODE__CHILDREN);
        return rows.heading(nodes.size() == 1 ? "Node" : nodes.size() + " Nodes")
                .all(nodes, Stream.concat(Arrays.stream(LEADING), elsewhere).toArray(EStructuralFeature[]::new))
                .list();
    }

    private static void addComponent(Rows rows, List<Component> alike, Studio studio) {
        switch (alike.getFirst()) {
            case OpaqueComponent unknown ->
                rows.heading(unknown.getXml().name())
                        .note("This component's plugin is not installed. It is kept as it is.");
            case Tilemap layer -> {
                OpenProject project = studio.project().orElseThrow();
                rows.heading("Tile Layer");
                if (!Nodes.isInstanced(layer)) {
                    rows.buttons(Tool.command("tile-tool", "Paint Tiles", "tileTool"));
                }
                rows.all(
                        alike,
                        Literals.TILEMAP__SLOTS,
                        Literals.TILEMAP__TERRAIN_SLOTS,
                        Literals.TILEMAP__BOUNDS,
                        Literals.TILEMAP__GRID,
                        Literals.TILEMAP__FILLED_BEYOND_BOUNDS);
                if (alike.size() == 1) {
                    rows.note("Tiles: " + project.assets().colliders(layer).counts());
                }
            }
            case AsepriteSource source ->
                new AsepriteRows(studio, studio.session().orElseThrow()).addTo(rows, source);
            case AsepriteLayer part -> new AsepriteRows(studio, studio.session().orElseThrow()).addTo(rows, part);
            case Sprite sprite -> {
                rows.heading("Sprite").all(alike);
                Stamp brush = studio.project().orElseThrow().paintBox().brush().stamp();
                if (!brush.isEmpty() && brush.isOneCell()) {
                    rows.buttons(rows.edit(
                            "tiles",
                            "Show the Brush's Tile",
                            () -> alike.forEach(
                                    each -> showTile(each, brush.layers().getFirst()))));
                }
            }
            case Instance instance -> {
                rows.heading("Scene Instance").all(alike, Literals.INSTANCE__OVERRIDES);
                List<Tool> tools = new ArrayList<>();
                Optional.ofNullable(instance.getScene())
                        .ifPresent(scene -> tools.add(new Tool(
                                "scene", "Open Scene", () -> studio.editors().open(scene))));
                if (!instance.getOverrides().isEmpty() && !Nodes.isInstanced(instance)) {
                    tools.add(rows.edit(
                            "reset",
                            "Reset " + Words.count(instance.getOverrides().size(), "Override"),
                            instance.getOverrides()::clear));
                }
                rows.add(new Row.Buttons(tools));
            }
            default ->
                rows.heading(Words.of(alike.getFirst().eClass().getName())).all(alike);
        }
    }

    private static void showTile(Component sprite, Stamp.Layer brush) {
        int cell = brush.cells().get(0, 0);
        new LayerContent(brush.slots(), brush.cells(), CellRect.NONE)
                .sheetOf(cell)
                .filter(ref -> !ref.equals(SheetRef.MATERIAL))
                .ifPresent(ref -> {
                    Overrides.set(sprite, Literals.SPRITE__TILESET, ref.tileset());
                    Overrides.set(sprite, Literals.SPRITE__SHEET, ref.sheet());
                    Overrides.set(sprite, Literals.SPRITE__TILE, Cell.address(cell));
                });
    }
}

package org.tilewright.ui.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.ComponentEdits;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Node;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Sections;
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

    private final Sections sections = new Sections();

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
                Topic.FILES,
                Topic.TOOLS);
        return form.control();
    }

    private List<Row> rowsOf(SceneSession session, Studio studio) {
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
        if (nodes.stream().noneMatch(Nodes::isInstanced)) {
            rows.buttons(Tool.command("component", "Add Component\u2026", "addComponent"));
        }
        rows.contents(nodes, Literals.NODE__MATERIAL);
        Stream<EStructuralFeature> elsewhere =
                Stream.of(Literals.NODE__MATERIAL, Literals.NODE__COMPONENTS, Literals.NODE__CHILDREN);
        return rows.heading(nodes.size() == 1 ? "Node" : nodes.size() + " Nodes")
                .all(nodes, Stream.concat(Arrays.stream(LEADING), elsewhere).toArray(EStructuralFeature[]::new))
                .list();
    }

    private void addComponent(Rows rows, List<Component> alike, Studio studio) {
        Component first = alike.getFirst();
        Tool[] tools = ComponentEdits.isRemovable(first)
                ? new Tool[] {
                    new Tool(
                            "remove",
                            "Remove Component",
                            () -> new ComponentEdits(studio.project().orElseThrow()).remove(alike))
                }
                : new Tool[0];
        if (first instanceof OpaqueComponent unknown) {
            rows.heading(unknown.getXml().name(), tools)
                    .note("This component's plugin is not installed. It is kept as it is.");
        } else {
            sections.addTo(
                    first instanceof AsepriteLayer ? rows : rows.heading(Words.of(first.eClass()), tools),
                    alike,
                    studio);
        }
    }
}

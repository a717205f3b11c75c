package org.tilewright.ui.scene.commands;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector2dc;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.ComponentEdits;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.ScenePart;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.scene.HierarchyView;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Adding nodes, and changing their place in the tree. */
public final class NodeCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.scene().map(front -> act(name, studio, front)).orElse(Act.NONE);
    }

    private static Act act(String name, Studio studio, ScenePart front) {
        SceneSession session = front.session();
        List<Node> selection = session.selection();
        boolean removable =
                selection.stream().anyMatch(node -> node.eContainer() instanceof Node && !Nodes.isInstanced(node));
        return switch (name) {
            case "addNode" ->
                Act.of(() -> Chooser.choose(
                                studio.shell(), "Add Node", List.of(NodeKind.values()), NodeKind::label, Icons::of)
                        .ifPresent(kind -> add(studio, front, kind)));
            case "addComponent" ->
                Act.of(() -> Chooser.choose(
                                        studio.shell(),
                                        "Add Component",
                                        ComponentEdits.kindsFor(selection),
                                        Words::of,
                                        Icons::of)
                                .ifPresent(type -> new ComponentEdits(session.project()).add(selection, type)))
                        .when(selection.stream().anyMatch(node -> !Nodes.isInstanced(node)));
            case "duplicate" ->
                Act.of(() -> new NodeEdits(session).duplicate(selection)).when(removable);
            case "makePrefab" -> Act.of(() -> makePrefab(studio, session)).when(removable);
            case "rename" ->
                Act.of(() -> studio.showView(HierarchyView.ID)
                                .map(HierarchyView.class::cast)
                                .ifPresent(HierarchyView::rename))
                        .when(selection.size() == 1);
            case "hide" -> toggle(session, "Hide", ModelPackage.Literals.NODE__VISIBLE, false);
            case "lock" -> toggle(session, "Lock", ModelPackage.Literals.NODE__LOCKED, true);
            default -> Act.NONE;
        };
    }

    /** A kind that shows a file asks for it first, and can do without. */
    private static void add(Studio studio, ScenePart front, NodeKind kind) {
        SceneSession session = front.session();
        NodeEdits edits = new NodeEdits(session);
        Vector2dc at = session.nodeTool().snapped(front.centre(), true);
        Node node = kind.create();
        session.set(
                SceneSession.Switch.TILE_TOOL, kind == NodeKind.TILEMAP && session.isOn(SceneSession.Switch.TILE_TOOL));
        if (kind == NodeKind.INSTANCE) {
            Chooser.asset(studio.shell(), "Choose a Scene", session.project().files(), List.of("scene"))
                    .ifPresent(scene -> edits.place(scene, at));
            return;
        }
        if (kind == NodeKind.SPRITE || kind == NodeKind.REPEATING_IMAGE) {
            Chooser.image(studio.shell(), session.project().files()).ifPresent(image -> {
                node.getMaterial().setTexture(image);
                node.setName(image.stem());
            });
        }
        edits.add(node, at);
    }

    private static void makePrefab(Studio studio, SceneSession session) throws ProblemException {
        Optional<String> name = studio.messages()
                .askName("Make Prefab", session.selection().getFirst().getName(), text -> Optional.empty());
        if (name.isPresent()) {
            session.say("Made " + new NodeEdits(session).makePrefab(session.selection(), name.get()));
        }
    }

    private static Act toggle(SceneSession session, String label, EAttribute attribute, boolean on) {
        List<Node> nodes = session.selection();
        boolean all = !nodes.isEmpty()
                && nodes.stream().allMatch(node -> node.eGet(attribute).equals(on));
        return Act.of(() -> session.project()
                        .history()
                        .edit(label, () -> nodes.forEach(node -> Overrides.set(node, attribute, all != on))))
                .when(!nodes.isEmpty())
                .checked(all);
    }
}

package org.tilewright.ui.tiles;

import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.editing.paint.LayerBounds;
import org.tilewright.editing.paint.LayerEdits;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** The commands of the Tiles view. */
public final class LayerCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.session().map(session -> act(name, studio, session)).orElse(Act.NONE);
    }

    private static Act act(String name, Studio studio, SceneSession session) {
        NodeEdits edits = new NodeEdits(session);
        PaintBox box = session.project().paintBox();
        Optional<Tilemap> layer = session.activeLayer();
        return switch (name) {
            case "addLayer" -> Act.of(() -> edits.add(NodeKind.TILEMAP.create(), new Vector2d()));
            case "removeLayer" ->
                Act.of(() -> edits.delete(layer.map(Nodes::of).stream().toList()))
                        .when(layer.isPresent());
            case "raiseLayer" ->
                layer.map(active -> shift(edits, Nodes.of(active), true)).orElse(Act.NONE);
            case "lowerLayer" ->
                layer.map(active -> shift(edits, Nodes.of(active), false)).orElse(Act.NONE);
            case "layerAbove" ->
                layer.map(active -> Act.of(() -> step(session, active, 1))).orElse(Act.NONE);
            case "layerBelow" ->
                layer.map(active -> Act.of(() -> step(session, active, -1))).orElse(Act.NONE);
            case "fitToTiles" ->
                Act.of(() -> session.project()
                                .history()
                                .edit(
                                        "Fit to Tiles",
                                        () -> LayerBounds.fitToTiles(
                                                layer.orElseThrow(),
                                                session.project().assets())))
                        .when(layer.isPresent());
            case "retileAll" ->
                Act.of(() -> layer.ifPresent(new LayerEdits(session.project())::retileAll))
                        .when(layer.isPresent());
            case "retileAsPainted" ->
                Act.of(() -> box.setRetilesAsPainted(!box.retilesAsPainted())).checked(box.retilesAsPainted());
            case "disableAutotile" ->
                Act.of(() -> box.setAutotileDisabled(!box.isAutotileDisabled())).checked(box.isAutotileDisabled());
            case "saveStamp" ->
                Act.of(() -> saveStamp(studio, session.project()))
                        .when(!session.project().paintBox().brush().stamp().isEmpty());
            default -> Act.NONE;
        };
    }

    /** Moves a layer past the next one among its siblings. */
    private static Act shift(NodeEdits edits, Node node, boolean forwards) {
        if (!(node.eContainer() instanceof Node parent)) {
            return Act.NONE;
        }
        List<Node> siblings = parent.getChildren();
        Optional<Node> passed = Optional.empty();
        int way = forwards ? 1 : -1;
        // Buttons ask after each change, and a layer may have many thousands of sprites beside it.
        for (int i = siblings.indexOf(node) + way; passed.isEmpty() && i >= 0 && i < siblings.size(); i += way) {
            if (Nodes.has(siblings.get(i), Tilemap.class) && NodeKind.of(siblings.get(i)) == NodeKind.TILEMAP) {
                passed = Optional.of(siblings.get(i));
            }
        }
        return passed.map(other -> Act.of(() -> edits.move(
                        List.of(node),
                        parent,
                        parent.getChildren().stream()
                                .skip(parent.getChildren().indexOf(other) + (forwards ? 1 : 0))
                                .findFirst())))
                .orElse(Act.NONE);
    }

    private static void step(SceneSession session, Tilemap active, int way) {
        List<Tilemap> layers = Nodes.layers(session.scene().getRoot());
        session.select(List.of(Nodes.of(layers.get(Math.clamp(layers.indexOf(active) + way, 0, layers.size() - 1)))));
    }

    private static void saveStamp(Studio studio, OpenProject project) throws ProblemException {
        Project settings = project.settings();
        studio.messages()
                .askName(
                        "Keep as a Stamp",
                        "Stamp " + (settings.getStamps().size() + 1),
                        name -> settings.getStamps().stream()
                                .filter(saved -> saved.getName().equals(name))
                                .findAny()
                                .map(saved -> "There is a stamp of that name."))
                .ifPresent(name -> project.history()
                        .edit(
                                "Keep Stamp",
                                () -> settings.getStamps()
                                        .add(project.paintBox().brush().stamp().saved(name))));
    }
}

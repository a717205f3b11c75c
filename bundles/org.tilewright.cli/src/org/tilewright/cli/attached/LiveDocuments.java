package org.tilewright.cli.attached;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.merge.Merge;
import org.tilewright.model.Document;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.link.Message;
import org.tilewright.runtime.Game;

/** Brings the editor's unsaved scenes and tilesets into a running game. */
final class LiveDocuments {
    private final Game game;
    private final Set<AssetPath> fromEditor = new HashSet<>();

    LiveDocuments(Game game) {
        this.game = game;
    }

    static Document read(Message message, ProjectFiles files) throws ProblemException {
        return Documents.read(
                message.text(1).getBytes(StandardCharsets.UTF_8), files.fileOf(AssetPath.parse(message.text(0))));
    }

    /** What the disk has of such a file is never newer than what the editor has sent. */
    boolean isFromEditor(AssetPath path) {
        return fromEditor.contains(path);
    }

    void take(Message message) throws ProblemException {
        ProjectFiles files = game.assets().files();
        AssetPath path = AssetPath.parse(message.text(0));
        Document edited = read(message, files);
        fromEditor.add(path);
        if (edited instanceof Scene scene && files.ifLoaded(path).isPresent()) {
            Map<String, Tilemap> before = layersOf(files.load(path, Scene.class));
            Map<String, Tilemap> playing = layersOf(game.scene());
            layersOf(scene).forEach((id, layer) -> {
                if (before.containsKey(id) && !textOf(layer).equals(textOf(before.get(id)))) {
                    game.replaceLayer(id, merged(layer, before.get(id), playing.getOrDefault(id, before.get(id))));
                }
            });
        }
        game.reload(path, edited);
    }

    private static Map<String, Tilemap> layersOf(Scene scene) {
        return Nodes.layers(scene.getRoot()).stream()
                .collect(Collectors.toMap(layer -> Nodes.of(layer).getId(), layer -> layer, (first, other) -> first));
    }

    /** Comparing this decodes no chunk. */
    private static List<Object> textOf(Tilemap layer) {
        return List.of(CellText.lines(layer.getCells()), layer.getBounds(), SheetRef.slotsOf(layer));
    }

    /** What scripts have done to the layer stays, but for the cells that were just painted. */
    private LayerContent merged(Tilemap edited, Tilemap before, Tilemap playing) {
        Scene result = alone(edited);
        Merge.into(result, alone(before), alone(playing), game.assets());
        return LayerContent.of(Nodes.layers(result.getRoot()).getFirst());
    }

    private static Scene alone(Tilemap layer) {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Layer", EcoreUtil.copy(layer)));
        scene.getRoot().setId("layer");
        return scene;
    }
}

package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;

/** A scene whose file has been read, with none of its chunks decoded. */
record OpenScene(Assets assets, AssetPath path, Node root) {
    private static final AssetPath SCRIPT = new AssetPath("case.lua");

    static OpenScene of(Path file) throws ProblemException {
        ProjectFiles files = ProjectFiles.around(file);
        AssetPath path = files.pathOf(file).orElseThrow();
        return new OpenScene(
                new Assets(files), path, files.load(path, Scene.class).getRoot());
    }

    Tilemap layer(String name) {
        return Nodes.layers(root).stream()
                .filter(layer -> Nodes.of(layer).getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Cells all over a layer that pass a test, and the same ones each time. It never ends. */
    static Stream<CellPoint> scattered(Tilemap layer, Predicate<CellPoint> wanted) {
        CellRect bounds = layer.getBounds();
        Random random = new Random(1);
        return Stream.generate(() -> new CellPoint(
                        bounds.x() + random.nextInt(bounds.width()), bounds.y() + random.nextInt(bounds.height())))
                .filter(wanted);
    }

    static boolean isEmpty(Tilemap layer, int x, int y) {
        return layer.getCells().get(x, y) == Cell.EMPTY;
    }

    /** Adds a node on each of some cells of a layer. They all run one script. */
    void addScripts(String lua, Tilemap layer, List<CellPoint> cells) throws IOException {
        Files.writeString(assets.files().fileOf(SCRIPT), lua);
        for (CellPoint cell : cells) {
            Script script = ModelFactory.eINSTANCE.createScript();
            script.setFile(SCRIPT);
            Node node = Nodes.create("Case", script);
            Vector2dc place = assets.space(layer).centreOf(cell.x(), cell.y());
            node.setX(place.x());
            node.setY(place.y());
            root.getChildren().add(node);
        }
    }

    /** A game in which a script's error is an exception. */
    Game play() throws ProblemException {
        return new Game(assets, path, line -> {}, complaint -> {
            if (!complaint.contains("warning")) {
                throw new IllegalStateException(complaint);
            }
        });
    }

    /** A game's copies of the nodes that {@link #addScripts} added. */
    static List<Node> scripted(Game game) {
        return game.scene().getRoot().getChildren().stream()
                .filter(node -> node.getName().equals("Case"))
                .toList();
    }
}

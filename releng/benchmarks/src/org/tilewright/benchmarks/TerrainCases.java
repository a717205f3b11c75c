package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.assets.Assets;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.LayerEditor;

/** Autotiling and colliders on the walls of a map, called in this process through the product's own jars. */
final class TerrainCases {
    private static final int SIDE = 1024;
    private static final int REPEATS = 15;
    private static final int EDITS = 2000;

    private TerrainCases() {}

    /** A map's layer of walls, whose tiles are solid and make up one blob terrain. */
    private record Walls(Assets assets, Tilemap layer, TerrainRef terrain) {
        static Walls of(Rig rig, int size) throws Exception {
            Path file = rig.sceneOf(rig.map(size));
            ProjectFiles files = ProjectFiles.around(file);
            Scene scene = files.load(files.pathOf(file).orElseThrow(), Scene.class);
            Tilemap layer = Nodes.find(scene.getRoot(), "walls")
                    .flatMap(node -> Nodes.component(node, Tilemap.class))
                    .orElseThrow();
            // As in Godot, the border of the map is an edge.
            layer.setFilledBeyondBounds(false);
            Assets assets = new Assets(files);
            return new Walls(
                    assets,
                    layer,
                    new TerrainRef(
                            layer.getTileset(),
                            assets.terrains(layer.getTileset()).all().getFirst().id()));
        }

        /** Paints the terrain without retiling, so that every cell shows the lone tile, as Godot's do. */
        void paintAfresh(boolean everywhere) {
            CellGrid before = layer.getCells();
            layer.setCells(CellGrid.EMPTY);
            LayerEditor editor = assets.editor(layer);
            cells().filter(at -> everywhere || before.get(at.x(), at.y()) != Cell.EMPTY)
                    .map(at -> new CellRect(at.x(), at.y(), 1, 1))
                    .forEach(cell -> {
                        editor.fill(cell, Cell.of(1, 0), false);
                        editor.paint(cell, terrain);
                    });
            editor.content().applyTo(layer);
        }

        Stream<CellPoint> cells() {
            int side = layer.getBounds().width();
            return IntStream.range(0, side * side).mapToObj(i -> new CellPoint(i % side, i / side));
        }

        LayerContent retiled() {
            LayerEditor editor = assets.editor(layer);
            editor.retile(layer.getBounds());
            return editor.content();
        }
    }

    static List<Row> retiling(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^autotile_");
        Samples cave = retile(Walls.of(rig, SIDE), false);
        Samples full = retile(Walls.of(rig, SIDE), true);
        return List.of(
                Row.of("Retile 1024 x 1024, all terrain", full.median())
                        .beating("Godot", godot.of("autotile_fill_1024"), 50),
                Row.of("Retile the 1024 x 1024 cave", cave.median()).beside("Godot", godot.of("autotile_cave_1024")),
                Row.of("The same, the first time in a process", cave.millis().getFirst())
                        .beside("Godot", godot.of("autotile_cave_1024")));
    }

    private static Samples retile(Walls walls, boolean everywhere) throws Exception {
        walls.paintAfresh(everywhere);
        return Samples.of(
                REPEATS,
                i -> Samples.time(
                        () -> require(walls.retiled().cells() != walls.layer().getCells())));
    }

    static List<Row> colliding(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^colliders_1024");
        Walls cave = Walls.of(rig, SIDE);
        // New assets have no colliders yet.
        Samples all = Samples.of(REPEATS, i -> {
            Assets assets = new Assets(cave.assets().files());
            return Samples.time(
                    () -> require(!assets.colliders(cave.layer()).all().isEmpty()));
        });
        Row edit = Row.of("Change one cell, retile and rebuild its colliders, 1024 x 1024", edit(cave));
        return List.of(
                Row.of("All colliders of the 1024 x 1024 cave", all.median())
                        .beating("Godot", godot.of("colliders_1024"), 5),
                Row.of("The same, the first time in a process", all.millis().getFirst())
                        .beside("Godot", godot.of("colliders_1024")),
                edit.beside("Godot", godot.of("collider_edit_1024")),
                Row.of("The same, 4096 x 4096", edit(Walls.of(rig, 4096)))
                        .within(Row.SAME, "256 x 256", edit(Walls.of(rig, 256))));
    }

    /** Removes walls all over the map, one at a time, from a layer whose colliders are all built. */
    private static double edit(Walls walls) throws Exception {
        Tilemap layer = walls.layer();
        walls.assets().colliders(layer).all();
        Random random = new Random(1);
        int side = layer.getBounds().width();
        return Samples.of(EDITS, i -> {
                    CellRect cell = Stream.generate(
                                    () -> new CellRect(random.nextInt(side), random.nextInt(side), 1, 1))
                            .filter(at -> layer.getCells().get(at.x(), at.y()) != Cell.EMPTY)
                            .findFirst()
                            .orElseThrow();
                    return Samples.time(() -> {
                        LayerEditor editor = walls.assets().editor(layer);
                        editor.removeTerrain(cell);
                        editor.retile(cell);
                        editor.content().applyTo(layer);
                        walls.assets().colliders(layer).in(cell.grown(2));
                    });
                })
                .median();
    }

    private static void require(boolean worked) {
        if (!worked) {
            throw new IllegalStateException("the case found nothing to do, so its time would mean nothing");
        }
    }
}

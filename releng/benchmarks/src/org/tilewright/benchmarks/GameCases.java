package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.BiConsumer;
import org.tilewright.assets.Assets;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;

/** The running game on the cave, called in this process through the product's own jars. */
final class GameCases {
    private static final int SIDE = 1024;
    private static final int REPEATS = 15;
    private static final int EDITS = 2000;
    private static final int BODIES = 1000;
    private static final int TICKS = 600;

    /** Each walks to and fro, turns at walls and jumps now and then. */
    private static final String WALKER = """
        local way = math.random(2) * 2 - 3
        function start(node) node:setBody{ width = 0.6, height = 0.8 } end
        function fixedUpdate(node, dt)
          if node.onWall and math.random(10) == 1 then way = -way end
          node.vx = 3 * way
          if node.grounded and math.random(60) == 1 then node.vy = 9 end
        end
        """;

    private GameCases() {}

    /** A project of the cave, in which only the walls collide. */
    private record Cave(Path folder, AssetPath scene, BitSet walls) {
        static Cave of(Rig rig) throws Exception {
            Path file = rig.sceneOf(rig.map(SIDE));
            ProjectFiles files = ProjectFiles.around(file);
            AssetPath path = files.pathOf(file).orElseThrow();
            BitSet walls = new BitSet();
            for (Tilemap layer : Nodes.layers(files.load(path, Scene.class).getRoot())) {
                if (Nodes.of(layer).getName().equals("walls")) {
                    layer.setCollidable(true);
                    layer.getBounds()
                            .forEach((x, y) ->
                                    walls.set(y * SIDE + x, layer.getCells().get(x, y) != Cell.EMPTY));
                } else {
                    layer.setCollidable(false);
                }
            }
            files.load(path).write();
            return new Cave(files.folder(), path, walls);
        }

        /** With the scene's file read, and none of its chunks decoded. */
        Assets assets() throws ProblemException {
            Assets assets = new Assets(new ProjectFiles(folder));
            assets.files().load(scene);
            return assets;
        }

        /** A game with one node for each place, which all run one script. */
        Game game(Assets assets, String lua, List<Integer> places) throws IOException {
            Files.writeString(folder.resolve("case.lua"), lua);
            for (int place : places) {
                Script script = ModelFactory.eINSTANCE.createScript();
                script.setFile(new AssetPath("case.lua"));
                Node node = Nodes.create("Case", script);
                node.setX(place % SIDE + 0.5);
                node.setY(-(place / SIDE) - 0.5);
                assets.files().load(scene, Scene.class).getRoot().getChildren().add(node);
            }
            return new Game(assets, scene, line -> {}, complaint -> {
                if (!complaint.contains("warning")) {
                    throw new IllegalStateException(complaint);
                }
            });
        }

        /** Open cells, all over the map. */
        List<Integer> places(int count) {
            return new Random(1)
                    .ints(0, SIDE * SIDE)
                    .filter(at -> !walls.get(at))
                    .distinct()
                    .limit(count)
                    .boxed()
                    .toList();
        }
    }

    static List<Row> playing(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^colliders_1024");
        Cave cave = Cave.of(rig);
        Samples ready = Samples.of(REPEATS, i -> {
            Assets assets = cave.assets();
            return Samples.time(() -> cave.game(assets, WALKER, cave.places(1)).tick());
        });
        return List.of(
                Row.of("The 1024 x 1024 cave, from a read scene to the end of its first tick", ready.median())
                        .beating("Godot", godot.of("colliders_1024"), 10),
                Row.of("The same, the first time in a process", ready.millis().getFirst())
                        .beside("Godot", godot.of("colliders_1024")),
                Row.of("A tick in which a script changes a tile, and a ray meets the change", edit(cave))
                        .beating("Godot", godot.of("collider_edit_1024"), 10),
                Row.of("A tick of 1,000 scripted bodies that walk in the cave, on average", crowd(rig))
                        .under(1000.0 / Game.RATE / 2));
    }

    /**
     * The game's own command runs this, since that has the optimising compiler. The shorter run takes out the start.
     */
    private static double crowd(Rig rig) throws Exception {
        Cave cave = Cave.of(rig);
        Assets assets = cave.assets();
        cave.game(assets, WALKER, cave.places(BODIES));
        DocumentResource scene = assets.files().load(cave.scene);
        scene.write();
        return Samples.of(3, i -> (play(rig, scene.file(), 3 * TICKS) - play(rig, scene.file(), TICKS)) / (2 * TICKS))
                .median();
    }

    private static double play(Rig rig, Path scene, int ticks) throws Exception {
        return Samples.time(() -> Processes.run(rig.tilewright("play", scene, "--headless", "--frames", ticks)));
    }

    /** Takes out and puts back the floor under each of some places. */
    private static double edit(Cave cave) throws Exception {
        List<Integer> floors = cave.places(EDITS).stream()
                .filter(at -> cave.walls.get(at + SIDE))
                .limit(10)
                .toList();
        Game game = cave.game(cave.assets(), """
            local tm, x, y, tile
            function start(node)
              tm = find('walls'):tilemap(); x, y = tm:cellAt(node); tile = tm:get(x, y + 1)
              raycast(node, node.pos - vec2(0, 1))
            end
            function toggle(node)
              local there = not tm:get(x, y + 1)
              tm:set(x, y + 1, there and tile or nil)
              assert((raycast(node, node.pos - vec2(0, 1)) ~= nil) == there)
            end
            """, floors);
        game.tick();
        List<Node> nodes = game.scene().getRoot().getChildren().stream()
                .filter(node -> node.getName().equals("Case"))
                .toList();
        return Samples.of(
                        EDITS,
                        i -> Samples.time(() -> {
                            game.send(nodes.get(i % nodes.size()), "toggle");
                            game.tick();
                        }))
                .median();
    }

    static List<Row> pathfinding(Rig rig) throws Exception {
        Cave cave = Cave.of(rig);
        PlainAStar plain = new PlainAStar(cave.walls, SIDE);
        int[] ends = plain.farApart(cave.places(20));
        Game game = cave.game(cave.assets(), """
            function route(node, x, y, length, cost)
              local path, reached = find('walls'):tilemap():path(node, vec2(x, y), { cost = { mud = cost } })
              for i = 2, length and #path or 0 do length = length - distance(path[i - 1], path[i]) end
              assert(reached and math.abs(length or 0) < 1e-4, 'the two searches disagree')
            end
            """, List.of(ends[0]));
        Node from = game.scene().getRoot().getChildren().getLast();
        BiConsumer<Object, Integer> route =
                (length, cost) -> game.send(from, "route", ends[1] % SIDE + 0.5, -(ends[1] / SIDE) - 0.5, length, cost);
        double length = plain.length(ends[0], ends[1]);
        List.of(1, 3).forEach(cost -> route.accept(length, cost));
        OptionalDouble baseline =
                OptionalDouble.of(Samples.of(REPEATS, i -> Samples.time(() -> plain.length(ends[0], ends[1])))
                        .median());
        return List.of(
                Row.of(
                                "`tm:path` across the 1024 x 1024 cave, " + Math.round(length) + " cells long",
                                Samples.of(REPEATS, i -> Samples.time(() -> route.accept(false, 1)))
                                        .median())
                        .beating("plain A*", baseline, 2),
                Row.of(
                                "The same with `cost`",
                                Samples.of(REPEATS, i -> Samples.time(() -> route.accept(false, 3)))
                                        .median())
                        .beside("plain A*", baseline));
    }
}

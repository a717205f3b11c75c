package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.openjdk.jmh.runner.RunnerException;
import org.tilewright.model.Tilemap;
import org.tilewright.runtime.Game;

/** The running game and its Lua API, on the cave and on the samples. */
final class GameCases {
    private static final int SIDE = 1024;
    private static final int BODIES = 1000;
    private static final int TICKS = 600;
    private static final int LONG_CALLS = 5;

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

    /** Puts them in the open cells of a layer. */
    static void addWalkers(OpenScene scene, String layer, int count) throws IOException {
        Tilemap walls = scene.layer(layer);
        scene.addScripts(
                WALKER,
                walls,
                OpenScene.scattered(walls, at -> OpenScene.isEmpty(walls, at.x(), at.y()))
                        .distinct()
                        .limit(count)
                        .toList());
    }

    static List<Row> playing(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^colliders_1024");
        Path cave = Scenes.cave(rig, SIDE);
        Jmh start = new Jmh(StartBenchmark.class, "firstTick");
        return List.of(
                Row.of(
                                "The 1024 x 1024 cave, from a read scene to the end of its first tick",
                                start.on(cave, Scenes.WALLS).median())
                        .beating("Godot", godot.of("colliders_1024"), 10),
                Row.of(
                                "The same, the first time in a process",
                                start.on(cave, Scenes.WALLS).firstCall())
                        .beside("Godot", godot.of("colliders_1024")),
                Row.of(
                        "The platformer, from a read scene to the end of its first tick",
                        start.on(Scenes.sample(rig, "platformer"), "Ground").median()),
                Row.of(
                                "A tick in which a script changes a tile, and a ray meets the change",
                                new Jmh(DigBenchmark.class, "tick")
                                        .on(cave, Scenes.WALLS)
                                        .median())
                        .beating("Godot", godot.of("collider_edit_1024"), 10),
                Row.of("A tick of 1,000 scripted bodies that walk in the cave, on average", crowd(rig, cave))
                        .under(1000.0 / Game.RATE / 2));
    }

    /**
     * The game's own command runs this, since that has the optimising compiler. The shorter run takes out the start.
     */
    private static double crowd(Rig rig, Path cave) throws Exception {
        OpenScene scene = OpenScene.of(cave);
        addWalkers(scene, Scenes.WALLS, BODIES);
        scene.assets().files().load(scene.path()).write();
        return Samples.of(3, i -> (play(rig, cave, 3 * TICKS) - play(rig, cave, TICKS)) / (2 * TICKS))
                .median();
    }

    private static double play(Rig rig, Path scene, int ticks) throws Exception {
        return Samples.time(() -> Processes.run(rig.tilewright("play", scene, "--headless", "--frames", ticks)));
    }

    static List<Row> pathfinding(Rig rig) throws Exception {
        Jmh path = new Jmh(PathBenchmark.class, "scripted");
        Jmh cave = path.on(Scenes.cave(rig, SIDE), Scenes.WALLS);
        Jmh muddy = cave.with("muddy", Scenes.GROUND);
        Jmh sample = path.on(Scenes.sample(rig, "topdown"), "Walls").with("muddy", "Mud");
        return List.of(
                Row.of("`tm:path` across the 1024 x 1024 cave", cave.median()).beating("plain A*", plain(cave), 2),
                Row.of("The same with `cost`, for mud on a second layer", muddy.median())
                        .beating("plain A*", plain(muddy), 2),
                Row.of("The same across the top-down sample, 44 x 32", sample.median())
                        .beside("plain A*", plain(sample)));
    }

    private static OptionalDouble plain(Jmh path) throws RunnerException {
        return OptionalDouble.of(new Jmh(path.type(), "plain", path.parameters()).median());
    }

    static List<Row> scripting(Rig rig) throws Exception {
        Path cave = Scenes.cave(rig, SIDE);
        Path sample = Scenes.sample(rig, "topdown");
        Jmh call = new Jmh(TileScriptBenchmark.class, "call");
        Jmh large = call.on(cave, Scenes.WALLS).with("side", SIDE);
        return List.of(
                Row.of(
                        "`tm:get` of each cell of 1024 x 1024",
                        large.with("function", "read").medianOf(LONG_CALLS)),
                Row.of("`tm:set` of each", large.with("function", "write").medianOf(LONG_CALLS)),
                Row.of(
                        "`tm:setTerrain` of each cell of 128 x 128",
                        large.with("function", "paint").with("side", 128).medianOf(LONG_CALLS)),
                Row.of(
                        "The same for 32 x 32 of the top-down sample's walls",
                        call.on(sample, "Walls")
                                .with("function", "paint")
                                .with("side", 32)
                                .median()),
                Row.of("`script --save` that does that", save(rig, sample, "Walls", "paint(nil, 32)"))
                        .under(1000),
                Row.of(
                        "`script --save` that sets each cell of 1024 x 1024",
                        save(rig, cave, Scenes.WALLS, "write(nil, " + SIDE + ")")));
    }

    private static double save(Rig rig, Path scene, String layer, String call) throws Exception {
        Path script = Files.writeString(rig.fresh(".lua"), TileScriptBenchmark.LOOPS.formatted(layer) + call);
        byte[] before = Files.readAllBytes(scene);
        return Samples.of(Samples.PROCESSES, i -> {
                    Files.write(scene, before);
                    double millis = Samples.time(
                            () -> Processes.run(rig.tilewright("script", script, "--scene", scene, "--save")));
                    Jmh.require(!Arrays.equals(before, Files.readAllBytes(scene)));
                    return millis;
                })
                .median();
    }
}

package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.List;

/** Autotiling and colliders: on caves, whose walls are solid and make up one blob terrain, and on a sample. */
final class TerrainCases {
    private static final int SIDE = 1024;

    private TerrainCases() {}

    static List<Row> retiling(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^autotile_");
        Jmh retile = new Jmh(RetileBenchmark.class, "retile");
        Jmh cave = retile.on(Scenes.cave(rig, SIDE), Scenes.WALLS);
        return List.of(
                Row.of(
                                "Retile 1024 x 1024, all terrain",
                                cave.with("everywhere", true).median())
                        .beating("Godot", godot.of("autotile_fill_1024"), 50),
                Row.of("Retile the 1024 x 1024 cave", cave.median()).beside("Godot", godot.of("autotile_cave_1024")),
                Row.of("The same, the first time in a process", cave.firstCall())
                        .beside("Godot", godot.of("autotile_cave_1024")),
                Row.of(
                        "Retile the platformer's ground, 196 x 28",
                        retile.on(Scenes.sample(rig, "platformer"), "Ground").median()));
    }

    static List<Row> colliding(Rig rig) throws Exception {
        Peers.Figures godot = rig.peers().headless("^colliders_(256|1024)");
        Path cave = Scenes.cave(rig, SIDE);
        Path small = Scenes.cave(rig, 256);
        Path sample = Scenes.sample(rig, "platformer");
        Jmh all = new Jmh(ColliderBenchmark.class, "all");
        Jmh edit = new Jmh(CellBenchmark.class, "remove");
        return List.of(
                Row.of(
                                "All colliders of the 1024 x 1024 cave",
                                all.on(cave, Scenes.WALLS).median())
                        .beating("Godot", godot.of("colliders_1024"), 5),
                Row.of(
                                "The same, the first time in a process",
                                all.on(cave, Scenes.WALLS).firstCall())
                        .beside("Godot", godot.of("colliders_1024")),
                Row.of(
                                "All colliders of the 256 x 256 cave",
                                all.on(small, Scenes.WALLS).median())
                        .beside("Godot", godot.of("colliders_256")),
                Row.of(
                        "All colliders of the platformer's ground, with its slopes",
                        all.on(sample, "Ground").median()),
                Row.of(
                                "Change one cell, retile and rebuild its colliders, 1024 x 1024",
                                edit.on(cave, Scenes.WALLS).median())
                        .beside("Godot", godot.of("collider_edit_1024")),
                Row.of(
                                "The same, 4096 x 4096",
                                edit.on(Scenes.cave(rig, 4096), Scenes.WALLS).median())
                        .within(
                                Row.SAME,
                                "256 x 256",
                                edit.on(small, Scenes.WALLS).median()),
                Row.of(
                        "The same, in the platformer's ground",
                        edit.on(sample, "Ground").median()));
    }
}

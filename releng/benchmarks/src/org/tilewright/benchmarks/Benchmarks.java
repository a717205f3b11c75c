package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Usage: {@code CHECKOUT PRODUCT [--peers FOLDER] [GROUP...]}. Prints a table in Markdown. {@code ./bench} calls this.
 */
public final class Benchmarks {
    private static final Map<String, Group> GROUPS = new LinkedHashMap<>();

    static {
        GROUPS.put("commands", CommandCases::small);
        GROUPS.put("import", CommandCases::importing);
        GROUPS.put("render", CommandCases::rendering);
        GROUPS.put("launch", ViewCases::launching);
        GROUPS.put("repaint", ViewCases::repainting);
        GROUPS.put("sorting", ViewCases::sorting);
        GROUPS.put("fill", PaintCases::filling);
        GROUPS.put("dab", PaintCases::dabbing);
        GROUPS.put("sprites", PauseCases::amongSprites);
        GROUPS.put("huge", PauseCases::onAHugeMap);
        GROUPS.put("memory", SizeCases::keeping);
        GROUPS.put("growth", SizeCases::growing);
        GROUPS.put("palette", PaintCases::scrollingThePalette);
        GROUPS.put("terrain", TerrainCases::retiling);
        GROUPS.put("colliders", TerrainCases::colliding);
        GROUPS.put("game", GameCases::playing);
        GROUPS.put("path", GameCases::pathfinding);
        GROUPS.put("script", GameCases::scripting);
        GROUPS.put("lua", LuaCases::typing);
    }

    private interface Group {
        List<Row> measure(Rig rig) throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        List<String> names = new ArrayList<>(List.of(args).subList(2, args.length));
        Optional<Path> harness = Optional.empty();
        if (names.size() >= 2 && names.getFirst().equals("--peers")) {
            names.removeFirst();
            harness = Optional.of(Path.of(names.removeFirst()).toAbsolutePath());
        }
        if (!GROUPS.keySet().containsAll(names)) {
            System.err.println(
                    "Usage: ./bench [--peers FOLDER] [GROUP...]\nGroups: " + String.join(" ", GROUPS.keySet()));
            System.exit(2);
        }
        try (Rig rig = new Rig(Path.of(args[0]), Path.of(args[1]), harness)) {
            System.out.println(Row.HEADER);
            for (String name : names.isEmpty() ? GROUPS.keySet() : names) {
                GROUPS.get(name).measure(rig).forEach(row -> System.out.println(row.format()));
            }
        }
    }
}

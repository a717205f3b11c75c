package org.tilewright.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.runtime.Game;

/** A tick in which a script takes out or puts back the floor under one of some places, and a ray checks that. */
public class DigBenchmark extends LayerBenchmark {
    private static final int PLACES = 10;
    private static final String DIGGER = """
            local tm, x, y, tile
            function start(node)
              tm = find('%s'):tilemap(); x, y = tm:cellAt(node); tile = tm:get(x, y + 1)
              raycast(node, node.pos - vec2(0, 1))
            end
            function toggle(node)
              local there = not tm:get(x, y + 1)
              tm:set(x, y + 1, there and tile or nil)
              assert((raycast(node, node.pos - vec2(0, 1)) ~= nil) == there)
            end
            """;

    private Game game;
    private List<Node> diggers;
    private int turn;

    @Setup
    public void start() throws IOException {
        OpenScene open = open();
        Tilemap walls = open.layer(layer);
        open.addScripts(
                DIGGER.formatted(layer),
                walls,
                OpenScene.scattered(
                                walls,
                                at -> OpenScene.isEmpty(walls, at.x(), at.y())
                                        && !OpenScene.isEmpty(walls, at.x(), at.y() + 1))
                        .distinct()
                        .limit(PLACES)
                        .toList());
        game = open.play();
        game.tick();
        diggers = OpenScene.scripted(game);
    }

    @Benchmark
    public void tick() {
        game.send(diggers.get(turn++ % PLACES), "toggle");
        game.tick();
    }
}

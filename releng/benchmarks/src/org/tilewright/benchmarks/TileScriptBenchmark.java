package org.tilewright.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.runtime.Game;

/** A script that goes through a square of a layer cell by cell, until the model has the result. */
public class TileScriptBenchmark extends LayerBenchmark {
    /** Each call of {@code write} or {@code paint} changes every cell, or every other one. */
    static final String LOOPS = """
            local tm, turn = find('%s'):tilemap(), 0
            local tile, terrain
            for y = 0, select(2, tm:size()) - 1 do
              for x = 0, tm:size() - 1 do
                tile, terrain = tm:get(x, y), tm:get(x, y) and tm:terrain(x, y)
                if terrain then break end
              end
              if terrain then break end
            end
            function read(node, side)
              local count = 0
              for y = 0, side - 1 do for x = 0, side - 1 do
                if tm:get(x, y) then count = count + 1 end
              end end
              assert(count > 0)
            end
            function write(node, side)
              turn = turn + 1
              for y = 0, side - 1 do for x = 0, side - 1 do
                tm:set(x, y, (x + y + turn) %% 2 == 0 and tile or nil)
              end end
            end
            function paint(node, side)
              turn = turn + 1
              for y = 0, side - 1 do for x = 0, side - 1 do
                tm:setTerrain(x, y, (x + y + 3 * turn) %% 6 < 3 and assert(terrain) or nil)
              end end
            end
            """;

    /** One of those in {@link #LOOPS}. */
    @Param("read")
    public String function;

    @Param("16")
    public int side;

    private Game game;
    private Node node;

    @Setup
    public void start() throws IOException {
        OpenScene open = open();
        open.addScripts(LOOPS.formatted(layer), open.layer(layer), List.of(CellPoint.ORIGIN));
        game = open.play();
        node = OpenScene.scripted(game).getFirst();
    }

    @Benchmark
    public Scene call() {
        game.send(node, function, side);
        return game.scene();
    }
}

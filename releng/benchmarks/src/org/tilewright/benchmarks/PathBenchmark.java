package org.tilewright.benchmarks;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.runtime.Game;

/** A long route among a layer's walls, by {@code tm:path} and by plain A*. The two must cost the same. */
public class PathBenchmark extends LayerBenchmark {
    static final String MUD = "mud";
    private static final int MUD_COST = 3;
    private static final String WALKER = """
            local walls, mud = find('%s'):tilemap(), find('%s')
            local options = mud and { layers = { mud }, cost = { mud = %d } }
            function route(node, x, y, left)
              local path, reached = walls:path(node, walls:worldAt(x, y), options)
              for i = 2, left and #path or 0 do
                local x, y = walls:cellAt(path[i])
                local cost = mud and mud:tilemap():hasTag(x, y, 'mud') and options.cost.mud or 1
                left = left - cost * distance(path[i - 1], path[i]) / walls:tileSize()
              end
              assert(reached and math.abs(left or 0) < 1e-4, 'the two searches disagree')
            end
            """;

    /** The layer with tiles that are tagged as mud, or a name that no node has. */
    @Param("no mud")
    public String muddy;

    private PlainAStar plain;
    private int[] ends;
    private CellPoint goal;
    private Game game;
    private Node walker;

    @Setup
    public void prepare() throws IOException {
        OpenScene open = open();
        Tilemap walls = open.layer(layer);
        CellRect bounds = walls.getBounds();
        int width = bounds.width();
        BitSet blocked = new BitSet();
        BitSet mud = new BitSet();
        LayerArt art = open.assets().art(walls, SheetRef.slotsOf(walls));
        bounds.forEach((x, y) -> blocked.set(
                y * width + x, art.collider(walls.getCells().get(x, y)).isPresent()));
        Nodes.layers(open.root()).stream()
                .filter(each -> Nodes.of(each).getName().equals(muddy))
                .forEach(each -> {
                    Map<Integer, Boolean> known = new HashMap<>();
                    bounds.forEach((x, y) -> mud.set(
                            y * width + x,
                            known.computeIfAbsent(each.getCells().get(x, y), cell -> isMud(open, each, cell))));
                });
        Jmh.require(!mud.isEmpty() || Nodes.find(open.root(), muddy).isEmpty());
        plain = new PlainAStar(blocked, mud, MUD_COST, width, bounds.height());
        ends = plain.farApart();
        goal = new CellPoint(ends[1] % width, ends[1] / width);
        open.addScripts(
                WALKER.formatted(layer, muddy, MUD_COST),
                walls,
                List.of(new CellPoint(ends[0] % width, ends[0] / width)));
        game = open.play();
        walker = OpenScene.scripted(game).getFirst();
        game.send(walker, "route", goal.x(), goal.y(), plain());
    }

    private static boolean isMud(OpenScene open, Tilemap layer, int cell) {
        return LayerContent.of(layer)
                .sheetOf(cell)
                .flatMap(open.assets()::sheet)
                .flatMap(sheet -> Sheets.tile(sheet, Sheets.settingsAddress(sheet, Cell.address(cell))))
                .filter(tile -> tile.getTags().contains(MUD))
                .isPresent();
    }

    @Benchmark
    public double plain() {
        return plain.cost(ends[0], ends[1]);
    }

    @Benchmark
    public void scripted() {
        game.send(walker, "route", goal.x(), goal.y());
    }
}

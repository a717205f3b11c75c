package org.tilewright.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.assets.Assets;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.terrain.LayerEditor;

/** Gives the cells of a layer's first terrain their tiles. All begin as one tile, as Godot's do. */
public class RetileBenchmark extends LayerBenchmark {
    /** Whether the terrain covers the layer, and not just the cells that have tiles. */
    @Param("false")
    public boolean everywhere;

    private Assets assets;
    private Tilemap tiles;

    @Setup
    public void paintAfresh() throws ProblemException {
        OpenScene open = open();
        assets = open.assets();
        tiles = open.layer(layer);
        // As in Godot, the border of the map is an edge.
        tiles.setFilledBeyondBounds(false);
        TerrainRef terrain = Painted.of(tiles).slots().stream()
                .findFirst()
                .orElse(new TerrainRef(
                        tiles.getTileset(),
                        assets.terrains(tiles.getTileset()).all().getFirst().id()));
        CellGrid before = tiles.getCells();
        tiles.setCells(CellGrid.EMPTY);
        tiles.setPainted(CellGrid.EMPTY);
        LayerEditor editor = assets.editor(tiles);
        tiles.getBounds().forEach((x, y) -> {
            if (everywhere || before.get(x, y) != Cell.EMPTY) {
                editor.paint(new CellRect(x, y, 1, 1), terrain);
            }
        });
        editor.content().applyTo(tiles);
    }

    @Benchmark
    public void retile() {
        LayerEditor editor = assets.editor(tiles);
        editor.retile(tiles.getBounds());
        Jmh.require(editor.content().cells() != tiles.getCells());
    }
}

package org.tilewright.benchmarks;

import java.util.Iterator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.assets.Assets;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.collision.Chain;
import org.tilewright.tiles.terrain.LayerEditor;

/** Removes cells of terrain all over a layer whose colliders are all built, one at a time. */
public class CellBenchmark extends LayerBenchmark {
    /** A layer is put back once it has lost one cell for this many of its own. */
    private static final int WEAR = 100;

    private Assets assets;
    private Tilemap tiles;
    private LayerContent whole;
    private Iterator<CellPoint> cells;
    private CellRect cell;
    private long removed;

    @Setup
    public void read() throws ProblemException {
        OpenScene open = open();
        assets = open.assets();
        tiles = open.layer(layer);
        whole = LayerContent.of(tiles);
        cells = OpenScene.scattered(
                        tiles,
                        at -> !OpenScene.isEmpty(tiles, at.x(), at.y())
                                && assets.editor(tiles)
                                        .terrainAt(at.x(), at.y())
                                        .isPresent())
                .iterator();
    }

    @Setup(Level.Invocation)
    public void choose() {
        if (removed++ % (tiles.getBounds().area() / WEAR) == 0) {
            whole.applyTo(tiles);
            assets.colliders(tiles).all();
        }
        CellPoint at = cells.next();
        cell = CellRect.spanning(at, at);
    }

    @Benchmark
    public List<Chain> remove() {
        LayerEditor editor = assets.editor(tiles);
        editor.removeTerrain(cell);
        editor.retile(cell);
        editor.content().applyTo(tiles);
        return assets.colliders(tiles).in(cell.grown(2));
    }
}

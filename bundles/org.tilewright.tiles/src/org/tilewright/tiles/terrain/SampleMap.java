package org.tilewright.tiles.terrain;

import java.util.List;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;

/** A small map that shows whether a terrain's edges carry on from tile to tile. */
public final class SampleMap {
    /** A ring with a hole and a step; below it a tunnel, straights, bends, T-junctions, a crossing and a dead end. */
    public static final List<String> ROWS = List.of(
            "..............",
            ".########.....",
            ".###########..",
            ".###...#####..",
            ".###...#####..",
            ".###########..",
            ".###########..",
            "....#.........",
            "....#...#...#.",
            ".#########....",
            ".#..#...#...#.",
            ".####..####.#.",
            "..............");

    public static final CellRect BOUNDS = new CellRect(0, 0, ROWS.getFirst().length(), ROWS.size());

    private SampleMap() {}

    /**
     * The map painted with one terrain of a tileset. One of a Wang set lies on the terrain that it is drawn against.
     */
    public static LayerContent paint(
            AssetPath tileset, TerrainSet terrains, TerrainInfo terrain, GridGeometry geometry) {
        LayerEditor editor =
                new LayerEditor(new LayerContent(List.of(), CellGrid.EMPTY, BOUNDS), geometry, true, path -> terrains);
        terrains.all().stream()
                .filter(other -> other.table() == terrain.table() && other.member() == terrain.background())
                .forEach(ground -> editor.paint(
                        ground.atCorners() ? BOUNDS.grown(2) : BOUNDS, new TerrainRef(tileset, ground.id())));
        geometry.inDrawOrder(BOUNDS, (x, y) -> {
            if (ROWS.get(y).charAt(x) == '#') {
                editor.paint(new CellRect(x, y, 1, 1), new TerrainRef(tileset, terrain.id()));
            }
        });
        editor.retile(BOUNDS);
        return editor.content();
    }
}

package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;

/** Gives each test a tileset to add terrains to, and a layer of 8 by 8 cells to paint them on. */
abstract class Tiling {
    final Tileset tileset = Terrains.tileset();
    LayerContent content =
            new LayerContent(List.of(new SheetRef(Terrains.PATH, "art")), CellGrid.EMPTY, new CellRect(0, 0, 8, 8));
    boolean filledBeyond = true;

    GridGeometry geometry() {
        return GridGeometry.of(tileset.getGrid());
    }

    TerrainSet terrains() {
        return TerrainSet.of(tileset, geometry().lattice());
    }

    /** Adds a complete terrain. */
    RuleTerrain add(String id, TerrainMode mode, int... rows) {
        return Terrains.add(
                tileset, id, mode, new Neighbourhoods(mode, geometry().lattice()).shapes(), rows);
    }

    static TerrainRef ref(String id) {
        return new TerrainRef(Terrains.PATH, id);
    }

    void edit(Consumer<LayerEditor> change) {
        TerrainSet terrains = terrains();
        LayerEditor editor = new LayerEditor(content, geometry(), filledBeyond, path -> terrains);
        change.accept(editor);
        content = editor.content();
    }

    void paint(String id, int x, int y, int width, int height) {
        CellRect area = new CellRect(x, y, width, height);
        edit(editor -> {
            editor.paint(area, ref(id));
            editor.retile(area);
        });
    }

    void retileAll() {
        edit(editor -> editor.retile(content.bounds()));
    }

    int cellAt(int x, int y) {
        return content.cells().get(x, y);
    }

    /** The column of a cell's tile, which is the shape that it draws. */
    int shapeAt(int x, int y) {
        assertThat(cellAt(x, y)).as("cell %d, %d", x, y).isNotZero();
        return cellAt(x, y) & 0xFF;
    }

    int rowAt(int x, int y) {
        return Cell.address(cellAt(x, y)) >> 8;
    }
}

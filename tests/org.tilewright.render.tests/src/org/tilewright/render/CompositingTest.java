package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Rgba;

/** How layers cover, fade and tint each other, both magnified and reduced. */
class CompositingTest extends Rendering {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final int[] COLORS = {RED, BLUE, 0xFFFFFFFF, 0x8000FF00};
    private static final TileSheet SHEET = new TileSheet(8, 4, 1, 0, 0, (tile, x, y) -> COLORS[tile]);

    private final Node root = Nodes.create("Root");
    private SheetRef sheet;

    @BeforeEach
    void addSheet() throws IOException {
        sheet = project.addTileset("art", SHEET);
    }

    private Node addLayer(int tile) {
        root.getChildren()
                .add(TestProject.layer(
                        "Layer",
                        sheet,
                        CellGrid.EMPTY.edit().set(0, 0, SHEET.cell(tile)).toGrid()));
        return root.getChildren().getLast();
    }

    private void assertCellIs(int expected, DrawOptions options) {
        for (int side : new int[] {4, 16}) {
            assertThat(Pictures.differences(
                            side,
                            side,
                            new View(0, 0, side, side, side).draw(renderer, root, options)::at,
                            (x, y) -> expected,
                            1))
                    .isEmpty();
        }
    }

    @Test
    void greaterDepthIsInFrontAndThenLaterInTheTree() {
        Node red = addLayer(0);
        addLayer(1);
        assertCellIs(BLUE, DrawOptions.PLAIN);

        red.setZ(0.1);
        assertCellIs(RED, DrawOptions.PLAIN);
    }

    @Test
    void hidingAParentHidesItsLayers() {
        addLayer(0);
        root.setVisible(false);

        assertCellIs(0, DrawOptions.PLAIN);
    }

    @Test
    void translucentArtBlendsOverWhatIsBehind() {
        addLayer(0);
        addLayer(3);

        assertCellIs(0xFF7F8000, DrawOptions.PLAIN);
    }

    @Test
    void opacitiesAndTintsMultiplyDownTheTree() {
        Node white = addLayer(2);
        white.setOpacity(0.5);
        white.setTint(Rgba.parse("#ff80ff"));
        root.setOpacity(0.5);
        root.setTint(Rgba.parse("#ffff00"));

        assertCellIs(0x40402000, DrawOptions.PLAIN);
    }

    @Test
    void aPreviewShowsInPlaceOfItsLayerAndLeavesNoTrace() {
        Tilemap layer = tilemap(addLayer(0));
        LayerContent preview = new LayerContent(
                List.of(sheet), layer.getCells().edit().set(0, 0, SHEET.cell(1)).toGrid(), layer.getBounds());

        assertCellIs(BLUE, new DrawOptions(component -> 1, Map.of(layer, preview), 0, Box.NONE));
        assertCellIs(RED, DrawOptions.PLAIN);
    }

    @Test
    void aCellThatNamesNoTileDrawsNothing() {
        addLayer(0);
        tilemap(addLayer(1))
                .setCells(CellGrid.EMPTY.edit().set(0, 0, Cell.of(9, 0)).toGrid());
        tilemap(addLayer(1))
                .setCells(CellGrid.EMPTY.edit().set(0, 0, Cell.of(1, 200)).toGrid());

        assertCellIs(RED, DrawOptions.PLAIN);
    }

    /** The art is two cells tall, so the cell below the view reaches into it. */
    @ParameterizedTest
    @CsvSource({"RIGHT_DOWN, 1", "RIGHT_UP, 0"})
    void overhangingArtCoversInTheGridsRenderOrder(RenderOrder order, int winner) {
        Tilemap layer = tilemap(addLayer(0));
        layer.setCells(layer.getCells().edit().set(0, 1, SHEET.cell(1)).toGrid());
        layer.setGrid(ModelFactory.eINSTANCE.createGrid());
        layer.getGrid().setCellWidth(8);
        layer.getGrid().setCellHeight(4);
        layer.getGrid().setRenderOrder(order);

        assertThat(draw(root, new View(0, 0, 16, 16, 8)).argb()).containsOnly(COLORS[winner]);
        assertThat(draw(root, new View(0, 0, 4, 4, 2)).argb()).containsOnly(COLORS[winner]);
    }
}

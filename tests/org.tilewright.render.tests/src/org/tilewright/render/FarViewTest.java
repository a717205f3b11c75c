package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.swing.text.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.values.AssetPath;

/** The cached pictures of a reduced layer never go stale. */
class FarViewTest extends Rendering {
    private static final TileSheet SHEET = TileSheet.asymmetric(16, 3, 3);

    private void assertSameAsFresh(Node layer, View view) {
        Pixels cached = draw(layer, view);
        try (SceneRenderer fresh = new SceneRenderer(assets)) {
            Pixels expected = view.draw(fresh, layer, DrawOptions.PLAIN);
            assertThat(Arrays.stream(expected.argb()).anyMatch(pixel -> pixel != 0))
                    .as("something is in view")
                    .isTrue();
            assertThat(Pictures.differences(view.width(), view.height(), cached::at, expected::at, 0))
                    .as("%s", view)
                    .isEmpty();
        }
    }

    private static View centred(double cellPixels) {
        return new View(-50 / cellPixels, -40 / cellPixels, cellPixels, 100, 80);
    }

    /** Cells of 16 pixels fit the art. In smaller ones it overhangs. */
    @ParameterizedTest
    @CsvSource({"SQUARE, 16", "SQUARE, 6", "ISOMETRIC, 16", "STAGGERED_ROWS, 12", "HEX_FLAT, 14"})
    void afterEditsAndUndoingItShowsWhatAFreshRendererDoes(GridShape shape, int cellSide) throws IOException {
        Random random = new Random(cellSide);
        Node node = TestProject.layer(
                "Map",
                project.addTileset("art", SHEET),
                Grids.of(new CellRect(-50, -50, 100, 100), (x, y) -> SHEET.cell(random.nextInt(9))));
        Tilemap layer = tilemap(node);
        layer.setGrid(ModelFactory.eINSTANCE.createGrid());
        layer.getGrid().setShape(shape);
        layer.getGrid().setCellWidth(cellSide);
        layer.getGrid().setCellHeight(cellSide);
        layer.getGrid().setSideLength(6);
        // Mesa rounds filtered colours differently in the first call of a context.
        draw(node, centred(1));
        List<CellGrid> versions = new ArrayList<>(List.of(layer.getCells()));

        for (int step = 0; step < 16; step++) {
            // Edits end on chunk borders half of the time, so that only their overhang reaches the next chunk.
            CellRect area = random.nextBoolean()
                    ? new CellRect(-3 * random.nextInt(2), -3 * random.nextInt(2), 3, 3)
                    : new CellRect(
                            random.nextInt(-40, 10), random.nextInt(-40, 10), random.nextInt(40), random.nextInt(40));
            int cell = random.nextInt(4) == 0
                    ? Cell.EMPTY
                    : Cell.oriented(SHEET.cell(random.nextInt(9)), new Orientation(random.nextInt(4), false));
            versions.add(
                    step % 5 == 4
                            ? versions.get(random.nextInt(step))
                            : layer.getCells().edit().fill(area, cell).toGrid());
            layer.setCells(versions.getLast());

            assertSameAsFresh(node, centred(List.of(0.3, 1.7, 3.1, 3.1, 41.37).get(random.nextInt(5))));
        }
    }

    @Test
    void aChangedImageShowsOnceItIsForgotten() throws IOException {
        Node layer = TestProject.layer(
                "Map",
                project.addTileset("art", SHEET),
                Grids.of(new CellRect(-9, -9, 18, 18), (x, y) -> SHEET.cell(2)));
        assertThat(draw(layer, centred(2)).at(50, 40)).isNotEqualTo(TileSheet.color(2));

        TileSheet.clashing(16, 3, 3).write(folder.resolve("textures/art.png"));
        assets.forget(new AssetPath("textures/art.png"));

        assertThat(draw(layer, centred(2)).at(50, 40)).isEqualTo(TileSheet.color(2));
    }

    @Test
    void detailFinerThanAPixelIsAveragedAndDoesNotShimmer() throws IOException {
        TileSheet blackAndWhite = new TileSheet(16, 2, 1, 0, 0, (tile, x, y) -> tile == 0 ? 0xFF000000 : 0xFFFFFFFF);
        Node layer = TestProject.layer(
                "Chequer",
                project.addTileset("art", blackAndWhite),
                Grids.of(new CellRect(-300, -300, 600, 600), (x, y) -> blackAndWhite.cell(x + y & 1)));

        for (double cellPixels : new double[] {0.21, 0.33, 0.47}) {
            assertThat(Pictures.differences(100, 80, draw(layer, centred(cellPixels))::at, (x, y) -> 0xFF808080, 1))
                    .isEmpty();
        }
    }

    @Test
    void aHurriedRendererShowsTheLastLevelAndThenCatchesUpWithEditsMadeMeanwhile() throws Exception {
        CellRect all = new CellRect(-2000, -2000, 4000, 4000);
        Node node = TestProject.layer(
                "Map",
                project.addTileset("art", SHEET),
                CellGrid.EMPTY.edit().fill(all, SHEET.cell(2)).toGrid());
        View far = centred(0.02);
        try (SceneRenderer hurried = SceneRenderer.hurried(assets)) {
            Pixels near = centred(0.2).draw(hurried, node, DrawOptions.PLAIN);
            assertThat(hurried.isUnfinished()).isFalse();
            assertThat(far.draw(hurried, node, DrawOptions.PLAIN).at(50, 40)).isEqualTo(near.at(50, 40));
            assertThat(hurried.isUnfinished()).isTrue();

            tilemap(node)
                    .setCells(tilemap(node)
                            .getCells()
                            .edit()
                            .fill(new CellRect(-300, -300, 900, 500), SHEET.cell(5))
                            .toGrid());
            Pixels last;
            do {
                Thread.sleep(5);
                last = far.draw(hurried, node, DrawOptions.PLAIN);
            } while (hurried.isUnfinished());
            assertThat(Pictures.differences(100, 80, last::at, draw(node, far)::at, 0))
                    .isEmpty();
        }
    }

    @Test
    void islandsAMillionCellsApartAreBothInOneView() throws IOException {
        Node node = TestProject.layer(
                "Map",
                project.addTileset("art", SHEET),
                CellGrid.EMPTY
                        .edit()
                        .fill(new CellRect(-490_000, -390_000, 10_000, 10_000), SHEET.cell(2))
                        .fill(new CellRect(480_000, 380_000, 10_000, 10_000), SHEET.cell(5))
                        .toGrid());
        Pixels picture = draw(node, centred(1e-4));
        assertThat(List.of(picture.at(1, 1), picture.at(98, 78)))
                .doesNotContain(0)
                .doesNotHaveDuplicates();
        assertThat(picture.at(50, 40)).isZero();
    }
}

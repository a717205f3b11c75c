package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import javax.swing.text.View;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Node;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;

/** No line shows between tiles, and none takes colour from its neighbours on the sheet, wherever the camera is. */
class SeamTest extends Rendering {
    private static final int WIDTH = 97;
    private static final int HEIGHT = 71;
    private static final int VIEWS = 100;
    /** The tile in the middle of the sheet, which has others all round it. */
    private static final int MIDDLE = 4;

    static Stream<Named<TileSheet>> sheets() {
        return Stream.of(
                named("packed", TileSheet.clashing(16, 3, 3)),
                named("margin and spacing", TileSheet.clashing(16, 3, 3).spaced(1, 2)),
                named("packed, 13 pixels", TileSheet.clashing(13, 3, 3)),
                named("spaced, 24 pixels", TileSheet.clashing(24, 3, 3).spaced(3, 1)));
    }

    /** Zooms from 1/64 to 12. Each view holds a corner where chunks and pages of every size meet. */
    private static List<View> views(TileSheet sheet) {
        Random random = new Random(sheet.width());
        List<View> views = new ArrayList<>();
        for (int i = 0; i < VIEWS; i++) {
            double cellPixels = sheet.tileSize() * Math.pow(12 * 64, (i + random.nextDouble()) / VIEWS) / 64;
            int far = i % 2 == 0 ? 0 : 1000;
            // A quarter of the time a border lies exactly on pixel centres, where rounding decides.
            double x = i % 8 < 2 ? 40.5 : random.nextDouble(WIDTH);
            double y = i % 8 < 2 ? 30.5 : random.nextDouble(HEIGHT);
            views.add(new View(
                    1024 * random.nextInt(-far, far + 1) - x / cellPixels,
                    1024 * random.nextInt(-far, far + 1) - y / cellPixels,
                    cellPixels,
                    WIDTH,
                    HEIGHT));
        }
        Collections.shuffle(views, random);
        return views;
    }

    /** The cells in a view, and some around it. */
    private static CellRect cellsUnder(View view) {
        return CellRect.spanning(
                        CellPoint.floor(view.column(-8), view.row(-8)),
                        CellPoint.floor(view.column(WIDTH + 8), view.row(HEIGHT + 8)))
                .grown(2);
    }

    /** At half opacity an overlap shows as plainly as a gap. */
    @ParameterizedTest
    @MethodSource("sheets")
    void aFieldOfOneTileIsOneColourAtEveryZoom(TileSheet sheet) throws IOException {
        Node layer = TestProject.layer("Field", project.addTileset("art", sheet), CellGrid.EMPTY);
        for (View view : views(sheet)) {
            tilemap(layer)
                    .setCells(Grids.of(
                            cellsUnder(view),
                            (x, y) -> Cell.oriented(sheet.cell(MIDDLE), new Orientation(x & 3, (y & 1) == 1))));
            for (int alpha : new int[] {255, 128}) {
                layer.setOpacity(alpha / 255.0);
                int expected = Pixels.scale(TileSheet.color(MIDDLE), alpha);

                assertThat(Pictures.differences(
                                WIDTH, HEIGHT, draw(layer, view)::at, (x, y) -> expected, alpha == 255 ? 0 : 1))
                        .as("%s at alpha %d", view, alpha)
                        .isEmpty();
            }
        }
    }

    /** Magnified, a pixel is exactly a tile at its centre. Reduced, it may be a mix of those within two pixels. */
    @ParameterizedTest
    @MethodSource("sheets")
    void eachPixelShowsOnlyTheTilesThatAreUnderIt(TileSheet sheet) throws IOException {
        Node layer = TestProject.layer("Patches", project.addTileset("art", sheet), CellGrid.EMPTY);
        for (View view : views(sheet)) {
            int patch = (int) Math.ceil(12 / view.cellPixels());
            IntBinaryOperator tileAt =
                    (x, y) -> Math.floorMod(Math.floorDiv(x, patch) * 2 + Math.floorDiv(y, patch) * 5, 9);
            tilemap(layer).setCells(Grids.of(cellsUnder(view), (x, y) -> sheet.cell(tileAt.applyAsInt(x, y))));
            boolean reduced = view.cellPixels() < sheet.tileSize();
            Pixels frame = draw(layer, view);

            IntBinaryOperator nearestAllowed = (x, y) -> {
                int[] colors = colorsAround(view, x + 0.5, y + 0.5, reduced ? 2 : 0.01, tileAt);
                int pixel = frame.at(x, y);
                return reduced
                        ? clamp(pixel, colors)
                        : Arrays.stream(colors)
                                .filter(color -> color == pixel)
                                .findAny()
                                .orElse(colors[0]);
            };
            assertThat(Pictures.differences(WIDTH, HEIGHT, frame::at, nearestAllowed, reduced ? 1 : 0))
                    .as("%s", view)
                    .isEmpty();
        }
    }

    private static int[] colorsAround(View view, double x, double y, double reach, IntBinaryOperator tileAt) {
        int[] colors = new int[4];
        Arrays.setAll(colors, corner -> {
            CellPoint cell = CellPoint.floor(
                    view.column(corner % 2 == 0 ? x - reach : x + reach), view.row(corner < 2 ? y - reach : y + reach));
            return TileSheet.color(tileAt.applyAsInt(cell.x(), cell.y()));
        });
        return colors;
    }

    /** Brings each channel into the range that some colours span. */
    private static int clamp(int pixel, int[] colors) {
        int clamped = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int least = 255;
            int most = 0;
            for (int color : colors) {
                least = Math.min(least, color >> shift & 0xFF);
                most = Math.max(most, color >> shift & 0xFF);
            }
            clamped |= Math.clamp(pixel >> shift & 0xFF, least, most) << shift;
        }
        return clamped;
    }

    @Seeded(3)
    void aTurnedAndStretchedLayerHasNoSeams(Random random) throws IOException {
        TileSheet sheet = TileSheet.clashing(16, 3, 3);
        CellGrid cells = CellGrid.EMPTY
                .edit()
                .fill(new CellRect(-512, -512, 1024, 1024), sheet.cell(MIDDLE))
                .toGrid();
        Node layer = TestProject.layer("Field", project.addTileset("art", sheet), cells);
        for (int i = 0; i < 20; i++) {
            layer.setRotation(random.nextDouble(360));
            layer.setScaleX(random.nextDouble(0.7, 2) * (random.nextBoolean() ? 1 : -1));
            double cellPixels = Math.pow(2, random.nextDouble(-1, 7));
            View view = new View(-50 / cellPixels, -30 / cellPixels, cellPixels, WIDTH, HEIGHT);

            assertThat(Pictures.differences(WIDTH, HEIGHT, draw(layer, view)::at, (x, y) -> TileSheet.color(MIDDLE), 0))
                    .as("%s", view)
                    .isEmpty();
        }
    }

    @Test
    void tilesThatTheViewCutsLookAsTheyDoWhole() throws IOException {
        TileSheet sheet = TileSheet.asymmetric(16, 3, 3);
        Random random = new Random(7);
        Node layer = TestProject.layer(
                "Map",
                project.addTileset("art", sheet),
                Grids.of(
                        new CellRect(0, 0, 6, 6),
                        (x, y) -> Cell.oriented(
                                sheet.cell(random.nextInt(9)),
                                new Orientation(random.nextInt(4), random.nextBoolean()))));
        Pixels whole = draw(layer, new View(0, 0, 48, 288, 288));
        for (int i = 0; i < 30; i++) {
            int left = random.nextInt(-20, 200);
            int top = random.nextInt(-20, 200);
            Pixels part =
                    draw(layer, new View(left / 48.0, top / 48.0, 48, random.nextInt(1, 130), random.nextInt(1, 130)));
            assertThat(Pictures.differences(
                            part.width(), part.height(), part::at, (x, y) -> whole.at(left + x, top + y), 0))
                    .isEmpty();
        }
    }
}

package org.tilewright.tiles.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;
import org.tilewright.tiles.Raster;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Rules from the borders of tiles, and the templates that such tiles are drawn over. */
class RuleDetectorTest {
    private static GridGeometry squares(int side) {
        return new SquareGeometry(side, side, RenderOrder.RIGHT_DOWN);
    }

    private static List<Integer> shuffled(List<Integer> shapes, Random random) {
        List<Integer> order = new ArrayList<>(shapes);
        Collections.shuffle(order, random);
        return order;
    }

    /** Speckled grass, on nothing or on speckled earth. */
    private static Raster grass(int mask, int side, boolean onEarth, Random random) {
        Stencil stencil = Stencil.standard(mask, side, side);
        int[] noise = random.ints(side * side, 0, 24).toArray();
        return new Drawing(
                side,
                side,
                (x, y) -> stencil.at(x, y) > 0
                        ? 0xFF308030 + noise[y * side + x] * 0x010201
                        : onEarth ? 0xFF806040 + noise[y * side + x] * 0x010101 : 0);
    }

    @Seeded(8)
    void aBlobInAnyOrderIsReadRight(Random random) {
        int side = 8 * random.nextInt(1, 7);
        boolean onEarth = random.nextBoolean();
        List<Integer> order = shuffled(Neighbourhoods.BLOB.shapes(), random);
        List<Raster> tiles = new ArrayList<>(
                order.stream().map(mask -> grass(mask, side, onEarth, random)).toList());
        tiles.add(new Drawing(side, side, (x, y) -> 0));
        RuleDetector.Proposal proposal = RuleDetector.bySides(tiles, squares(side));

        assertThat(proposal.mode()).isEqualTo(TerrainMode.BLOB);
        assertThat(proposal.masks().values()).containsExactlyElementsOf(order);
    }

    @Seeded(4)
    void tilesWhoseCornersSayNothingAreEdges(Random random) {
        int corners = random.nextBoolean() ? Masks.CORNERS : 0;
        List<Integer> order = shuffled(Neighbourhoods.EDGES.shapes(), random);
        RuleDetector.Proposal proposal = RuleDetector.bySides(
                order.stream()
                        .map(mask -> grass(mask | corners, 16, true, random))
                        .toList(),
                squares(16));

        assertThat(proposal.mode()).isEqualTo(TerrainMode.EDGES);
        assertThat(proposal.masks().values()).containsExactlyElementsOf(order);
    }

    @ParameterizedTest
    @EnumSource(names = {"HEX_POINTY", "HEX_FLAT"})
    void hexagonsAreReadByTheirSixSides(GridShape shape) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(shape);
        grid.setCellWidth(32);
        grid.setCellHeight(32);
        grid.setSideLength(16);
        GridGeometry hex = GridGeometry.of(grid);
        List<Integer> shapes = new Neighbourhoods(TerrainMode.HEX, hex.lattice()).shapes();
        List<Drawing> tiles = shapes.stream()
                .map(mask -> new Drawing(32, 32, (x, y) -> {
                    CellPoint beyond = hex.cellAt(16 + (x - 15.5) * 1.4, 16 + (y - 15.5) * 1.4);
                    Vector2dc centre = hex.centre(beyond.x(), beyond.y());
                    int bit = Masks.bitAt((int) Math.signum(centre.x() - 16), (int) Math.signum(centre.y() - 16));
                    return !hex.cellAt(x + 0.5, y + 0.5).equals(CellPoint.ORIGIN)
                            ? 0
                            : (mask & bit) == bit ? 0xFF308030 : 0xFF2050C0;
                }))
                .toList();

        assertThat(RuleDetector.bySides(tiles, hex).masks().values()).containsExactlyElementsOf(shapes);
    }

    private static List<Drawing> tilesOf(Template template, int cell) {
        int[] sheet = template.draw(cell);
        int height = template.tileHeight(cell);
        return IntStream.range(0, template.shapes().size())
                .mapToObj(index -> new Drawing(
                        cell,
                        height,
                        (x, y) -> sheet[
                                ((index / template.columns() * height + y) * template.columns()
                                                        + index % template.columns())
                                                * cell
                                        + x]))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"EDGES", "BLOB", "MASK"})
    void aTemplatesTilesAreInThePresetsOrder(Template template) {
        assertThat(RuleDetector.bySides(tilesOf(template, 24), squares(24))
                        .masks()
                        .values())
                .containsExactlyElementsOf(template.shapes());
    }

    @Test
    void aDualGridIsReadByItsCornersEitherWayRound() {
        List<Drawing> tiles = tilesOf(Template.DUAL, 16);

        assertThat(RuleDetector.byCorners(tiles, squares(16), false).masks().values())
                .containsExactlyElementsOf(Template.DUAL.shapes());
        assertThat(RuleDetector.byCorners(tiles, squares(16), true).masks())
                .hasSize(14)
                .containsEntry(0, Masks.CORNERS ^ Masks.NE);
    }

    @Test
    void wallTemplatesRiseAboveTheirCells() {
        assertThat(Stream.of(Template.WALL, Template.THICK_WALL, Template.TALL_WALL)
                        .map(each -> each.tileHeight(64)))
                .containsExactly(64, 88, 184);
        Drawing lone = tilesOf(Template.TALL_WALL, 64).getFirst();

        assertThat(List.of(lone.at(32, 32), lone.at(32, 170), lone.at(0, 100)))
                .doesNotHaveDuplicates()
                .endsWith(0);
    }
}

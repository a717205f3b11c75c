package org.tilewright.model.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Stagger;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** What every grid shape promises. */
class GridGeometryTest {
    private static final CellRect AROUND_ORIGIN = new CellRect(-4, -3, 8, 7);

    static Stream<Named<GridGeometry>> shapes() {
        List<Named<GridGeometry>> shapes = new ArrayList<>();
        for (GridShape shape : GridShape.VALUES) {
            shapes.add(shape(shape, Stagger.ODD, 32, 20, 10));
            shapes.add(shape(shape, Stagger.EVEN, 32, 20, 10));
            shapes.add(shape(shape, Stagger.ODD, 15, 13, 6));
        }
        return shapes.stream();
    }

    private static Named<GridGeometry> shape(GridShape shape, Stagger stagger, int width, int height, int side) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(shape);
        grid.setStagger(stagger);
        grid.setCellWidth(width);
        grid.setCellHeight(height);
        grid.setSideLength(side);
        grid.setColumnStepX(width);
        grid.setColumnStepY(stagger == Stagger.ODD ? 3 : -3);
        grid.setRowStepX(-5);
        grid.setRowStepY(height);
        return named(shape + " " + stagger + " " + width + "x" + height, GridGeometry.of(grid));
    }

    private static List<CellPoint> cellsOf(CellRect area) {
        return IntStream.range(0, (int) area.area())
                .mapToObj(i -> new CellPoint(area.x() + i % area.width(), area.y() + i / area.width()))
                .toList();
    }

    private static List<CellPoint> nearAndFar() {
        return Stream.of(AROUND_ORIGIN, AROUND_ORIGIN.moved(1_000_001, -1_000_000))
                .flatMap(area -> cellsOf(area).stream())
                .toList();
    }

    private static Box boxOf(GridGeometry grid, CellPoint cell) {
        return new Box(0, 0, grid.cellWidth(), grid.cellHeight())
                .moved(grid.left(cell.x(), cell.y()), grid.top(cell.x(), cell.y()));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aCellIsPickedAtItsCentreAndEverywhereInsideItsOutline(GridGeometry grid) {
        Random random = new Random(1);
        for (CellPoint cell : nearAndFar()) {
            Vector2dc centre = grid.centre(cell.x(), cell.y());
            assertThat(grid.cellAt(centre.x(), centre.y())).isEqualTo(cell);
            List<Vector2dc> outline = grid.outline(cell.x(), cell.y());
            for (int i = 0; i < outline.size(); i++) {
                Vector2d onEdge =
                        outline.get(i).lerp(outline.get((i + 1) % outline.size()), random.nextDouble(), new Vector2d());
                Vector2d inside = centre.lerp(onEdge, 0.999, new Vector2d());
                Vector2d outside = centre.lerp(onEdge, 1.001, new Vector2d());
                assertThat(grid.cellAt(inside.x, inside.y)).isEqualTo(cell);
                assertThat(grid.cellAt(outside.x, outside.y)).isNotEqualTo(cell);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void latticeCoordinatesRoundTripAndMoveEveryCellAlike(GridGeometry grid) {
        CellPoint way = new CellPoint(3, -2);
        Set<Vector2d> shifts = new HashSet<>();
        for (CellPoint cell : nearAndFar()) {
            assertThat(grid.fromLattice(grid.toLattice(cell))).isEqualTo(cell);
            assertThat(grid.toLattice(grid.fromLattice(cell))).isEqualTo(cell);
            CellPoint moved = grid.fromLattice(grid.toLattice(cell).plus(way));
            shifts.add(grid.centre(moved.x(), moved.y()).sub(grid.centre(cell.x(), cell.y()), new Vector2d()));
        }
        assertThat(shifts).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theNeighboursAreTheCellsThatShareAnEdge(GridGeometry grid) {
        for (CellPoint cell : cellsOf(AROUND_ORIGIN)) {
            List<Vector2dc> corners = grid.outline(cell.x(), cell.y());
            List<CellPoint> sharing = cellsOf(CellRect.spanning(cell, cell).grown(2)).stream()
                    .filter(other -> grid.outline(other.x(), other.y()).stream()
                                    .filter(corner -> corners.stream().anyMatch(own -> own.distance(corner) < 1e-9))
                                    .count()
                            == 2)
                    .toList();

            assertThat(grid.neighbours(cell))
                    .hasSize(grid.lattice().turnsInCircle())
                    .containsExactlyInAnyOrderElementsOf(sharing);
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void noCellThatOverlapsAnAreaIsMissed(GridGeometry grid) {
        Random random = new Random(2);
        List<CellPoint> candidates = cellsOf(new CellRect(-30, -30, 60, 60));
        for (int i = 0; i < 30; i++) {
            Box area = new Box(0, 0, random.nextDouble(90), random.nextDouble(90))
                    .moved(random.nextDouble(-70, 20), random.nextDouble(-70, 20));
            CellRect found = grid.cellsTouching(area);

            assertThat(candidates)
                    .filteredOn(cell -> !boxOf(grid, cell).intersection(area).isEmpty())
                    .isNotEmpty()
                    .allMatch(cell -> found.contains(cell.x(), cell.y()));
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theBoxAroundCellsIsTheUnionOfTheirBoxes(GridGeometry grid) {
        for (CellRect area : List.of(AROUND_ORIGIN, new CellRect(1, 1, 1, 1), new CellRect(-1, 0, 2, 5))) {
            assertThat(grid.boxAround(area))
                    .isEqualTo(cellsOf(area).stream()
                            .map(cell -> boxOf(grid, cell))
                            .reduce(Box.NONE, Box::union));
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void eachCellIsDrawnOnceAndAfterTheNeighboursAboveIt(GridGeometry grid) {
        List<CellPoint> order = new ArrayList<>();
        grid.inDrawOrder(AROUND_ORIGIN, (x, y) -> order.add(new CellPoint(x, y)));

        assertThat(order).containsExactlyInAnyOrderElementsOf(cellsOf(AROUND_ORIGIN));
        for (CellPoint cell : order) {
            assertThat(grid.neighbours(cell))
                    .filteredOn(other -> grid.top(other.x(), other.y()) < grid.top(cell.x(), cell.y()))
                    .allMatch(above -> order.indexOf(above) < order.indexOf(cell));
        }
    }

    @ParameterizedTest
    @CsvSource({"RIGHT_DOWN, abcd", "LEFT_DOWN, badc", "RIGHT_UP, cdab", "LEFT_UP, dcba"})
    void squaresAreDrawnInTheirRenderOrder(RenderOrder order, String expected) {
        StringBuilder seen = new StringBuilder();
        new SquareGeometry(8, 8, order)
                .inDrawOrder(new CellRect(0, 0, 2, 2), (x, y) -> seen.append("abcd".charAt(2 * y + x)));

        assertThat(seen).hasToString(expected);
    }
}

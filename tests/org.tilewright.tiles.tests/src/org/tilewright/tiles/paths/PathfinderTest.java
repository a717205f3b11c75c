package org.tilewright.tiles.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;

/** Routes are checked against costs that are relaxed until nothing changes. */
class PathfinderTest {
    private static final CellRect BOUNDS = new CellRect(-37, -5, 75, 44);

    private record Field(Map<CellPoint, Double> costs, boolean isEven) implements Ground {
        @Override
        public double cost(int x, int y) {
            return BOUNDS.contains(x, y) ? costs.getOrDefault(new CellPoint(x, y), 1.0) : Double.POSITIVE_INFINITY;
        }

        @Override
        public double leastCost() {
            return isEven ? 1 : 0.5;
        }
    }

    @Seeded(12)
    void aRouteOnEvenGroundIsACheapestOne(Random random) {
        check(random, GridShape.SQUARE, true, true);
    }

    @Seeded(4)
    void soIsOneWithCostsOnEveryGrid(Random random) {
        for (GridShape shape :
                List.of(GridShape.SQUARE, GridShape.STAGGERED_ROWS, GridShape.HEX_POINTY, GridShape.HEX_FLAT)) {
            check(random, shape, false, random.nextBoolean());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRouteAcrossAVastPlainLooksAtLittleOfIt(boolean even) {
        int[] asked = {0};
        Ground open = new Ground() {
            @Override
            public double cost(int x, int y) {
                asked[0]++;
                return 1;
            }

            @Override
            public double leastCost() {
                return 1;
            }

            @Override
            public boolean isEven() {
                return even;
            }
        };
        Route route = Pathfinder.find(
                geometry(GridShape.SQUARE),
                CellRect.ALL,
                open,
                new CellPoint(0, 0),
                new CellPoint(even ? 9 : 900, even ? 4 : 400),
                true);

        assertThat(route.cells()).hasSize(even ? 10 : 901);
        assertThat(asked[0]).isLessThan((even ? 20 : 100) * Chunk.AREA);
    }

    private static GridGeometry geometry(GridShape shape) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(shape);
        return GridGeometry.of(grid);
    }

    private static CellPoint anywhere(Random random) {
        return new CellPoint(random.nextInt(BOUNDS.x(), BOUNDS.right()), random.nextInt(BOUNDS.y(), BOUNDS.bottom()));
    }

    private static void check(Random random, GridShape shape, boolean even, boolean diagonal) {
        Field field = new Field(new HashMap<>(), even);
        for (int i = random.nextInt(1500); i > 0; i--) {
            field.costs.put(
                    anywhere(random),
                    even || random.nextBoolean()
                            ? Double.POSITIVE_INFINITY
                            : random.nextInt(20) == 0 ? random.nextDouble(0.5, 1e4) : random.nextInt(1, 9) / 2.0);
        }
        GridGeometry grid = geometry(shape);
        CellPoint from = anywhere(random);
        Map<CellPoint, Double> least = new HashMap<>(Map.of(from, 0.0));
        for (Deque<CellPoint> open = new ArrayDeque<>(List.of(from)); !open.isEmpty(); ) {
            CellPoint at = open.remove();
            steps(grid, field, at, diagonal).forEach((next, cost) -> {
                if (least.get(at) + cost < least.getOrDefault(next, Double.POSITIVE_INFINITY) - 1e-9) {
                    least.put(next, least.get(at) + cost);
                    open.add(next);
                }
            });
        }
        for (int i = 0; i < 15; i++) {
            CellPoint to = anywhere(random);
            Route route = Pathfinder.find(grid, BOUNDS, field, from, to, diagonal);
            List<CellPoint> cells = route.cells();
            double cost = IntStream.range(1, cells.size())
                    .mapToDouble(step ->
                            steps(grid, field, cells.get(step - 1), diagonal).getOrDefault(cells.get(step), Double.NaN))
                    .sum();
            ToDoubleFunction<CellPoint> away = cell -> {
                CellPoint way = grid.toLattice(to).minus(grid.toLattice(cell));
                return grid.lattice().length(way.x(), way.y());
            };
            assertThat(cells.getFirst()).isEqualTo(from);
            assertThat(route.reached()).isEqualTo(least.containsKey(to));
            assertThat(cost).isCloseTo(least.get(cells.getLast()), within(1e-5));
            assertThat(away.applyAsDouble(cells.getLast()))
                    .isEqualTo(least.keySet().stream().mapToDouble(away).min().orElseThrow());
        }
    }

    /** What each legal step from a cell costs. */
    private static Map<CellPoint, Double> steps(GridGeometry grid, Field field, CellPoint from, boolean diagonal) {
        ToDoubleFunction<CellPoint> cost = cell -> field.cost(cell.x(), cell.y());
        Map<CellPoint, Double> steps = new HashMap<>();
        List<CellPoint> sides = grid.neighbours(from);
        for (int i = 0; i < sides.size(); i++) {
            CellPoint next = sides.get((i + 1) % sides.size());
            steps.put(next, cost.applyAsDouble(next));
            if (diagonal
                    && sides.size() == 4
                    && Double.isFinite(cost.applyAsDouble(sides.get(i)) + cost.applyAsDouble(next))) {
                CellPoint corner = grid.fromLattice(
                        grid.toLattice(sides.get(i)).plus(grid.toLattice(next)).minus(grid.toLattice(from)));
                steps.put(corner, Math.sqrt(2) * cost.applyAsDouble(corner));
            }
        }
        steps.values().removeIf(each -> each.isInfinite());
        return steps;
    }
}

package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.Stagger;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.tiles.collision.Chain;
import org.tilewright.tiles.collision.Colliders;
import org.tilewright.tiles.collision.LayerPhysics;
import org.tilewright.tiles.collision.Outline;
import org.tilewright.tiles.collision.Polygons;

/** What holds for the colliders of any cells in any orientations, on any grid. The cells lie across four chunks. */
class ColliderLawsTest extends Colliding {
    private static final CellRect AREA = new CellRect(-5, 27, 10, 10);

    /** Wider than the rounding of points, and far narrower than a pixel. */
    private static final double HAIR = 0.0005;

    private int[] prepare(Random random) {
        Grid grid = tileset.getGrid();
        grid.setShape(
                random.nextInt(3) == 0
                        ? GridShape.SQUARE
                        : GridShape.VALUES.get(random.nextInt(GridShape.VALUES.size())));
        grid.setStagger(random.nextBoolean() ? Stagger.ODD : Stagger.EVEN);
        grid.setSideLength(random.nextInt(3, 12));
        grid.setRowStepX(random.nextDouble(-5, 5));
        int[] tiles = {
            Cell.EMPTY,
            Cell.EMPTY,
            tile(CollisionShape.FULL),
            tile(2, CollisionShape.FULL, tile -> tile.setOwnSurface(true)),
            tile(CollisionShape.TOP),
            tile(CollisionShape.LEFT),
            drawn("0,16 16,0 16,16"),
            drawn("0,0 5,0 5,11 16,9 16,16 0,16", "3,3 3,6 12,6 12,3"),
            tile(1, CollisionShape.RECTANGLE, tile -> {
                tile.setRectX(random.nextDouble(0.5));
                tile.setRectHeight(random.nextDouble(0.2, 1));
            }),
            random.nextBoolean() ? drawn("-6,2 25,7 3,21") : Cell.EMPTY
        };
        layer.setCells(Grids.of(AREA, (x, y) -> any(tiles, random)));
        return tiles;
    }

    private int any(int[] tiles, Random random) {
        int circle = GridGeometry.of(tileset.getGrid()).lattice().turnsInCircle();
        return Cell.oriented(
                tiles[random.nextInt(tiles.length)], new Orientation(random.nextInt(circle), random.nextBoolean()));
    }

    /** Whether any tile's own shape holds a point, which is taken back through the cell's turn and mirror. */
    private Predicate<Vector2dc> union() {
        GridGeometry geometry = GridGeometry.of(tileset.getGrid());
        List<Predicate<Vector2dc>> shapes = new ArrayList<>();
        Grids.toMap(layer.getCells()).forEach((at, cell) -> {
            Tile tile = assets.sheet(SheetRef.slotsOf(layer).get(Cell.slot(cell) - 1))
                    .orElseThrow()
                    .getTiles()
                    .get(Cell.address(cell));
            List<Path2D> drawn = tile.getOutlines().stream()
                    .map(points -> pathOf(points.list()))
                    .toList();
            Path2D outline = pathOf(geometry.outline(at.x(), at.y()));
            Vector2dc centre = geometry.centre(at.x(), at.y());
            Matrix2d back = new Matrix2d()
                    .rotation(-2
                            * Math.PI
                            * Cell.orientation(cell).turns()
                            / geometry.lattice().turnsInCircle());
            shapes.add(point -> {
                Vector2d own = point.sub(centre, new Vector2d())
                        .mul(back)
                        .mul(Cell.orientation(cell).mirrored() ? -1 : 1, 1)
                        .add(8, 8);
                return switch (tile.getCollision()) {
                    case OUTLINES -> drawn.stream().anyMatch(path -> path.contains(own.x, own.y));
                    case RECTANGLE -> new Box(16 * tile.getRectX(), 0, 16, 16 * tile.getRectHeight()).contains(own);
                    default ->
                        (tile.getCollision() != CollisionShape.TOP || own.y < 8)
                                && (tile.getCollision() != CollisionShape.LEFT || own.x < 8)
                                && outline.contains(point.x(), point.y());
                };
            });
        });
        return point -> shapes.stream().anyMatch(shape -> shape.test(point));
    }

    @Seeded(24)
    void collidersCoverExactlyTheUnionOfTheTilesShapesWithNoSeam(Random random) {
        prepare(random);
        Predicate<Vector2dc> inside = union();
        List<Outline> outlines = outlines();
        List<Path2D> paths =
                outlines.stream().map(outline -> pathOf(outline.points())).toList();
        Box box = GridGeometry.of(tileset.getGrid()).boxAround(AREA).grown(12);
        for (int i = 0; i < 1500; i++) {
            Vector2d point =
                    new Vector2d(random.nextDouble(box.minX(), box.maxX()), random.nextDouble(box.minY(), box.maxY()));
            double winding = IntStream.range(0, paths.size())
                    .filter(index -> paths.get(index).contains(point.x, point.y))
                    .mapToDouble(index ->
                            Math.signum(Polygons.signedArea(outlines.get(index).points())))
                    .sum();
            assertThat(winding).as("at %s", point).isEqualTo(inside.test(point) ? 1 : 0);
        }
        for (Outline outline : outlines) {
            for (int i = 0; i < outline.points().size(); i++) {
                Vector2dc from = outline.points().get(i);
                Vector2dc to = outline.points().get((i + 1) % outline.points().size());
                Vector2d middle = from.lerp(to, 0.4321, new Vector2d());
                Vector2d left = to.sub(from, new Vector2d()).normalize(HAIR).perpendicular();
                if (from.distance(to) > 1) {
                    assertThat(inside.test(middle.add(left, new Vector2d())))
                            .as("left of %s", middle)
                            .isFalse();
                    assertThat(inside.test(middle.sub(left, new Vector2d())))
                            .as("right of %s", middle)
                            .isTrue();
                }
            }
        }
    }

    /** In each of these, two shapes reach into one cell along the same slanted line. */
    @ParameterizedTest
    @ValueSource(ints = {155, 189, 195})
    void roundingLeavesNoCrackBetweenShapesThatMeet(int seed) {
        collidersCoverExactlyTheUnionOfTheTilesShapesWithNoSeam(new Random(seed * 0x9E3779B97F4A7C15L));
    }

    @Seeded(12)
    void everyChainEndsWhereAnotherStartsAndKeptOnesEqualFreshOnes(Random random) {
        int[] tiles = prepare(random);
        tiles[1] = full(tile -> tile.setCollisionScale(random.nextDouble(0.5, 1.5)));
        layer.setCollisionInset(random.nextBoolean() ? 0 : 0.1);
        for (int i = 0; i < 6; i++) {
            assets.colliders(layer).all();
            fill(random.nextInt(-4, 3), random.nextInt(28, 35), 2, 1, any(tiles, random));
        }
        List<Chain> kept = assets.colliders(layer).all();

        assertThat(kept)
                .isEqualTo(new Colliders(assets.art(layer, SheetRef.slotsOf(layer)), LayerPhysics.of(layer))
                        .update(layer.getCells())
                        .all());
        List<Chain> open = kept.stream().filter(chain -> !chain.closed()).toList();
        assertThat(open.stream().map(chain -> chain.points().getLast()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        open.stream().map(chain -> chain.points().getFirst()).toList());
    }

    @Seeded(12)
    void blocksThatAreKeptThroughEditsMakeUpTheSameOutlinesAsChunks(Random random) {
        int[] tiles = prepare(random);
        layer.setCollisionInset(random.nextBoolean() ? 0 : 0.1);
        List<Chain> ofBlocks = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            fill(random.nextInt(-9, 8), random.nextInt(23, 40), random.nextInt(1, 9), 2, any(tiles, random));
            Colliders colliders = assets.colliders(layer);
            ofBlocks.clear();
            layer.getCells()
                    .extent()
                    .grown(12)
                    .blocks(Colliders.BLOCK_SHIFT)
                    .forEach((x, y) -> ofBlocks.addAll(colliders.ofBlock(x, y)));
        }

        assertThat(sidesOf(ofBlocks))
                .isNotEmpty()
                .isEqualTo(sidesOf(assets.colliders(layer).all()));
    }

    private static Set<List<Object>> sidesOf(List<Chain> chains) {
        return Outline.join(chains).stream()
                .flatMap(outline -> IntStream.range(0, outline.points().size())
                        .mapToObj(i -> List.of(
                                outline.contact(),
                                outline.points().get(i),
                                outline.points().get((i + 1) % outline.points().size()))))
                .collect(Collectors.toSet());
    }
}

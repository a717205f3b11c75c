package org.tilewright.model.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;

/** The chunked grid behaves as a plain map of cells, and shares what an edit leaves alone. */
class CellGridTest {
    private static CellRect chunkOf(CellPoint cell) {
        return CellRect.ofBlock(cell.x() >> Chunk.SHIFT, cell.y() >> Chunk.SHIFT, Chunk.SHIFT);
    }

    /** Makes a few writes of every kind near a place, to both the grid and the map. */
    private static CellGrid editBoth(CellGrid grid, Map<CellPoint, Integer> oracle, int near, Random random) {
        CellEditor editor = grid.edit();
        for (int i = 0; i < 4; i++) {
            int x = near + random.nextInt(-70, 40);
            int y = -near + random.nextInt(-70, 40);
            int value = random.nextInt(3) == 0 ? Cell.EMPTY : random.nextInt();
            int[] row = random.ints(random.nextInt(80)).toArray();
            CellRect area = new CellRect(x, y, 1, 1);
            switch (random.nextInt(3)) {
                case 0 -> editor.set(x, y, value);
                case 1 -> {
                    area = new CellRect(x, y, random.nextInt(70), random.nextInt(70));
                    editor.fill(area, value);
                }
                default -> {
                    area = CellRect.NONE;
                    editor.setRow(x, y, row, row.length);
                    IntStream.range(0, row.length).forEach(at -> oracle.put(new CellPoint(x + at, y), row[at]));
                }
            }
            for (int at = 0; at < area.area(); at++) {
                oracle.put(new CellPoint(x + at % area.width(), y + at / area.width()), value);
            }
        }
        oracle.entrySet()
                .removeIf(cell -> cell.getValue() == Cell.EMPTY
                        || !CellRect.ALL.contains(
                                cell.getKey().x(), cell.getKey().y()));
        return editor.toGrid();
    }

    @Seeded(8)
    void randomEditsAgreeWithAMapAndLeaveEarlierVersionsAlone(Random random) {
        int near = List.of(0, 512, -512, CellRect.REACH).get(random.nextInt(4));
        Map<CellPoint, Integer> oracle = new HashMap<>();
        CellGrid grid = CellGrid.EMPTY;
        for (int step = 0; step < 15; step++) {
            CellGrid before = grid;
            Map<CellPoint, Integer> oracleBefore = new HashMap<>(oracle);
            CellGrid after = editBoth(before, oracle, near, random);

            assertThat(Grids.toMap(after)).isEqualTo(oracle);
            assertThat(Grids.toMap(before)).isEqualTo(oracleBefore);
            assertThat(oracle.keySet()).allMatch(at -> after.get(at.x(), at.y()) == oracle.get(at));
            assertThat(after.extent())
                    .isEqualTo(oracle.keySet().stream()
                            .map(at -> CellRect.spanning(at, at))
                            .reduce(CellRect.NONE, CellRect::union));
            assertThat(after.roughExtent().contains(after.extent())).isTrue();
            assertThat(changedChunks(before, after))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(oracle.keySet().stream(), oracleBefore.keySet().stream())
                                    .filter(at -> !Objects.equals(oracle.get(at), oracleBefore.get(at)))
                                    .map(CellGridTest::chunkOf)
                                    .collect(Collectors.toSet()));
            grid = after;
        }
        assertThat(Grids.toMap(CellText.parse(CellText.format(grid)))).isEqualTo(oracle);
    }

    private static List<CellRect> changedChunks(CellGrid before, CellGrid after) {
        List<CellRect> changed = new ArrayList<>();
        after.forEachChange(before, (x, y, old, now) -> {
            assertThat(old).isSameAs(before.chunk(x, y));
            assertThat(now).isSameAs(after.chunk(x, y));
            changed.add(CellRect.ofBlock(x, y, Chunk.SHIFT));
        });
        return changed;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 255, 256, 257, 1024})
    void aChunkKeepsAnyNumberOfDistinctValuesThroughText(int distinct) {
        int[] values = new Random(distinct).ints(distinct).toArray();
        CellGrid grid = Grids.of(new CellRect(-32, -32, 32, 32), (x, y) -> values[Chunk.indexOf(x, y) % distinct]);

        int[] read = new int[Chunk.AREA];
        CellText.parse(CellText.format(grid)).chunk(-1, -1).read(read);

        assertThat(read)
                .isEqualTo(IntStream.range(0, Chunk.AREA)
                        .map(i -> values[i % distinct])
                        .toArray());
    }

    @Test
    void anEditSharesEveryChunkThatItDoesNotTouch() {
        CellGrid before = Grids.of(new CellRect(0, 0, 96, 32), (x, y) -> x + y + 1);
        CellGrid after = before.edit().set(40, 3, 9999).toGrid();

        assertThat(after.chunk(0, 0)).isSameAs(before.chunk(0, 0));
        assertThat(after.chunk(1, 0)).isNotSameAs(before.chunk(1, 0));
        assertThat(after.chunk(2, 0)).isSameAs(before.chunk(2, 0));
    }

    @Test
    void aFillStoresItsWholeChunksOnce() {
        CellGrid grid = CellGrid.EMPTY
                .edit()
                .fill(new CellRect(-1000, -1000, 2000, 2000), 5)
                .toGrid();

        assertThat(grid.chunk(-20, 7)).isNotNull().isSameAs(grid.chunk(25, -3));
    }

    @Test
    void editsThatChangeNothingGiveTheSameGrid() {
        CellGrid grid =
                CellGrid.EMPTY.edit().fill(new CellRect(-40, -40, 80, 80), 5).toGrid();

        assertThat(grid.edit().toGrid()).isSameAs(grid);
        assertThat(grid.edit().set(1, 1, 6).set(1, 1, 5).toGrid()).isSameAs(grid);
        assertThat(grid.edit().fill(grid.extent(), 5).toGrid()).isSameAs(grid);
        assertThat(grid.edit().set(5000, 5000, Cell.EMPTY).toGrid()).isSameAs(grid);
        assertThat(grid.edit().set(CellRect.REACH, 0, 5).toGrid()).isSameAs(grid);
        assertThat(grid.map(cell -> cell)).isSameAs(grid);
    }

    @Test
    void erasingTheLastCellGivesTheEmptyGrid() {
        CellGrid grid = CellGrid.EMPTY.edit().set(-1, 700, 5).toGrid();

        assertThat(grid.edit().set(-1, 700, Cell.EMPTY).toGrid()).isSameAs(CellGrid.EMPTY);
    }

    @Test
    void mappingChangesEveryCell() {
        CellRect area = new CellRect(-5, 30, 10, 4);

        assertThat(Grids.toMap(Grids.of(area, (x, y) -> x * y).map(cell -> cell * 2)))
                .isEqualTo(Grids.toMap(Grids.of(area, (x, y) -> x * y * 2)));
    }
}

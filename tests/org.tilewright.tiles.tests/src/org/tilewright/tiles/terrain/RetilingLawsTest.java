package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.Fallback;
import org.tilewright.model.GridShape;
import org.tilewright.model.Stagger;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.WangKind;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;

/** What holds for any painting, on any grid. The layer lies across the corners of chunks. */
class RetilingLawsTest extends Tiling {
    private static final CellRect BOUNDS = new CellRect(-9, 22, 20, 20);

    /** Adds complete terrains, and returns their ids. */
    private List<String> prepare(Random random, boolean corners) {
        tileset.getGrid().setShape(GridShape.VALUES.get(random.nextInt(GridShape.VALUES.size())));
        tileset.getGrid().setStagger(random.nextBoolean() ? Stagger.ODD : Stagger.EVEN);
        filledBeyond = random.nextBoolean();
        content = new LayerContent(content.slots(), CellGrid.EMPTY, BOUNDS);
        if (corners) {
            tileset.getGrid()
                    .setShape(
                            geometry().lattice().turnsInCircle() == 6
                                    ? GridShape.SQUARE
                                    : tileset.getGrid().getShape());
            add("dirt", TerrainMode.DUAL, 0, 1);
            WangTerrainTest.addCornerSet(tileset);
            return List.of("dirt", "grass", "sand", "water");
        }
        add("blob", TerrainMode.BLOB, 0, 1, 2).getJoins().add("edges");
        add("edges", TerrainMode.EDGES, 3).setJoinsEmpty(true);
        add("full", TerrainMode.FULL, 4);
        add("corners", TerrainMode.CORNERS, 5).setFallback(Fallback.ICON);
        Terrains.add(tileset, "closest", TerrainMode.BLOB, List.of(0, 7, 124, 255), 6)
                .setFallback(Fallback.CLOSEST);
        WangTerrainTest.addRoadSet(tileset, WangKind.MIXED);
        return List.of("blob", "edges", "full", "corners", "closest", "road", "lawn");
    }

    private static CellRect anyRect(Random random) {
        return new CellRect(random.nextInt(-9, 11), random.nextInt(22, 42), random.nextInt(1, 6), random.nextInt(1, 6))
                .intersection(BOUNDS);
    }

    @Seeded(24)
    void theResultDoesNotDependOnThePaintOrder(Random random) {
        List<String> ids = prepare(random, random.nextBoolean());
        LayerContent empty = content;
        Map<CellPoint, String> last = new LinkedHashMap<>();
        for (int stroke = 0; stroke < 30; stroke++) {
            CellRect area = anyRect(random);
            String id = ids.get(random.nextInt(ids.size()));
            paint(id, area.x(), area.y(), area.width(), area.height());
            area.forEach((x, y) -> last.put(new CellPoint(x, y), id));
        }
        Map<CellPoint, Integer> first = Grids.toMap(content.cells());

        content = empty;
        List<CellPoint> order = new ArrayList<>(last.keySet());
        Collections.shuffle(order, random);
        edit(editor -> order.forEach(at -> {
            editor.paint(CellRect.spanning(at, at), ref(last.get(at)));
            editor.retile(CellRect.spanning(at, at));
            editor.content();
        }));
        assertThat(Grids.toMap(content.cells())).isEqualTo(first).hasSizeGreaterThan(100);
    }

    @Seeded(24)
    void retilingAroundAStrokeEqualsRetilingAll(Random random) {
        boolean corners = random.nextBoolean();
        List<String> ids = prepare(random, corners);
        List<TileRef> tiles = terrains().all().stream()
                .map(terrain -> terrain.icon().orElseThrow())
                .toList();
        for (int stroke = 0; stroke < 30; stroke++) {
            CellRect area = anyRect(random);
            int which = random.nextInt(ids.size());
            edit(editor -> {
                switch (random.nextInt(8)) {
                    case 0 -> editor.fill(area, Cell.EMPTY, false);
                    case 1 -> editor.fill(area, Cell.of(1, Cell.place(0, 200)), false);
                    case 2 -> editor.fill(area, Cell.of(1, tiles.get(which).address()), random.nextBoolean());
                    case 3 -> editor.removeCorners(area);
                    case 4 -> editor.setBounds(content.bounds().union(area.grown(random.nextInt(4))), true);
                    default -> editor.paint(area, ref(ids.get(which)));
                }
                editor.retile(area);
            });
            Map<CellPoint, Integer> local = Grids.toMap(content.cells());
            retileAll();
            Map<CellPoint, Integer> all = Grids.toMap(content.cells());
            assertThat(all.entrySet()).as("stroke %d", stroke).containsExactlyInAnyOrderElementsOf(local.entrySet());
        }
    }
}

package org.tilewright.editing.merge;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;

/** Finds the cells that differ between two versions of a layer, whatever numbers their slots have. */
final class CellDiff {
    private final Map<Difference.Kind, CellSet> cells = new EnumMap<>(Difference.Kind.class);

    private CellDiff() {}

    static List<Difference> between(Tilemap before, Tilemap after) {
        LayerContent old = LayerContent.of(before);
        LayerContent now = LayerContent.of(after);
        CellDiff tiles = new CellDiff();
        tiles.compare(old.cells(), old.slots(), now.cells(), now.slots(), CellMerge.TILES);
        boolean terrainAlone = tiles.cells.isEmpty();
        if (terrainAlone) {
            tiles.compare(
                    old.painted().values(),
                    old.painted().slots(),
                    now.painted().values(),
                    now.painted().slots(),
                    CellMerge.TERRAINS);
        }
        return tiles.cells.entrySet().stream()
                .map(each -> new Difference(
                        each.getKey(),
                        Places.describe(after) + ": "
                                + Places.describe(
                                        each.getValue(),
                                        switch (each.getKey()) {
                                                    case ADDED -> "painted";
                                                    case REMOVED -> "erased";
                                                    case CHANGED -> "changed";
                                                }
                                                + (terrainAlone ? " in terrain or pinning alone" : "")),
                        Nodes.around(before),
                        Nodes.around(after),
                        each.getValue()))
                .toList();
    }

    private void compare(
            CellGrid old, List<?> oldSlots, CellGrid now, List<?> newSlots, CellMerge.Translation translation) {
        int[] numbers = IntStream.range(0, oldSlots.size())
                .map(i -> i < newSlots.size() && newSlots.get(i).equals(oldSlots.get(i))
                        ? i
                        : newSlots.indexOf(oldSlots.get(i)))
                .toArray();
        IntUnaryOperator slots = CellMerge.renumbering(numbers);
        boolean alike = IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == i);
        CellGrid comparable = alike ? old : old.map(value -> translation.apply(value, slots));
        now.forEachChange(comparable, (chunkX, chunkY, was, is) -> {
            int[] before = valuesOf(was);
            int[] after = valuesOf(is);
            if (Arrays.equals(before, after)
                    && was != null
                    && is != null
                    && was.extras().equals(is.extras())) {
                return;
            }
            CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT).forEach((x, y) -> {
                int i = Chunk.indexOf(x, y);
                if (before[i] != after[i] || !old.extras(x, y).equals(now.extras(x, y))) {
                    Difference.Kind kind = before[i] == Cell.EMPTY
                            ? Difference.Kind.ADDED
                            : after[i] == Cell.EMPTY ? Difference.Kind.REMOVED : Difference.Kind.CHANGED;
                    cells.computeIfAbsent(kind, key -> new CellSet()).add(new CellPoint(x, y));
                }
            });
        });
    }

    private static int[] valuesOf(@Nullable Chunk chunk) {
        int[] values = new int[Chunk.AREA];
        if (chunk != null) {
            chunk.read(values);
        }
        return values;
    }
}

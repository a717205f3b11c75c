package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Slot;
import org.tilewright.model.TerrainSlot;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Painted;
import org.tilewright.tiles.terrain.LayerEditor;

/** Merges three versions of a layer cell by cell. Each has its own table of slots, so cells are compared in ours. */
final class CellMerge {
    /** All that this merges. */
    static final Set<EStructuralFeature> FEATURES = Set.of(
            ModelPackage.Literals.TILEMAP__SLOTS,
            ModelPackage.Literals.TILEMAP__CELLS,
            ModelPackage.Literals.TILEMAP__TERRAIN_SLOTS,
            ModelPackage.Literals.TILEMAP__PAINTED,
            ModelPackage.Literals.TILEMAP__BOUNDS);

    static final Translation TILES =
            (cell, slots) -> Cell.slot(cell) == 0 ? cell : Cell.inSlot(cell, slots.applyAsInt(Cell.slot(cell)));
    static final Translation TERRAINS = (value, slots) -> value & ~Painted.BARE | slots.applyAsInt(Painted.slot(value));

    private final Tilemap ours;
    private final Tilemap base;
    private final Tilemap theirs;
    private final Findings findings;
    private final Assets assets;

    /** The cells that they changed next to one that we did. */
    private final List<CellRect> seams = new ArrayList<>();

    /** One version of a grid, and how its values read in our slots. */
    private record Version(CellGrid grid, IntUnaryOperator inOurs) {
        int[] read(int chunkX, int chunkY) {
            int[] cells = new int[Chunk.AREA];
            Chunk chunk = grid.chunk(chunkX, chunkY);
            if (chunk != null) {
                chunk.read(cells, inOurs);
            }
            return cells;
        }
    }

    CellMerge(Tilemap ours, Tilemap base, Tilemap theirs, Findings findings, Assets assets) {
        this.assets = assets;
        this.ours = ours;
        this.base = base;
        this.theirs = theirs;
        this.findings = findings;
    }

    void run() {
        if (FEATURES.stream().allMatch(feature -> Likeness.same(base, theirs, feature))) {
            return;
        }
        // A stored conflict names slots by their numbers, which must then stay.
        boolean settled = EcoreUtil.getRootContainer(ours) instanceof Document document
                && document.getConflicts().isEmpty();
        if (settled && FEATURES.stream().allMatch(feature -> Likeness.same(ours, base, feature))) {
            FEATURES.stream()
                    .filter(feature -> !Likeness.same(ours, theirs, feature))
                    .forEach(feature -> ValueMerge.set(ours, feature, Features.values(theirs, feature)));
            return;
        }
        merge(ModelPackage.Literals.TILEMAP__CELLS, ModelPackage.Literals.TILEMAP__SLOTS, TILES);
        merge(ModelPackage.Literals.TILEMAP__PAINTED, ModelPackage.Literals.TILEMAP__TERRAIN_SLOTS, TERRAINS);
        if (!theirs.getBounds().equals(base.getBounds())) {
            ours.setBounds(theirs.getBounds()
                    .union(
                            ours.getBounds().equals(base.getBounds())
                                    ? ours.getCells().extent()
                                    : ours.getBounds()));
        } else if (!ours.getBounds().equals(base.getBounds())) {
            ours.setBounds(ours.getBounds().union(ours.getCells().extent()));
        }
        if (!seams.isEmpty()) {
            LayerEditor editor = assets.editor(ours);
            seams.forEach(editor::retile);
            editor.content().applyTo(ours);
        }
    }

    /** Gives a value of a grid the slot that it has in another table. */
    interface Translation {
        int apply(int value, IntUnaryOperator slots);
    }

    private void merge(EAttribute grid, EReference table, Translation translation) {
        for (Object slot : Features.list(theirs, table)) {
            if (indexOf(slot, table, false) < 0) {
                Features.list(ours, table).add(EcoreUtil.copy((EObject) slot));
            }
        }
        IntUnaryOperator fromBase = slotsOf(base, table);
        IntUnaryOperator fromTheirs = slotsOf(theirs, table);
        merge(
                grid,
                new Version((CellGrid) base.eGet(grid), value -> translation.apply(value, fromBase)),
                new Version((CellGrid) theirs.eGet(grid), value -> translation.apply(value, fromTheirs)));
    }

    private IntUnaryOperator slotsOf(Tilemap other, EReference table) {
        return renumbering(Features.list(other, table).stream()
                .mapToInt(slot ->
                        indexOf(slot, table, false) >= 0 ? indexOf(slot, table, false) : indexOf(slot, table, true))
                .toArray());
    }

    /**
     * A slot whose index is -1 gets a number that no table reaches. Numbers outside the table mean the same everywhere.
     */
    static IntUnaryOperator renumbering(int[] indices) {
        int[] slots = Arrays.stream(indices)
                .map(index -> index < 0 ? Cell.MAX_SLOT - 1 : index + 1)
                .toArray();
        return slot -> slot >= 1 && slot <= slots.length ? slots[slot - 1] : slot;
    }

    /** The id alone still finds a sheet or a terrain whose tileset has been renamed since the base. */
    private int indexOf(Object slot, EReference table, boolean byIdAlone) {
        List<Object> slots = Features.list(ours, table);
        Function<Object, String> id =
                each -> each instanceof Slot it ? it.getSheet() : ((TerrainSlot) each).getTerrain();
        return IntStream.range(0, slots.size())
                .filter(i ->
                        byIdAlone ? id.apply(slots.get(i)).equals(id.apply(slot)) : Likeness.same(slots.get(i), slot))
                .findFirst()
                .orElse(-1);
    }

    private void merge(EAttribute feature, Version old, Version other) {
        Version mine = new Version((CellGrid) ours.eGet(feature), IntUnaryOperator.identity());
        Set<CellPoint> chunks = new HashSet<>();
        old.grid().forEachChunk((x, y, chunk) -> chunks.add(new CellPoint(x, y)));
        other.grid().forEachChunk((x, y, chunk) -> chunks.add(new CellPoint(x, y)));
        CellEditor merged = mine.grid().edit();
        CellEditor where = CellGrid.EMPTY.edit();
        CellEditor refused = CellGrid.EMPTY.edit();
        Optional<LayerEditor> terrains = Optional.of(assets.editor(ours))
                .filter(editor -> feature == ModelPackage.Literals.TILEMAP__CELLS && hasTerrains());
        for (CellPoint at : chunks) {
            int[] before = old.read(at.x(), at.y());
            int[] there = other.read(at.x(), at.y());
            if (Arrays.equals(before, there) && extras(old, at).equals(extras(other, at))) {
                continue;
            }
            int[] here = mine.read(at.x(), at.y());
            for (int i = 0; i < Chunk.AREA; i++) {
                int x = at.x() << Chunk.SHIFT | i & Chunk.SIDE - 1;
                int y = at.y() << Chunk.SHIFT | i >> Chunk.SHIFT;
                CellExtras theirExtras = other.grid().extras(x, y);
                int[] three = {here[i], before[i], there[i]};
                Optional<Integer> tile = pick(here[i], before[i], there[i])
                        .or(() -> terrains.filter(editor -> !isPinned(x, y))
                                .flatMap(editor -> pickByTerrain(editor, three[0], three[1], three[2])));
                Optional<CellExtras> extras =
                        pick(mine.grid().extras(x, y), old.grid().extras(x, y), theirExtras);
                // An empty cell can hold no extras, so erasing it clashes with adding some.
                if (tile.isPresent()
                        && extras.isPresent()
                        && (tile.get() != Cell.EMPTY || extras.get().equals(CellExtras.NONE))) {
                    merged.set(x, y, tile.get(), extras.get());
                } else {
                    where.set(x, y, 1);
                    refused.set(x, y, there[i], theirExtras);
                }
                if (there[i] != before[i] && hasTerrains() && isNearChange(mine, old, x, y)) {
                    seams.add(new CellRect(x, y, 1, 1));
                }
            }
            merged.pack();
        }
        ValueMerge.adopt(ours, feature, List.of(merged.toGrid()));
        if (!where.toGrid().isEmpty()) {
            findings.cells(ours, feature, where.toGrid(), refused.toGrid());
        }
    }

    /** Where nobody has painted a terrain, tiles were placed by hand and are left as they are. */
    private boolean hasTerrains() {
        return !ours.getTerrainSlots().isEmpty() || !theirs.getTerrainSlots().isEmpty();
    }

    private boolean isPinned(int x, int y) {
        return Painted.isPinned(
                ours.getPainted().get(x, y) | theirs.getPainted().get(x, y));
    }

    /** A side that has another tile of the same terrain has only been retiled there, which is no change of its own. */
    private static Optional<Integer> pickByTerrain(LayerEditor terrains, int here, int before, int there) {
        BiPredicate<Integer, Integer> alike = (a, b) ->
                terrains.regionOf(a).isPresent() && terrains.regionOf(a).equals(terrains.regionOf(b));
        return alike.test(there, before) || alike.test(there, here)
                ? Optional.of(here)
                : alike.test(here, before) ? Optional.of(there) : Optional.empty();
    }

    /** Staggered grids have neighbours two rows or columns away. */
    private static boolean isNearChange(Version mine, Version old, int x, int y) {
        return IntStream.range(0, 25)
                .anyMatch(i -> mine.grid().get(x + i % 5 - 2, y + i / 5 - 2)
                        != old.inOurs().applyAsInt(old.grid().get(x + i % 5 - 2, y + i / 5 - 2)));
    }

    private static Map<Integer, CellExtras> extras(Version version, CellPoint at) {
        Chunk chunk = version.grid().chunk(at.x(), at.y());
        return chunk == null ? Map.of() : chunk.extras();
    }

    private static <T> Optional<T> pick(T here, T before, T there) {
        return here.equals(before)
                ? Optional.of(there)
                : there.equals(before) || there.equals(here) ? Optional.of(here) : Optional.empty();
    }
}

package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** The chunks in which they changed anything. They may have erased a tile whose terrain only we wrote down. */
    private final Set<CellPoint> touched = new HashSet<>();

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
        mergeChanges();
    }

    private void mergeChanges() {
        ThreeGrids tiles = grids(ModelPackage.Literals.TILEMAP__CELLS, ModelPackage.Literals.TILEMAP__SLOTS, TILES);
        ThreeGrids painted =
                grids(ModelPackage.Literals.TILEMAP__PAINTED, ModelPackage.Literals.TILEMAP__TERRAIN_SLOTS, TERRAINS);
        // Where nobody has painted a terrain, tiles were placed by hand and are left as they are.
        Optional<TerrainMerge> terrains = ours.getTerrainSlots().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new TerrainMerge(assets.editor(ours), Painted.of(ours).slots(), tiles, painted));
        merge(ModelPackage.Literals.TILEMAP__CELLS, tiles, terrains.<Chooser>map(it -> it::tileAt));
        merge(ModelPackage.Literals.TILEMAP__PAINTED, painted, terrains.<Chooser>map(it -> it::paintedAt));
        CellRect own = ours.getBounds();
        if (!theirs.getBounds().equals(base.getBounds())) {
            ours.setBounds(theirs.getBounds()
                    .union(own.equals(base.getBounds()) ? ours.getCells().extent() : own));
        } else if (!own.equals(base.getBounds())) {
            ours.setBounds(own.union(ours.getCells().extent()));
        }
        if (terrains.isPresent()) {
            LayerEditor editor = assets.editor(ours);
            seams.forEach(editor::retile);
            // Each side tiled its strokes against its own border.
            for (CellRect border : List.of(own, theirs.getBounds())) {
                editor.setBounds(border, false);
                editor.setBounds(ours.getBounds(), ours.isFilledBeyondBounds());
            }
            editor.content().applyTo(ours);
        }
    }

    /** Gives a cell's merged value, or nothing for a conflict. */
    private interface Chooser {
        Optional<Integer> at(int x, int y);
    }

    /** Gives a value of a grid the slot that it has in another table. */
    interface Translation {
        int apply(int value, IntUnaryOperator slots);
    }

    /** Adds their slots to ours. */
    private ThreeGrids grids(EAttribute grid, EReference table, Translation translation) {
        for (Object slot : Features.list(theirs, table)) {
            if (indexOf(slot, table, false) < 0) {
                Features.list(ours, table).add(EcoreUtil.copy((EObject) slot));
            }
        }
        IntUnaryOperator fromBase = slotsOf(base, table);
        IntUnaryOperator fromTheirs = slotsOf(theirs, table);
        return new ThreeGrids(
                new ThreeGrids.Version((CellGrid) ours.eGet(grid), IntUnaryOperator.identity()),
                new ThreeGrids.Version((CellGrid) base.eGet(grid), value -> translation.apply(value, fromBase)),
                new ThreeGrids.Version((CellGrid) theirs.eGet(grid), value -> translation.apply(value, fromTheirs)));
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

    private void merge(EAttribute feature, ThreeGrids grids, Optional<Chooser> byTerrain) {
        CellGrid mine = grids.ours().grid();
        CellGrid old = grids.base().grid();
        CellGrid other = grids.theirs().grid();
        Set<CellPoint> chunks = new HashSet<>(touched);
        old.forEachChunk((x, y, chunk) -> chunks.add(new CellPoint(x, y)));
        other.forEachChunk((x, y, chunk) -> chunks.add(new CellPoint(x, y)));
        CellEditor merged = mine.edit();
        CellEditor where = CellGrid.EMPTY.edit();
        CellEditor refused = CellGrid.EMPTY.edit();
        for (CellPoint at : chunks) {
            int[] before = grids.base().read(at);
            int[] there = grids.theirs().read(at);
            if (Arrays.equals(before, there)
                    && grids.base().extras(at).equals(grids.theirs().extras(at))
                    && !touched.contains(at)) {
                continue;
            }
            touched.add(at);
            int[] here = grids.ours().read(at);
            CellRect.ofBlock(at.x(), at.y(), Chunk.SHIFT).forEach((x, y) -> {
                int i = Chunk.indexOf(x, y);
                Optional<Integer> tile = byTerrain.isPresent()
                        ? byTerrain.get().at(x, y)
                        : ThreeGrids.pick(here[i], before[i], there[i]);
                Optional<CellExtras> extras = ThreeGrids.pick(mine.extras(x, y), old.extras(x, y), other.extras(x, y));
                // An empty cell can hold no extras, so erasing it clashes with adding some.
                if (tile.isPresent()
                        && extras.isPresent()
                        && (tile.get() != Cell.EMPTY || extras.get().equals(CellExtras.NONE))) {
                    merged.set(x, y, tile.get(), extras.get());
                } else {
                    where.set(x, y, 1);
                    refused.set(x, y, there[i], other.extras(x, y));
                }
                if (there[i] != before[i]
                        && byTerrain.isPresent()
                        && grids.changedNear(grids.ours(), x, y, any -> true)) {
                    seams.add(new CellRect(x, y, 1, 1));
                }
            });
            merged.pack();
        }
        ValueMerge.adopt(ours, feature, List.of(merged.toGrid()));
        if (!where.toGrid().isEmpty()) {
            findings.cells(ours, feature, where.toGrid(), refused.toGrid());
        }
    }
}

package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;

/** Numbers the terrains that one layer's slots lead to, and adds slots as they are needed. One thread owns it. */
final class LayerTerrains {
    /** The number of an empty cell, and of a corner without a terrain. */
    static final int NOTHING = 0;

    /** The number of a tile that belongs to no terrain. */
    static final int PLAIN = 1;

    /** The number of a cell beyond bounds that count as filled. */
    static final int BEYOND = 2;

    static final int FIRST = 3;

    private static final int CACHE_BITS = 9;

    private final Function<AssetPath, TerrainSet> source;
    private final List<SheetRef> slots;
    private final List<TerrainRef> terrainSlots;
    private final Map<AssetPath, TerrainSet> sets = new HashMap<>();
    private final List<TerrainInfo> terrains = new ArrayList<>();
    private final List<TerrainRef> refs = new ArrayList<>();
    private int[] numberBySlot = {NOTHING};
    private int[] slotByNumber = new int[FIRST];
    private boolean[] atCorners = new boolean[FIRST];
    private boolean anyAtCorners;

    // The last cell value that fell on each hash, and its terrain.
    private final int[] cachedCells = new int[1 << CACHE_BITS];
    private final int[] cachedNumbers = new int[1 << CACHE_BITS];

    LayerTerrains(LayerContent content, Function<AssetPath, TerrainSet> source) {
        this.source = source;
        slots = new ArrayList<>(content.slots());
        terrainSlots = new ArrayList<>(content.painted().slots());
        slots.forEach(slot -> setOf(slot.tileset()));
        terrainSlots.forEach(slot -> setOf(slot.tileset()));
        renumber();
    }

    private TerrainSet setOf(AssetPath tileset) {
        TerrainSet set = sets.get(tileset);
        if (set == null) {
            set = tileset.equals(SheetRef.MATERIAL.tileset()) ? TerrainSet.NONE : source.apply(tileset);
            sets.put(tileset, set);
            for (TerrainInfo terrain : set.all()) {
                terrains.add(terrain);
                refs.add(new TerrainRef(tileset, terrain.id()));
                anyAtCorners |= terrain.atCorners();
            }
            renumber();
        }
        return set;
    }

    private void renumber() {
        numberBySlot = new int[terrainSlots.size() + 1];
        slotByNumber = new int[count()];
        atCorners = new boolean[count()];
        for (int number = FIRST; number < count(); number++) {
            slotByNumber[number] = terrainSlots.indexOf(refs.get(number - FIRST)) + 1;
            numberBySlot[slotByNumber[number]] = slotByNumber[number] == 0 ? NOTHING : number;
            atCorners[number] = get(number).atCorners();
        }
    }

    /** One more than the highest number. */
    int count() {
        return FIRST + terrains.size();
    }

    boolean anyAtCorners() {
        return anyAtCorners;
    }

    TerrainInfo get(int number) {
        return terrains.get(number - FIRST);
    }

    TerrainRef ref(int number) {
        return refs.get(number - FIRST);
    }

    boolean atCorners(int number) {
        return atCorners[number];
    }

    boolean byCell(int number) {
        return number >= FIRST && !atCorners[number];
    }

    /** {@link #NOTHING} for a terrain that is not there. */
    int numberOf(TerrainRef ref) {
        setOf(ref.tileset());
        int index = refs.indexOf(ref);
        return index < 0 ? NOTHING : FIRST + index;
    }

    /** The terrain that a value of the painted grid names. */
    int painted(int value) {
        int slot = Painted.slot(value);
        return slot < numberBySlot.length ? numberBySlot[slot] : NOTHING;
    }

    /** The terrain of a cell's tile. */
    int own(int cell) {
        int hash = cell * 0x9E3779B1 >>> Integer.SIZE - CACHE_BITS;
        if (cachedCells[hash] != cell) {
            cachedCells[hash] = cell;
            cachedNumbers[hash] = cell == Cell.EMPTY
                    ? NOTHING
                    : sheetOf(cell)
                            .flatMap(sheet ->
                                    setOf(sheet.tileset()).ownerOf(new TileRef(sheet.sheet(), Cell.address(cell))))
                            .map(terrain -> FIRST + terrains.indexOf(terrain))
                            .orElse(PLAIN);
        }
        return cachedNumbers[hash];
    }

    /** The terrain of a cell: the one that was painted on it, and else its tile's. */
    int effective(int cell, int paintedValue) {
        int painted = painted(paintedValue);
        return byCell(painted) ? painted : own(cell);
    }

    /** The terrain that a tile, whose own is painted at corners, shows at one of them as it is turned. */
    int cornerOf(int cell, Corner corner) {
        SheetRef sheet = sheetOf(cell).orElseThrow();
        Table table = get(own(cell)).table();
        for (TerrainSet.Use use : setOf(sheet.tileset()).usesOf(new TileRef(sheet.sheet(), Cell.address(cell)))) {
            if (use.terrain().table() == table
                    && (table.turning().mask(use.mask(), Cell.orientation(cell)) >> corner.bitNumber() & 1) != 0) {
                return FIRST + terrains.indexOf(use.terrain());
            }
        }
        return NOTHING;
    }

    /**
     * The terrain at a corner: what was painted, or else what a tile there shows.
     *
     * @param cellWith gives the cell that has it as each of its own corners
     */
    int cornerAt(int paintedValue, ToIntFunction<Corner> cellWith) {
        int number = painted(paintedValue);
        if (atCorners(number) || Painted.slot(paintedValue) == Painted.BARE) {
            return number;
        }
        for (Corner corner : Corner.ALL) {
            int cell = cellWith.applyAsInt(corner);
            if (atCorners(own(cell))) {
                return cornerOf(cell, corner);
            }
        }
        return NOTHING;
    }

    /**
     * What must lie between two terrains of a Wang set that share no tile. It is the second if nothing must, or can.
     */
    int between(int number, int other) {
        if (other < FIRST
                || !(get(number).table() instanceof WangTable wang)
                || get(other).table() != wang) {
            return other;
        }
        return other
                - get(other).member()
                + wang.bridge(get(number).member(), get(other).member());
    }

    private Optional<SheetRef> sheetOf(int cell) {
        int slot = Cell.slot(cell);
        return slot >= 1 && slot <= slots.size() ? Optional.of(slots.get(slot - 1)) : Optional.empty();
    }

    /** Whether a terrain takes a cell or a corner for more of itself. */
    boolean joins(int number, int other) {
        return other < FIRST
                ? other == BEYOND || other == NOTHING && get(number).joinsEmpty()
                : other == number || get(number).joins(get(other));
    }

    /** A sheet's slot, or 0 if the table is full. */
    int slotOf(SheetRef sheet) {
        if (!slots.contains(sheet) && slots.size() < Cell.MAX_SLOT) {
            slots.add(sheet);
            setOf(sheet.tileset());
        }
        return slots.indexOf(sheet) + 1;
    }

    /** What the painted grid holds for a terrain, or for {@link #NOTHING} at a corner. 0 if the table is full. */
    int slotOf(int number) {
        if (number < FIRST) {
            return Painted.BARE;
        }
        if (slotByNumber[number] == 0 && terrainSlots.size() < Painted.BARE - 1) {
            terrainSlots.add(ref(number));
            renumber();
        }
        return slotByNumber[number];
    }

    /** The cell that shows one of a terrain's tiles. */
    int cellOf(int number, TileRef tile) {
        int slot = slotOf(new SheetRef(ref(number).tileset(), tile.sheet()));
        return slot == 0 ? Cell.EMPTY : Cell.of(slot, tile.address());
    }

    /** The cell that shows one of some variants, as that lies. */
    int cellOf(int number, Variants variants, int index) {
        int cell = cellOf(number, variants.tiles().get(index));
        return cell == Cell.EMPTY ? cell : Cell.oriented(cell, variants.orientationOf(index));
    }

    /** Whether a tile that was turned by hand stays so through a retile. */
    boolean keepsTurns(int number) {
        return byCell(number) && !get(number).table().turning().turns();
    }

    int iconOf(int number) {
        return get(number).icon().map(icon -> cellOf(number, icon)).orElse(Cell.EMPTY);
    }

    LayerContent content(CellGrid cells, CellGrid painted, CellRect bounds) {
        return new LayerContent(List.copyOf(slots), cells, bounds, new Painted(List.copyOf(terrainSlots), painted));
    }
}

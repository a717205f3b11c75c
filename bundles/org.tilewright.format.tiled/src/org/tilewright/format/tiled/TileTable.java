package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.tilewright.format.ImportedSheets;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.Orientation;

/** A map's or a template's tilesets, by which its global tile ids become cells. */
public final class TileTable {
    static final int ID_MASK = 0x0FFFFFFF;
    public static final int FLAG_SHIFT = 28;
    private static final int FLIP_X = 8;
    private static final int FLIP_Y = 4;

    /** On hexagons, a turn of 60 degrees instead. */
    private static final int FLIP_DIAGONAL = 2;

    private static final int TURN_120 = 1;

    private final NavigableMap<Integer, ReadTileset> byFirstId = new TreeMap<>();
    private final int turnsInCircle;

    /** One tile of one tileset. The id is the tileset's own. */
    record Found(ReadTileset tileset, int id, int address) {
        boolean isPresent() {
            return tileset.sizes().containsKey(address);
        }
    }

    TileTable(int turnsInCircle) {
        this.turnsInCircle = turnsInCircle;
    }

    /** From an id's top four bits. */
    static Orientation orientation(int flags, int circle) {
        boolean diagonal = (flags & FLIP_DIAGONAL) != 0;
        Orientation flipped =
                Orientation.ofFlips((flags & FLIP_X) != 0, (flags & FLIP_Y) != 0, circle == 4 && diagonal);
        // On hexagons the turns come last, and a flip is no turn or half a circle.
        return circle == 4
                ? flipped
                : new Orientation(flipped.turns() / 2 * 3, flipped.mirrored())
                        .turned((diagonal ? 1 : 0) + 2 * (flags & TURN_120), circle);
    }

    /** The lowest flags that give an orientation. */
    public static int flags(Orientation orientation, int circle) {
        return IntStream.range(0, 16)
                .filter(flags -> orientation(flags, circle).equals(orientation))
                .findFirst()
                .orElseThrow();
    }

    void add(int firstId, ReadTileset tileset) {
        byFirstId.put(firstId, tileset);
    }

    Optional<ReadTileset> first() {
        return byFirstId.values().stream().findFirst();
    }

    /** @throws IllegalArgumentException if no tileset has the id */
    Found find(int globalId) {
        int id = globalId & ID_MASK;
        Map.Entry<Integer, ReadTileset> owner = byFirstId.floorEntry(id);
        int address =
                owner == null ? -1 : ImportedSheets.address(owner.getValue().sheet(), id - owner.getKey());
        if (owner == null || address < 0) {
            throw new IllegalArgumentException("tile " + id + " is in none of the map's tilesets");
        }
        return new Found(owner.getValue(), id - owner.getKey(), address);
    }

    /** Translates for one layer, giving each sheet a slot when it is first met. */
    final class Translator {
        private static final int CACHE_MASK = 0xFFF;
        private final List<ReadTileset> slots = new ArrayList<>();

        // The last id that fell on each hash, and its cell.
        private final int[] ids = new int[CACHE_MASK + 1];
        private final int[] cells = new int[CACHE_MASK + 1];

        private final ObjIntConsumer<ReadTileset> absent;

        /** The listener hears of ids that fall in a tileset's range but name none of its tiles. */
        Translator(ObjIntConsumer<ReadTileset> absent) {
            this.absent = absent;
        }

        List<ReadTileset> slots() {
            return slots;
        }

        /**
         * Turns global ids into cells, in place.
         *
         * @throws IllegalArgumentException if no tileset has one of them
         */
        void translate(int[] row) {
            int[] knownIds = ids;
            int[] knownCells = cells;
            for (int x = 0; x < row.length; x++) {
                int globalId = row[x];
                int hash = (globalId ^ globalId >>> 20) & CACHE_MASK;
                if (knownIds[hash] != globalId) {
                    knownCells[hash] = translate(globalId);
                    knownIds[hash] = globalId;
                }
                row[x] = knownCells[hash];
            }
        }

        private int translate(int globalId) {
            if ((globalId & ID_MASK) == 0) {
                return Cell.EMPTY;
            }
            Found tile = find(globalId);
            if (!tile.isPresent()) {
                absent.accept(tile.tileset(), globalId & ID_MASK);
            }
            if (!slots.contains(tile.tileset())) {
                slots.add(tile.tileset());
            }
            return Cell.oriented(
                    Cell.of(slots.indexOf(tile.tileset()) + 1, tile.address()),
                    orientation(globalId >>> FLAG_SHIFT, turnsInCircle));
        }
    }
}

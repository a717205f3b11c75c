package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.Orientation;

/** A map's tilesets, by which its global tile ids become cells. */
final class TileTable {
    static final int ID_MASK = 0x0FFFFFFF;

    private static final int FLIP_X = 8;
    private static final int FLIP_Y = 4;
    /** On hexagons, a turn of 60 degrees instead. */
    private static final int FLIP_DIAGONAL = 2;

    private static final int TURN_120 = 1;

    private final NavigableMap<Integer, TilesetReader.Imported> byFirstId = new TreeMap<>();
    /** By an id's top four bits. */
    private final List<Orientation> orientations;

    TileTable(int turnsInCircle) {
        orientations = IntStream.range(0, 16)
                .mapToObj(flags -> orientation(flags, turnsInCircle))
                .toList();
    }

    private static Orientation orientation(int flags, int circle) {
        boolean diagonal = (flags & FLIP_DIAGONAL) != 0;
        // On squares the diagonal flip comes first. On hexagons the turns come last.
        Orientation result = circle == 4 && diagonal ? new Orientation(3, true) : Orientation.UPRIGHT;
        result = (flags & FLIP_X) != 0 ? result.mirroredX(circle) : result;
        result = (flags & FLIP_Y) != 0 ? result.mirroredY(circle) : result;
        return circle == 4 ? result : result.turned((diagonal ? 1 : 0) + 2 * (flags & TURN_120), circle);
    }

    void add(int firstId, TilesetReader.Imported tileset) {
        byFirstId.put(firstId, tileset);
    }

    Optional<TilesetReader.Imported> first() {
        return byFirstId.values().stream().findFirst();
    }

    /** Translates for one layer, giving each sheet a slot when it is first met. */
    final class Translator {
        private static final int CACHE_MASK = 0xFFF;

        private final List<TilesetReader.Imported> slots = new ArrayList<>();
        // The last id that fell on each hash, and its cell.
        private final int[] ids = new int[CACHE_MASK + 1];
        private final int[] cells = new int[CACHE_MASK + 1];

        private final ObjIntConsumer<TilesetReader.Imported> absent;

        /** The listener hears of ids that fall in a tileset's range but name none of its tiles. */
        Translator(ObjIntConsumer<TilesetReader.Imported> absent) {
            this.absent = absent;
        }

        List<TilesetReader.Imported> slots() {
            return slots;
        }

        /** @throws IllegalArgumentException if no tileset has the id */
        int cell(int globalId) {
            int hash = (globalId ^ globalId >>> 20) & CACHE_MASK;
            if (ids[hash] != globalId) {
                cells[hash] = translate(globalId);
                ids[hash] = globalId;
            }
            return cells[hash];
        }

        private int translate(int globalId) {
            int id = globalId & ID_MASK;
            if (id == 0) {
                return Cell.EMPTY;
            }
            Map.Entry<Integer, TilesetReader.Imported> owner = byFirstId.floorEntry(id);
            int address = owner == null ? -1 : owner.getValue().addresses().applyAsInt(id - owner.getKey());
            if (owner == null || address < 0) {
                throw new IllegalArgumentException("tile " + id + " is in none of the map's tilesets");
            }
            if (!owner.getValue().present().get(address)) {
                absent.accept(owner.getValue(), id);
            }
            if (!slots.contains(owner.getValue())) {
                slots.add(owner.getValue());
            }
            return Cell.oriented(
                    Cell.of(slots.indexOf(owner.getValue()) + 1, address), orientations.get(globalId >>> 28));
        }
    }
}

package org.tilewright.editing.tilesets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.Sheet;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.tiles.terrain.TileRef;

/** Some tiles of one sheet, in the order that they were chosen. */
public record TileSelection(SheetRef sheet, List<Integer> addresses) {
    public TileSelection {
        addresses = addresses.stream().distinct().toList();
    }

    public static TileSelection of(SheetRef sheet, int... addresses) {
        return new TileSelection(sheet, Arrays.stream(addresses).boxed().toList());
    }

    /** Every tile of a sheet, in palette order. */
    public static TileSelection all(SheetRef ref, Sheet sheet) {
        return of(
                ref,
                IntStream.range(0, Sheets.count(sheet))
                        .map(index -> Sheets.addressAt(sheet, index))
                        .filter(address -> address >= 0)
                        .toArray());
    }

    /** This with a tile added, or taken out if it is in, as a Ctrl-click does. */
    public TileSelection toggled(int address) {
        List<Integer> changed = new ArrayList<>(addresses);
        if (!changed.remove(Integer.valueOf(address))) {
            changed.add(address);
        }
        return new TileSelection(sheet, changed);
    }

    public List<TileRef> tiles() {
        return addresses.stream()
                .map(address -> new TileRef(sheet.sheet(), address))
                .toList();
    }
}

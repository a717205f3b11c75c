package org.tilewright.model.tree;

import java.util.List;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Slot;
import org.tilewright.model.Tilemap;
import org.tilewright.model.values.AssetPath;

/** Names one sheet of one tileset, as a layer's slot does. */
public record SheetRef(AssetPath tileset, String sheet) {
    /** A layer's slots. Slot 1 comes first. */
    public static List<SheetRef> slotsOf(Tilemap layer) {
        return layer.getSlots().stream()
                .map(slot -> new SheetRef(slot.getTileset(), slot.getSheet()))
                .toList();
    }

    public Slot toSlot() {
        Slot slot = ModelFactory.eINSTANCE.createSlot();
        slot.setTileset(tileset);
        slot.setSheet(sheet);
        return slot;
    }
}

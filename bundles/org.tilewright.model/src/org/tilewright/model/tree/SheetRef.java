package org.tilewright.model.tree;

import java.util.List;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Slot;
import org.tilewright.model.Tilemap;
import org.tilewright.model.values.AssetPath;

/** Names one sheet of one tileset, as a layer's slot does. */
public record SheetRef(AssetPath tileset, String sheet) {
    /** The sheet of the material on the layer's own node. No tileset can have this path, which lacks the extension. */
    public static final SheetRef MATERIAL = new SheetRef(new AssetPath("material"), "material");

    /** A layer's slots. Slot 1 comes first. */
    public static List<SheetRef> slotsOf(Tilemap layer) {
        return layer.getSlots().stream().map(SheetRef::of).toList();
    }

    public static SheetRef of(Slot slot) {
        return new SheetRef(slot.getTileset(), slot.getSheet());
    }

    public Slot toSlot() {
        Slot slot = ModelFactory.eINSTANCE.createSlot();
        slot.setTileset(tileset);
        slot.setSheet(sheet);
        return slot;
    }
}

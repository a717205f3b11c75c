package org.tilewright.tiles.terrain;

import org.tilewright.model.TileUse;

/** Names a tile within its tileset, by its sheet's id. */
public record TileRef(String sheet, int address) {
    public static TileRef of(TileUse use) {
        return new TileRef(use.getSheet(), use.getAddress());
    }

    /** Makes a rule or a Wang tile name this, and returns it. */
    public <T extends TileUse> T into(T use) {
        use.setSheet(sheet);
        use.setAddress(address);
        return use;
    }
}

package org.tilewright.format.tiled;

import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.xml.XmlElement;

/**
 * A Tiled tileset, and ours that was made from it.
 *
 * @param tiles the elements of those that have one, by Tiled's id
 * @param sizes the art of every tile, by address
 */
record ReadTileset(
        XmlElement source, SheetRef ref, Sheet sheet, Map<Integer, XmlElement> tiles, Map<Integer, TileSource> sizes) {
    Tileset tileset() {
        return (Tileset) sheet.eContainer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return ref.hashCode();
    }
}

package org.tilewright.model.tree;

import org.tilewright.model.ModelFactory;
import org.tilewright.model.TerrainSlot;
import org.tilewright.model.values.AssetPath;

/** Names one terrain of one tileset, as a layer's terrain slot does. */
public record TerrainRef(AssetPath tileset, String terrain) {
    public static TerrainRef of(TerrainSlot slot) {
        return new TerrainRef(slot.getTileset(), slot.getTerrain());
    }

    public TerrainSlot toSlot() {
        TerrainSlot slot = ModelFactory.eINSTANCE.createTerrainSlot();
        slot.setTileset(tileset);
        slot.setTerrain(terrain);
        return slot;
    }
}

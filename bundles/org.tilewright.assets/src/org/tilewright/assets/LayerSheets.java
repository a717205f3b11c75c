package org.tilewright.assets;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.tilewright.model.GridSheet;
import org.tilewright.model.LayerKind;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.tiles.terrain.TerrainSet;

/** The art of layers' slots: as their tilesets have it, or extruded into walls. */
final class LayerSheets {
    private final Assets assets;
    private final Map<WallArt, SheetArt> walls = new HashMap<>();

    /** The slots whose sheet is missing that each layer has been searched for. */
    private final Map<Tilemap, Set<SheetRef>> searched = new WeakHashMap<>();

    LayerSheets(Assets assets) {
        this.assets = assets;
    }

    /** A wall is keyed by all that it is made from, so this only frees those that can no longer be asked for. */
    void forget(Set<SheetArt> gone) {
        walls.keySet().removeIf(wall -> gone.contains(wall.flat()));
        searched.clear();
    }

    SheetArt of(Tilemap layer, SheetRef ref, SheetArt flat, GridGeometry geometry) {
        if (flat == SheetArt.NONE) {
            reportIfUsed(layer, ref);
        }
        if (layer.getKind() == LayerKind.GROUND || flat == SheetArt.NONE) {
            return flat;
        }
        boolean material = ref.equals(SheetRef.MATERIAL);
        WallArt wall = new WallArt(
                flat,
                ref.sheet(),
                assets.sheet(layer, ref)
                        .<Class<? extends Sheet>>map(Sheet::getClass)
                        .orElse(GridSheet.class),
                material ? TerrainSet.NONE : assets.terrains(ref.tileset(), geometry.lattice()),
                geometry.cellWidth(),
                geometry.cellHeight(),
                layer.getWallHeight(),
                Optional.ofNullable(layer.getCapTexture())
                        .map(texture ->
                                MaskArt.read(texture, layer.getCapMask(), layer.getCapOutline(), assets::image)));
        return walls.computeIfAbsent(wall, WallArt::extruded);
    }

    /** A layer keeps the slot of a sheet that was deleted, which is no problem unless a cell names it. */
    private void reportIfUsed(Tilemap layer, SheetRef ref) {
        if (!ref.equals(SheetRef.MATERIAL)
                && searched.computeIfAbsent(layer, key -> new HashSet<>()).add(ref)) {
            int slot = SheetRef.slotsOf(layer).indexOf(ref) + 1;
            layer.getCells().forEachChunk((x, y, chunk) -> {
                if (slot > 0 && chunk.values().anyMatch(cell -> Cell.slot(cell) == slot)) {
                    assets.art(ref);
                }
            });
        }
    }
}

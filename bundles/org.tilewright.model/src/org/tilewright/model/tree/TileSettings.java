package org.tilewright.model.tree;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;

/** Collects the settings of a sheet's tiles without searching its list for each. */
public final class TileSettings {
    private final Sheet sheet;
    private final Map<Integer, Tile> tiles = new TreeMap<>();

    public TileSettings(Sheet sheet) {
        this.sheet = sheet;
        sheet.getTiles().forEach(tile -> tiles.put(tile.getAddress(), tile));
    }

    /** The settings at an address, which are made if there are none. */
    public Tile of(int address) {
        return tiles.computeIfAbsent(address, key -> {
            Tile tile = ModelFactory.eINSTANCE.createTile();
            tile.setAddress(address);
            return tile;
        });
    }

    /** Gives the sheet those that have any setting, in the order of their addresses. */
    public void finish() {
        tiles.values()
                .removeIf(tile -> tile.eClass().getEAllStructuralFeatures().stream()
                        .noneMatch(feature -> feature != ModelPackage.Literals.TILE__ADDRESS && tile.eIsSet(feature)));
        sheet.getTiles().clear();
        Features.list(sheet, ModelPackage.Literals.SHEET__TILES).addAllUnique(List.<Object>copyOf(tiles.values()));
    }
}

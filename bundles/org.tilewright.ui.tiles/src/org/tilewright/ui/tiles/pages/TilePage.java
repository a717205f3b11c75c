package org.tilewright.ui.tiles.pages;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Sheets;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;

/** The settings of the selected tiles. */
record TilePage(SheetTabs sheets) implements Pages.Page {
    @Override
    public void fill(Rows rows, Subject subject) {
        List<Integer> addresses = sheets.palette().selection();
        Optional<Sheet> sheet = sheets.sheet().filter(found -> found.eContainer() != null);
        if (sheet.isEmpty() || addresses.isEmpty()) {
            rows.note(sheet.isEmpty() && sheets.sheet().isPresent()
                    ? "Tiles have settings once they are in a tileset. The Sheet page makes one."
                    : "Select tiles in the palette: click, drag, or Ctrl+click to add more.");
            return;
        }
        Map<Integer, Tile> known = sheet.get().getTiles().stream().collect(Collectors.toMap(Tile::getAddress, tile -> tile, (first, second) -> first));
        List<Tile> tiles = addresses.stream().map(address -> known.computeIfAbsent(address, TilePage::plain)).toList();
        rows.note(addresses.size() == 1 ? "Tile " + Sheets.indexOf(sheet.get(), addresses.getFirst()) : Words.count(addresses.size(), "tile"));
        rows.values(tiles,
                ModelPackage.Literals.TILE.getEAllAttributes().stream().filter(each -> each != ModelPackage.Literals.TILE__ADDRESS).toList(),
                (tile, attribute, value) -> Overrides.set(TilesetEdits.settingsOf(sheet.get(), ((Tile) tile).getAddress()), attribute, value));
    }

    /** Stands in for a tile that has no settings of its own yet. */
    private static Tile plain(int address) {
        Tile tile = ModelFactory.eINSTANCE.createTile();
        tile.setAddress(address);
        return tile;
    }
}

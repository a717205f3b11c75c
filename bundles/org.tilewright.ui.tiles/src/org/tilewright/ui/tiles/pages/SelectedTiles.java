package org.tilewright.ui.tiles.pages;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.tilesets.TileEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** The tiles that are selected in a palette, as the pages edit them. */
record SelectedTiles(OpenProject project, Sheet sheet, TileSelection selection, List<Tile> tiles) {
    /** None unless some tiles of a tileset are selected. */
    static Optional<SelectedTiles> of(SheetTabs sheets) {
        return sheets.subject()
                .flatMap(subject -> sheets.selection()
                        .filter(selection -> !selection.addresses().isEmpty())
                        .map(selection -> new SelectedTiles(
                                subject.project(),
                                sheets.sheet().orElseThrow(),
                                selection,
                                new TileEdits(subject.project()).read(selection))));
    }

    /** Says why there are none. */
    static void explain(Rows rows, SheetTabs sheets) {
        rows.note(
                sheets.selection().isEmpty() && sheets.sheet().isPresent()
                        ? "Tiles have settings once they are in a tileset. The Sheet page makes one."
                        : "Select tiles in the palette: click, drag, or Ctrl+click to add more.");
    }

    TileEdits edits() {
        return new TileEdits(project);
    }

    /** Fields for some attributes. Each sets all the tiles at once. */
    void addValues(Rows rows, EAttribute... attributes) {
        rows.values(tiles, List.of(attributes), (tile, attribute, value) -> {
            if (tile == tiles.getFirst()) {
                edits().set(selection, attribute, value);
            }
        });
    }

    Optional<Pixels> art(int address) {
        return Optional.ofNullable(project.assets().art(selection.sheet()).tile(address));
    }
}

package org.tilewright.format;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tilewright.assets.SheetArt;
import org.tilewright.assets.TileCollision;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.sheets.ArtFit;

/** The steps that every format's tilesets take. */
public final class ImportedSheets {
    public static final int MAX_TILE_SIDE = 4096;
    public static final int MAX_TILES = Cell.MAX_ADDRESS + 1;

    private ImportedSheets() {}

    /** Gives a sheet its columns and rows, and numbers its tiles if it is too large to address them by those. */
    public static void cut(GridSheet sheet, int columns, int rows, Function<String, ProblemException> place)
            throws ProblemException {
        sheet.setColumns(Math.max(1, columns));
        sheet.setRows(Math.max(1, rows));
        long count = (long) sheet.getColumns() * sheet.getRows();
        if (count > MAX_TILES) {
            throw place.apply("the tileset has " + count + " tiles, over the limit of " + MAX_TILES);
        }
        sheet.setNumbered(Math.max(columns, rows) > Cell.MAX_SIDE);
    }

    /**
     * The address of a tile that is numbered along the rows, or -1 if there can be none. Numbers past the last row get
     * one too: the image may have been cut short, and may grow again.
     */
    public static int address(Sheet sheet, int number) {
        if (sheet instanceof GridSheet grid && !grid.isNumbered()) {
            int row = number / grid.getColumns();
            return row < Cell.MAX_SIDE ? Cell.place(number % grid.getColumns(), row) : -1;
        }
        return number <= Cell.MAX_ADDRESS ? number : -1;
    }

    /**
     * Gives a tileset the collision that its properties ask for. A sheet that has no shape and no such
     * property gets collision from its art.
     */
    public static void addCollision(Tileset tileset, Sheet sheet, Resolver resolver, Consumer<String> notes) {
        TileSettings settings = new TileSettings(sheet);
        boolean stated = false;
        for (int index = 0; index < Sheets.count(sheet); index++) {
            Tile tile = settings.of(Sheets.addressAt(sheet, index));
            Optional<TileCollision> wish = TileCollision.of(tile.getProperties(), tileset.getProperties(), notes);
            stated |= wish.isPresent() || tile.getCollision() != CollisionShape.NONE;
            wish.ifPresent(found -> found.applyTo(tile));
        }
        SheetArt art = SheetArt.of(sheet, resolver::pixelsOf);
        GridGeometry grid = GridGeometry.of(tileset.getGrid());
        for (int index = 0; !stated && index < Sheets.count(sheet); index++) {
            int address = Sheets.addressAt(sheet, index);
            // A placeholder says nothing of the art that it stands in for.
            if (resolver.pixelsOf(Sheets.sourceAt(sheet, index).image()).isPresent()) {
                ArtFit.apply(Objects.requireNonNull(art.tile(address)), grid, settings.of(address));
            }
        }
        settings.finish();
    }
}

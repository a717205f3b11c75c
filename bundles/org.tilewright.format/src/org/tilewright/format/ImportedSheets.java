package org.tilewright.format;

import java.util.function.Function;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** The steps that every format's tilesets take. */
public final class ImportedSheets {
    public static final int MAX_TILE_SIDE = 4096;
    public static final int MAX_TILES = Cell.MAX_ADDRESS + 1;

    private ImportedSheets() {}

    /** Gives a sheet its columns and rows, and numbers its tiles if it is too large to address them by those. */
    public static void cut(GridSheet sheet, int columns, int rows, Function<String, ProblemException> place) throws ProblemException {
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
     * Gives a sheet the collision that its properties ask for. One that has no shape and no such property gets it from
     * its art.
     */
    public static void addCollision(Tileset tileset, Sheet sheet, Resolver resolver, Problem place) {
         TileCollision.fromProperties(tileset, sheet, value -> resolver.note(new Problem(place.file(), place.line(),
                "the property collision is \"" + value + "\", which is not solid, one-way, area or none, so it makes no collision")));
    }
}

package org.tilewright.model.tree;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Picture;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;

/** Addresses the tiles of any kind of sheet. An index counts a sheet's tiles in palette order, from 0. */
public final class Sheets {
    private Sheets() {}

    public static int count(Sheet sheet) {
        return sheet instanceof GridSheet grid
                ? (int) Math.min(Cell.MAX_ADDRESS + 1, (long) grid.getColumns() * grid.getRows())
                : ((ImageCollection) sheet).getPictures().size();
    }

    /** The address by which cells name the tile at an index, or -1 if they cannot name it. */
    public static int addressAt(Sheet sheet, int index) {
        if (index < 0 || index >= count(sheet)) {
            return -1;
        }
        if (!(sheet instanceof GridSheet grid)) {
            return ((ImageCollection) sheet).getPictures().get(index).getNumber();
        }
        if (grid.isNumbered()) {
            return index;
        }
        int column = index % grid.getColumns();
        int row = index / grid.getColumns();
        return column < Cell.MAX_SIDE && row < Cell.MAX_SIDE ? Cell.place(column, row) : -1;
    }

    /** The index of the tile at an address, or -1 if the sheet has none there. */
    public static int indexOf(Sheet sheet, int address) {
        if (sheet instanceof GridSheet grid) {
            int index = grid.isNumbered() ? address : (address >> 8) * grid.getColumns() + (address & 0xFF);
            return addressAt(sheet, index) == address ? index : -1;
        }
        List<Picture> pictures = ((ImageCollection) sheet).getPictures();
        return IntStream.range(0, pictures.size())
                .filter(index -> pictures.get(index).getNumber() == address)
                .findFirst()
                .orElse(-1);
    }

    /** The art of the tile at an index that the sheet has. */
    public static TileSource sourceAt(Sheet sheet, int index) {
        if (sheet instanceof GridSheet grid) {
            return new TileSource(
                    grid.getImage(),
                    grid.getMargin() + index % grid.getColumns() * (grid.getTileWidth() + grid.getSpacing()),
                    grid.getMargin() + index / grid.getColumns() * (grid.getTileHeight() + grid.getSpacing()),
                    grid.getTileWidth(),
                    grid.getTileHeight(),
                    grid.getTransparentColor());
        }
        Picture picture = ((ImageCollection) sheet).getPictures().get(index);
        return new TileSource(
                picture.getImage(), picture.getX(), picture.getY(), picture.getWidth(), picture.getHeight(), null);
    }

    /** How many tiles of a size fit along an image's side. The margin need not be repeated at the far edge. */
    public static int fitting(int imageSide, int tileSide, int margin, int spacing) {
        return Math.max(0, (imageSide - margin + spacing) / (tileSide + spacing));
    }

    /** A tile's settings, if it has any of its own. */
    public static Optional<Tile> tile(Sheet sheet, int address) {
        return sheet.getTiles().stream()
                .filter(tile -> tile.getAddress() == address)
                .findFirst();
    }

    /** Square cells the size of a sheet's tiles. */
    public static Grid gridFor(GridSheet sheet) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(sheet.getTileWidth());
        grid.setCellHeight(sheet.getTileHeight());
        return grid;
    }
}

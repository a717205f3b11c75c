package org.tilewright.model.tree;

import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.model.AsepriteSheet;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Picture;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.values.AssetPath;

/** Addresses the tiles of any kind of sheet. An index counts a sheet's tiles in palette order, from 0. */
public final class Sheets {
    private Sheets() {}

    public static int count(Sheet sheet) {
        return switch (sheet) {
            case GridSheet grid -> (int) Math.min(Cell.MAX_ADDRESS + 1, (long) grid.getColumns() * grid.getRows());
            case ImageCollection collection -> collection.getPictures().size();
            case AsepriteSheet file -> file.getCount();
            case MaskSheet mask ->
                shapeCount(mask) * Math.min(Cell.MAX_SIDE, mask.getTextures().size());
            case BlockSheet block -> shapeCount(block);
            default -> sheet.getTiles().size();
        };
    }

    /** How many shapes a baked sheet has. Its tiles' columns count those, and their rows its textures or pictures. */
    public static int shapeCount(BakedSheet sheet) {
        return switch (sheet instanceof BlockSheet block ? block.getKind() : BlockKind.FLOOR) {
            case NONE -> 1;
            case WALL -> 16;
            case FLOOR, TERRAIN -> 47;
        };
    }

    /** The address by which cells name the tile at an index, or -1 if they cannot name it. */
    public static int addressAt(Sheet sheet, int index) {
        if (index < 0 || index >= count(sheet)) {
            return -1;
        }
        if (sheet instanceof AsepriteSheet) {
            return index + 1;
        }
        if (sheet instanceof BakedSheet baked) {
            return Cell.place(index % shapeCount(baked), index / shapeCount(baked));
        }
        if (!(sheet instanceof GridSheet grid)) {
            return sheet instanceof ImageCollection collection
                    ? collection.getPictures().get(index).getNumber()
                    : sheet.getTiles().get(index).getAddress();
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
        if (sheet instanceof AsepriteSheet) {
            return address <= count(sheet) ? Math.max(0, address) - 1 : -1;
        }
        if (sheet instanceof GridSheet grid) {
            int index = grid.isNumbered() ? address : (address >> 8) * grid.getColumns() + (address & 0xFF);
            return addressAt(sheet, index) == address ? index : -1;
        }
        return IntStream.range(0, count(sheet))
                .filter(index -> addressAt(sheet, index) == address)
                .findFirst()
                .orElse(-1);
    }

    /**
     * The art of the tile at an index that a grid sheet, a collection or an Aseprite sheet has. No other kind is cut
     * from files.
     */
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
        if (sheet instanceof AsepriteSheet file) {
            // The path of a file's tileset leads on past the file, and is never saved.
            AssetPath strip = new AssetPath(((Tileset) sheet.eContainer()).getSource() + "/" + file.getNumber());
            return new TileSource(
                    strip, 0, (index + 1) * file.getTileHeight(), file.getTileWidth(), file.getTileHeight(), null);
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
                .filter(tile -> tile.getAddress() == settingsAddress(sheet, address))
                .findFirst();
    }

    /** Square cells the size of a sheet's tiles. */
    public static Grid gridFor(GridSheet sheet) {
        return squares(sheet.getTileWidth(), sheet.getTileHeight());
    }

    /** Plain rows and columns of cells. */
    public static Grid squares(int width, int height) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(width);
        grid.setCellHeight(height);
        return grid;
    }

    /** The address under which a tile's settings are kept. All the tiles of a baked sheet share theirs. */
    public static int settingsAddress(Sheet sheet, int address) {
        return sheet instanceof BakedSheet ? 0 : address;
    }
}

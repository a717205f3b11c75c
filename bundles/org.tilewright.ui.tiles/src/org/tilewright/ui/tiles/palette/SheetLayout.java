package org.tilewright.ui.tiles.palette;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.assets.TerrainBoard;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Sheets;
import org.tilewright.ui.widgets.Images;
import org.tilewright.ui.widgets.PictureCanvas;

/**
 * A sheet as one picture with its tiles in a grid. A cut image is shown as it is, so that a wrong cut is plain to see.
 */
public record SheetLayout(
        Pixels picture, int count, int columns, int tileWidth, int tileHeight, int margin, int spacing) {
    static final SheetLayout EMPTY = new SheetLayout(new Pixels(0, 0, new int[0]), 0, 1, 1, 1, 0, 0);
    private static final int LARGEST_THUMBNAIL = 64;

    static SheetLayout of(Sheet sheet, SheetArt art, Assets assets) {
        if (sheet instanceof GridSheet grid) {
            Optional<Pixels> image = assets.image(grid.getImage());
            if (image.isPresent()) {
                return of(grid, image.get());
            }
        }
        List<Optional<Pixels>> tiles = IntStream.range(0, Sheets.count(sheet))
                .mapToObj(index -> Optional.ofNullable(art.tile(Sheets.addressAt(sheet, index))))
                .toList();
        return contactSheet(
                tiles,
                sheet instanceof GridSheet grid
                        ? grid.getColumns()
                        : sheet instanceof BakedSheet
                                ? TerrainBoard.COLUMNS
                                : Math.clamp((long) Math.ceil(Math.sqrt(tiles.size())), 1, 16));
    }

    public static SheetLayout of(GridSheet grid, Pixels image) {
        Pixels picture = grid.getTransparentColor() == null ? image : image.without(grid.getTransparentColor());
        return new SheetLayout(
                picture,
                Sheets.count(grid),
                grid.getColumns(),
                grid.getTileWidth(),
                grid.getTileHeight(),
                grid.getMargin(),
                grid.getSpacing());
    }

    private static SheetLayout contactSheet(List<Optional<Pixels>> tiles, int columns) {
        int longest = tiles.stream()
                .flatMap(Optional::stream)
                .mapToInt(tile -> Math.max(tile.width(), tile.height()))
                .max()
                .orElse(1);
        int side = Math.min(longest, tiles.size() > 1024 ? LARGEST_THUMBNAIL / 4 : LARGEST_THUMBNAIL);
        int width = columns * side;
        int[] argb = new int[width * Math.ceilDiv(tiles.size(), columns) * side];
        for (int index = 0; index < tiles.size(); index++) {
            int[] small = tiles.get(index)
                    .map(tile -> Images.fitted(tile, side).argb())
                    .orElse(new int[side * side]);
            for (int y = 0; y < side; y++) {
                System.arraycopy(
                        small, y * side, argb, (index / columns * side + y) * width + index % columns * side, side);
            }
        }
        return new SheetLayout(new Pixels(width, argb.length / width, argb), tiles.size(), columns, side, side, 0, 0);
    }

    int rows() {
        return Math.ceilDiv(count, columns);
    }

    /** The column and row nearest to a pixel of the picture. */
    CellPoint placeAt(CellPoint pixel) {
        return new CellPoint(
                Math.clamp(Math.floorDiv(pixel.x() - margin, tileWidth + spacing), 0, columns - 1),
                Math.clamp(Math.floorDiv(pixel.y() - margin, tileHeight + spacing), 0, Math.max(0, rows() - 1)));
    }

    /** The pixels that some columns and rows cover. */
    CellRect areaOf(CellRect places) {
        return new CellRect(
                margin + places.x() * (tileWidth + spacing),
                margin + places.y() * (tileHeight + spacing),
                Math.max(0, places.width() * (tileWidth + spacing) - spacing),
                Math.max(0, places.height() * (tileHeight + spacing) - spacing));
    }

    /** The columns and rows that a canvas shows. */
    CellRect placesIn(PictureCanvas canvas) {
        CellRect view = canvas.visible();
        return count == 0
                ? CellRect.NONE
                : CellRect.spanning(
                        placeAt(new CellPoint(view.x(), view.y())),
                        placeAt(new CellPoint(view.right(), view.bottom())));
    }

    /** Draws the lines between the tiles, unless they would hide them. */
    public void drawCut(GC gc, PictureCanvas canvas) {
        CellRect places = Math.min(tileWidth, tileHeight) * canvas.zoom() < 6 ? CellRect.NONE : placesIn(canvas);
        for (int x = places.x(); x < places.right(); x++) {
            Rectangle strip = canvas.toScreen(areaOf(new CellRect(x, places.y(), 1, places.height())));
            gc.drawLine(strip.x, strip.y, strip.x, strip.y + strip.height);
            if (spacing > 0 || x == places.right() - 1) {
                gc.drawLine(strip.x + strip.width, strip.y, strip.x + strip.width, strip.y + strip.height);
            }
        }
        for (int y = places.y(); y < places.bottom(); y++) {
            Rectangle strip = canvas.toScreen(areaOf(new CellRect(places.x(), y, places.width(), 1)));
            gc.drawLine(strip.x, strip.y, strip.x + strip.width, strip.y);
            if (spacing > 0 || y == places.bottom() - 1) {
                gc.drawLine(strip.x, strip.y + strip.height, strip.x + strip.width, strip.y + strip.height);
            }
        }
    }
}

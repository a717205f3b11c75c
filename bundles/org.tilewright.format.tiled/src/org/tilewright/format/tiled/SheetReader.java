package org.tilewright.format.tiled;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.tilewright.assets.ImageFiles;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Resolver;
import org.tilewright.model.FillMode;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Picture;
import org.tilewright.model.RenderSize;
import org.tilewright.model.Sheet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads the art of a Tiled tileset as a sheet. */
final class SheetReader {
    private static final int MAX_SIDE = ImportedSheets.MAX_TILE_SIDE;

    private final TiledFiles files;
    private final XmlElement source;

    SheetReader(TiledFiles files, XmlElement source) {
        this.files = files;
        this.source = source;
    }

    Sheet read() throws ProblemException {
        Optional<XmlElement> image = source.child("image");
        Sheet sheet = image.isPresent() ? gridSheet(image.get()) : collection();
        for (XmlElement offset : source.children("tileoffset")) {
            sheet.setOffsetX(offset.whole("x", -MAX_SIDE, MAX_SIDE, 0));
            sheet.setOffsetY(offset.whole("y", -MAX_SIDE, MAX_SIDE, 0));
        }
        if (source.attribute("tilerendersize", "").equals("grid")) {
            sheet.setRenderSize(RenderSize.GRID);
        }
        if (source.attribute("fillmode", "").equals("preserve-aspect-fit")) {
            sheet.setFillMode(FillMode.KEEP_ASPECT);
        }
        return sheet;
    }

    private GridSheet gridSheet(XmlElement element) throws ProblemException {
        Resolver.Image image = files.image(element);
        GridSheet sheet = ModelFactory.eINSTANCE.createGridSheet();
        sheet.setImage(image.path());
        sheet.setTileWidth(source.whole("tilewidth", 1, MAX_SIDE));
        sheet.setTileHeight(source.whole("tileheight", 1, MAX_SIDE));
        sheet.setMargin(source.whole("margin", 0, MAX_SIDE, 0));
        sheet.setSpacing(source.whole("spacing", 0, MAX_SIDE, 0));
        Attributes.color(element, "trans").ifPresent(sheet::setTransparentColor);
        if (image.width() > 0) {
            ImportedSheets.cut(sheet, columnsIn(sheet, image.width()), rowsIn(sheet, image.height()), source::problem);
        } else {
            cutAsStated(sheet, element);
        }
        return sheet;
    }

    /** For an image that cannot be read: the counts that the tileset states, or in older ones the image's size. */
    private void cutAsStated(GridSheet sheet, XmlElement image) throws ProblemException {
        int columns = source.whole("columns", 0, ImportedSheets.MAX_TILES, 0);
        if (columns == 0) {
            columns = Math.max(1, columnsIn(sheet, image.whole("width", 0, ImageFiles.MAX_SIDE, 0)));
        }
        int count = source.whole("tilecount", 0, ImportedSheets.MAX_TILES, 0);
        int rows = count > 0
                ? Math.ceilDiv(count, columns)
                : rowsIn(sheet, image.whole("height", 0, ImageFiles.MAX_SIDE, 0));
        ImportedSheets.cut(sheet, columns, rows, source::problem);
    }

    private static int columnsIn(GridSheet sheet, int width) {
        return Sheets.fitting(width, sheet.getTileWidth(), sheet.getMargin(), sheet.getSpacing());
    }

    private static int rowsIn(GridSheet sheet, int height) {
        return Sheets.fitting(height, sheet.getTileHeight(), sheet.getMargin(), sheet.getSpacing());
    }

    private ImageCollection collection() throws ProblemException {
        Map<Integer, Picture> pictures = new LinkedHashMap<>();
        for (XmlElement tile : source.children("tile")) {
            for (XmlElement image : tile.children("image")) {
                Picture picture = picture(tile, image);
                pictures.put(picture.getNumber(), picture);
            }
        }
        ImageCollection sheet = ModelFactory.eINSTANCE.createImageCollection();
        sheet.getPictures().addAll(pictures.values());
        return sheet;
    }

    private Picture picture(XmlElement tile, XmlElement element) throws ProblemException {
        Resolver.Image image = files.image(element);
        boolean found = image.width() > 0;
        Picture picture = ModelFactory.eINSTANCE.createPicture();
        picture.setNumber(tile.whole("id", 0, Cell.MAX_ADDRESS));
        picture.setImage(image.path());
        picture.setX(tile.whole("x", 0, ImageFiles.MAX_SIDE, 0));
        picture.setY(tile.whole("y", 0, ImageFiles.MAX_SIDE, 0));
        picture.setWidth(side(tile, "width", found ? image.width() : side(element, "width", 16)));
        picture.setHeight(side(tile, "height", found ? image.height() : side(element, "height", 16)));
        if (Math.max(picture.getWidth(), picture.getHeight()) > MAX_SIDE) {
            throw tile.problem("the tile is over the limit of " + MAX_SIDE + " pixels on a side");
        }
        return picture;
    }

    /** Tiled writes 0 for the size of an image that it could not read. */
    private static int side(XmlElement element, String key, int fallback) throws ProblemException {
        int stated = element.whole(key, 0, ImageFiles.MAX_SIDE, 0);
        return stated > 0 ? stated : fallback;
    }
}

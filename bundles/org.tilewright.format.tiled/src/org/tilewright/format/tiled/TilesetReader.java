package org.tilewright.format.tiled;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.ImageFiles;
import org.tilewright.format.Resolver;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Picture;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** Reads a map's tileset, embedded or in a TSX file, as one of ours with one sheet. */
final class TilesetReader {
    private static final int MAX_TILES = Cell.MAX_ADDRESS + 1;

    private final Resolver resolver;
    private final Omissions omissions;
    private final Grid mapGrid;

    /**
     * @param addresses from Tiled's tile id to our address, or to -1 where there can be none
     * @param present the addresses at which the sheet has a tile
     */
    record Imported(String name, SheetRef sheet, Grid grid, IntUnaryOperator addresses, BitSet present) {}

    TilesetReader(Resolver resolver, Omissions omissions, Grid mapGrid) {
        this.resolver = resolver;
        this.omissions = omissions;
        this.mapGrid = mapGrid;
    }

    Imported read(XmlElement reference) throws ProblemException {
        XmlElement source = reference.attribute("source").isPresent() ? external(reference) : reference;
        String name = source.attribute("name", "").isBlank() ? FileNames.stem(source.file()) : source.required("name");
        omissions.check(source);
        for (XmlElement tile : source.children("tile")) {
            omissions.check(tile);
            tile.child("objectgroup").ifPresent(shapes -> omissions.add(shapes, "tile collision shapes"));
        }
        Optional<XmlElement> image = source.child("image");
        Sheet sheet = image.isPresent() ? gridSheet(source, image.get()) : collection(source);
        sheet.setId(Ids.derived(name, "sheet"));
        sheet.setName(name);
        for (XmlElement offset : source.children("tileoffset")) {
            sheet.setOffsetX(offset.whole("x", -Attributes.MAX_TILE_SIDE, Attributes.MAX_TILE_SIDE, 0));
            sheet.setOffsetY(offset.whole("y", -Attributes.MAX_TILE_SIDE, Attributes.MAX_TILE_SIDE, 0));
        }
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId(Ids.derived(name, "tileset"));
        tileset.setName(name);
        tileset.setGrid(gridFor(source));
        tileset.getSheets().add(sheet);
        BitSet present = new BitSet();
        IntStream.range(0, Sheets.count(sheet)).forEach(index -> present.set(Sheets.addressAt(sheet, index)));
        return new Imported(
                name,
                new SheetRef(resolver.add(name, tileset), sheet.getId()),
                tileset.getGrid(),
                addresses(sheet),
                present);
    }

    private XmlElement external(XmlElement reference) throws ProblemException {
        String source = reference.required("source");
        Path file = resolver.locate(reference.file(), source);
        if (Set.of("json", "tsj").contains(FileNames.extension(file))) {
            throw reference.problem("the tileset " + source + " is JSON, which cannot be imported; save it as TSX");
        }
        if (!Files.exists(file)) {
            throw reference.problem("the tileset " + source + " is missing: there is no " + file);
        }
        XmlElement tileset = XmlReader.read(file);
        if (!tileset.name().equals("tileset")) {
            throw tileset.problem("expected a Tiled <tileset> but found <" + tileset.name() + ">");
        }
        return tileset;
    }

    /** A square tileset's grid comes from the tileset alone, so that maps with other cell sizes still share it. */
    private Grid gridFor(XmlElement source) throws ProblemException {
        if (mapGrid.getShape() != GridShape.SQUARE) {
            return EcoreUtil.copy(mapGrid);
        }
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(Math.max(1, source.whole("tilewidth", 0, Attributes.MAX_TILE_SIDE)));
        grid.setCellHeight(Math.max(1, source.whole("tileheight", 0, Attributes.MAX_TILE_SIDE)));
        return grid;
    }

    private GridSheet gridSheet(XmlElement source, XmlElement imageElement) throws ProblemException {
        GridSheet sheet = ModelFactory.eINSTANCE.createGridSheet();
        Resolver.Image image = image(imageElement);
        sheet.setImage(image.path());
        sheet.setTileWidth(source.whole("tilewidth", 1, Attributes.MAX_TILE_SIDE));
        sheet.setTileHeight(source.whole("tileheight", 1, Attributes.MAX_TILE_SIDE));
        sheet.setMargin(source.whole("margin", 0, Attributes.MAX_TILE_SIDE, 0));
        sheet.setSpacing(source.whole("spacing", 0, Attributes.MAX_TILE_SIDE, 0));
        Attributes.color(imageElement, "trans").ifPresent(sheet::setTransparentColor);
        if (image.width() > 0) {
            cut(sheet, image.width(), image.height());
        } else {
            cutAsStated(sheet, source, imageElement);
        }
        long count = (long) sheet.getColumns() * sheet.getRows();
        if (count > MAX_TILES) {
            throw source.problem("the tileset has " + count + " tiles, over the limit of " + MAX_TILES);
        }
        sheet.setNumbered(Math.max(sheet.getColumns(), sheet.getRows()) > Cell.MAX_SIDE);
        return sheet;
    }

    /** Gives a sheet the columns and rows that fit in an image of some size. */
    private static void cut(GridSheet sheet, int width, int height) {
        sheet.setColumns(
                Math.max(1, Sheets.fitting(width, sheet.getTileWidth(), sheet.getMargin(), sheet.getSpacing())));
        sheet.setRows(
                Math.max(1, Sheets.fitting(height, sheet.getTileHeight(), sheet.getMargin(), sheet.getSpacing())));
    }

    /** For an image that cannot be read: the counts that the tileset states, or in older ones the image's size. */
    private static void cutAsStated(GridSheet sheet, XmlElement source, XmlElement image) throws ProblemException {
        cut(sheet, image.whole("width", 0, ImageFiles.MAX_SIDE, 0), image.whole("height", 0, ImageFiles.MAX_SIDE, 0));
        int columns = source.whole("columns", 0, MAX_TILES, 0);
        if (columns > 0) {
            sheet.setColumns(columns);
        }
        int count = source.whole("tilecount", 0, MAX_TILES, 0);
        if (count > 0) {
            sheet.setRows(Math.ceilDiv(count, sheet.getColumns()));
        }
    }

    private ImageCollection collection(XmlElement source) throws ProblemException {
        ImageCollection sheet = ModelFactory.eINSTANCE.createImageCollection();
        for (XmlElement tile : source.children("tile")) {
            for (XmlElement imageElement : tile.children("image")) {
                Resolver.Image image = image(imageElement);
                int width = image.width() > 0 ? image.width() : imageElement.whole("width", 1, ImageFiles.MAX_SIDE, 16);
                int height =
                        image.height() > 0 ? image.height() : imageElement.whole("height", 1, ImageFiles.MAX_SIDE, 16);
                Picture picture = ModelFactory.eINSTANCE.createPicture();
                picture.setNumber(tile.whole("id", 0, Cell.MAX_ADDRESS));
                picture.setImage(image.path());
                picture.setX(tile.whole("x", 0, ImageFiles.MAX_SIDE, 0));
                picture.setY(tile.whole("y", 0, ImageFiles.MAX_SIDE, 0));
                picture.setWidth(tile.whole("width", 1, ImageFiles.MAX_SIDE, width));
                picture.setHeight(tile.whole("height", 1, ImageFiles.MAX_SIDE, height));
                if (Math.max(picture.getWidth(), picture.getHeight()) > Attributes.MAX_TILE_SIDE) {
                    throw tile.problem(
                            "the tile is over the limit of " + Attributes.MAX_TILE_SIDE + " pixels on a side");
                }
                sheet.getPictures().add(picture);
            }
        }
        return sheet;
    }

    private Resolver.Image image(XmlElement image) throws ProblemException {
        return resolver.image(resolver.locate(image.file(), image.required("source")));
    }

    /** Ids past the sheet's last row get an address too: the image may have been cut short, and may grow again. */
    private static IntUnaryOperator addresses(Sheet sheet) {
        if (sheet instanceof GridSheet grid && !grid.isNumbered()) {
            int columns = grid.getColumns();
            return id -> id / columns < Cell.MAX_SIDE ? Cell.place(id % columns, id / columns) : -1;
        }
        return id -> id <= Cell.MAX_ADDRESS ? id : -1;
    }
}

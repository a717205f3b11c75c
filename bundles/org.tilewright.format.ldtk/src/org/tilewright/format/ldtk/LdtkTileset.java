package org.tilewright.format.ldtk;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tilewright.assets.ImageFiles;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Picture;
import org.tilewright.model.Property;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** One of a project's tilesets, and ours that is made from it. */
final class LdtkTileset {
    private static final Pattern SETTING = Pattern.compile("(?m)^\\s*\"?(\\w+)\"?\\s*[:=]\\s*\"?(.*?)\"?,?\\s*$");

    private final Origin origin;
    private final Resolver.Image image;
    private final Tileset tileset = ModelFactory.eINSTANCE.createTileset();
    private final GridSheet sheet = ModelFactory.eINSTANCE.createGridSheet();

    /** The rectangles that entities show, where those are not one tile. */
    private final ImageCollection pictures = ModelFactory.eINSTANCE.createImageCollection();

    private final Map<CellRect, Integer> pictureNumbers = new HashMap<>();

    LdtkTileset(Json def, Path imageFile, Resolver resolver) throws ProblemException {
        origin = new Origin(def.file(), "tileset " + LdtkProject.uid(def.get("uid")));
        image = resolver.image(imageFile);
        int side = LdtkProject.side(def.get("tileGridSize"));
        tileset.setId(origin.id("tileset"));
        tileset.setName(def.get("identifier").text());
        tileset.setGrid(squares(side));
        tileset.getSheets().add(sheet);
        sheet.setId(origin.id("sheet"));
        sheet.setName(tileset.getName());
        sheet.setImage(image.path());
        sheet.setTileWidth(side);
        sheet.setTileHeight(side);
        sheet.setMargin(def.get("padding").whole(0, ImportedSheets.MAX_TILE_SIDE, 0));
        sheet.setSpacing(def.get("spacing").whole(0, ImportedSheets.MAX_TILE_SIDE, 0));
        ImportedSheets.cut(sheet, count(def.get("pxWid")), count(def.get("pxHei")), def::problem);
        pictures.setId(origin.id("pictures"));
        pictures.setName("Entity pictures");
        readTiles(def);
        ImportedSheets.addCollision(
                tileset, sheet, resolver, message -> resolver.note(new Problem(def.file(), def.line(), message)));
        resolver.add(origin, tileset.getName(), tileset);
    }

    static Grid squares(int side) {
        return Sheets.squares(side, side);
    }

    /** LDtk counts a tile that the image's edge cuts short. */
    private int count(Json imageSide) throws ProblemException {
        return Math.ceilDiv(imageSide.whole(0, ImageFiles.MAX_SIDE) - 2 * sheet.getMargin(), pitch());
    }

    private int pitch() {
        return side() + sheet.getSpacing();
    }

    int side() {
        return sheet.getTileWidth();
    }

    SheetRef ref() {
        return new SheetRef(origin.path(), sheet.getId());
    }

    Origin origin() {
        return origin;
    }

    Resolver.Image image() {
        return image;
    }

    private void readTiles(Json def) throws ProblemException {
        TileSettings settings = new TileSettings(sheet);
        for (Json tag : def.get("enumTags").items()) {
            for (Json id : tag.get("tileIds").items()) {
                ImportedNodes.tag(
                        settings.of(address(id)).getTags(),
                        tag.get("enumValueId").text());
            }
        }
        for (Json custom : def.get("customData").items()) {
            List<Property> properties =
                    settings.of(address(custom.get("tileId"))).getProperties();
            String text = custom.get("data").text("");
            Map<String, Object> values = new LinkedHashMap<>(Map.of("data", text));
            // The text is free, and is mostly used for settings, a line each or as JSON.
            SETTING.matcher(text.strip().startsWith("{") ? text.replaceAll("[{},]", "\n") : text)
                    .results()
                    .forEach(match -> values.putIfAbsent(match.group(1), typed(match.group(2))));
            values.forEach((name, value) -> properties.add(TypedProperties.of(name, value)));
        }
        settings.finish();
    }

    private static Object typed(String text) {
        if (text.matches("-?\\d{1,15}(\\.\\d+)?")) {
            return text.contains(".") ? (Object) Double.valueOf(text) : (Object) Long.valueOf(text);
        }
        return text.matches("true|false") ? Boolean.valueOf(text) : text;
    }

    private int address(Json id) throws ProblemException {
        int address = ImportedSheets.address(sheet, id.whole(0, Cell.MAX_ADDRESS));
        if (address < 0) {
            throw id.problem("tile " + id.text() + " is not in the tileset " + tileset.getName());
        }
        return address;
    }

    /** The address of a placed tile. Its place in the image is in files of every version, and its id is not. */
    int addressOf(Json tile) throws ProblemException {
        Json place = tile.get("src");
        if (place.isNull()) {
            return address(tile.get("t"));
        }
        int address = addressAt(
                place.item(0).whole(-LdtkProject.FARTHEST, LdtkProject.FARTHEST),
                place.item(1).whole(-LdtkProject.FARTHEST, LdtkProject.FARTHEST));
        return address >= 0 ? address : address(tile.get("t"));
    }

    private int addressAt(int x, int y) {
        int left = x - sheet.getMargin();
        int top = y - sheet.getMargin();
        boolean onGrid = left >= 0
                && top >= 0
                && left % pitch() == 0
                && top % pitch() == 0
                && left / pitch() < sheet.getColumns()
                && top / pitch() < sheet.getRows();
        return onGrid ? ImportedSheets.address(sheet, top / pitch() * sheet.getColumns() + left / pitch()) : -1;
    }

    /** Makes a node show a rectangle of the image. */
    Sprite show(Node node, CellRect area) {
        int address = area.width() == side() && area.height() == side() ? addressAt(area.x(), area.y()) : -1;
        if (address >= 0) {
            return ImportedNodes.showTile(node, ref(), address);
        }
        return ImportedNodes.showTile(
                node,
                new SheetRef(origin.path(), pictures.getId()),
                pictureNumbers.computeIfAbsent(area, this::addPicture));
    }

    /** Its number comes from the rectangle, so that other entities coming and going do not change it. */
    private int addPicture(CellRect area) {
        int number = area.toString().hashCode() & Cell.MAX_ADDRESS;
        for (int tries = 0; tries <= Cell.MAX_ADDRESS && pictureNumbers.containsValue(number); tries++) {
            number = number + 1 & Cell.MAX_ADDRESS;
        }
        Picture picture = ModelFactory.eINSTANCE.createPicture();
        picture.setNumber(number);
        picture.setImage(image.path());
        picture.setX(area.x());
        picture.setY(area.y());
        picture.setWidth(area.width());
        picture.setHeight(area.height());
        pictures.getPictures().add(picture);
        if (pictures.eContainer() == null) {
            tileset.getSheets().add(pictures);
        }
        return number;
    }
}

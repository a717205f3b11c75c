package org.tilewright.format.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Origin;
import org.tilewright.model.Document;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads Tiled's tilesets, embedded or in files of their own, each as one of ours with one sheet. */
final class TilesetReader {
    private final TiledFiles files;
    private final TiledProperties properties;
    private final Map<Origin, ReadTileset> read = new HashMap<>();

    TilesetReader(TiledFiles files, TiledClasses classes) {
        this.files = files;
        properties = new TiledProperties(files, classes, id -> new NodeRef(String.valueOf(id)));
    }

    /** The tilesets that a map or a template lists. */
    TileTable table(XmlElement owner, MapSpace space) throws ProblemException {
        TileTable table = new TileTable(space.turnsInCircle());
        Map<String, Integer> names = new HashMap<>();
        for (XmlElement reference : owner.children("tileset")) {
            boolean external = reference.attribute("source").isPresent();
            XmlElement source = external ? files.follow(reference, "source", "tileset") : reference;
            int count = external ? 0 : names.merge(nameOf(source), 1, Integer::sum);
            Origin origin = new Origin(source.file(), external ? "" : "tileset " + count + " " + nameOf(source));
            table.add(reference.whole("firstgid", 1, TileTable.ID_MASK), read(source, origin, space.grid()));
        }
        return table;
    }

    /** A tileset file that is imported without a map. */
    void readAlone(XmlElement source) throws ProblemException {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(Math.max(1, source.whole("tilewidth", 0, ImportedSheets.MAX_TILE_SIDE)));
        grid.setCellHeight(Math.max(1, source.whole("tileheight", 0, ImportedSheets.MAX_TILE_SIDE)));
        read(source, Origin.of(source.file()), isometricGrid(source).orElse(grid));
    }

    private static String nameOf(XmlElement source) {
        String name = source.attribute("name", "");
        return name.isBlank() ? FileNames.stem(source.file()) : name;
    }

    private ReadTileset read(XmlElement source, Origin origin, Grid mapGrid) throws ProblemException {
        if (read.containsKey(origin)) {
            return read.get(origin);
        }
        String name = nameOf(source);
        // Equal tilesets that are embedded in two maps get equal ids, and so can be shared.
        String key = origin.part().isEmpty() ? FileNames.stem(origin.file()) : name;
        Sheet sheet = new SheetReader(files, source).read();
        sheet.setId(Ids.derived(key, "sheet"));
        sheet.setName(name);
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId(Ids.derived(key, "tileset"));
        tileset.setName(name);
        tileset.setGrid(EcoreUtil.copy(gridFor(origin, sheet, mapGrid)));
        tileset.getSheets().add(sheet);
        tileset.getProperties().addAll(properties.withClass(source));
        Map<Integer, TileSource> sizes = new HashMap<>();
        IntStream.range(0, Sheets.count(sheet))
                .forEach(index -> sizes.put(Sheets.addressAt(sheet, index), Sheets.sourceAt(sheet, index)));
        ReadTileset result = new ReadTileset(
                source,
                new SheetRef(files.resolver().add(origin, name, tileset), sheet.getId()),
                sheet,
                new HashMap<>(),
                sizes);
        readTiles(result);
        new WangReader(files, result, properties).read();
        ImportedSheets.addCollision(tileset, sheet, files.resolver(), message -> files.note(source, message));
        read.put(origin, result);
        return result;
    }

    /**
     * A tileset file keeps the grid of the first map that used it, because that map's layers follow it. Maps with
     * another grid have their own. Cutting the image at a new size starts afresh.
     */
    private Grid gridFor(Origin origin, Sheet sheet, Grid mapGrid) throws ProblemException {
        Optional<Document> previous = origin.part().isEmpty() ? files.resolver().previous(origin) : Optional.empty();
        if (previous.isPresent()
                && previous.get() instanceof Tileset old
                && !old.getSheets().isEmpty()) {
            boolean recut = sheet instanceof GridSheet now
                    && old.getSheets().getFirst() instanceof GridSheet then
                    && (now.getTileWidth() != then.getTileWidth() || now.getTileHeight() != then.getTileHeight());
            return recut ? mapGrid : old.getGrid();
        }
        return mapGrid;
    }

    static Optional<Grid> isometricGrid(XmlElement source) throws ProblemException {
        Optional<XmlElement> stated = source.child("grid")
                .filter(grid -> grid.attribute("orientation", "").equals("isometric"));
        if (stated.isEmpty()) {
            return Optional.empty();
        }
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(GridShape.ISOMETRIC);
        grid.setCellWidth(stated.get().whole("width", 1, ImportedSheets.MAX_TILE_SIDE));
        grid.setCellHeight(stated.get().whole("height", 1, ImportedSheets.MAX_TILE_SIDE));
        return Optional.of(grid);
    }

    private void readTiles(ReadTileset from) throws ProblemException {
        TileSettings settings = new TileSettings(from.sheet());
        TileShapes shapes = new TileShapes(files, from, properties);
        for (XmlElement element : from.source().children("tile")) {
            int id = element.whole("id", 0, TileTable.ID_MASK);
            int address = ImportedSheets.address(from.sheet(), id);
            if (!from.sizes().containsKey(address)) {
                files.omit(
                        element, "the settings of tiles that \"" + from.sheet().getName() + "\" has no art for");
                continue;
            }
            from.tiles().put(id, element);
            Tile tile = settings.of(address);
            ImportedNodes.tag(tile.getTags(), TiledProperties.classOf(element));
            tile.setPriority(element.number("probability", 0, 1e6, 1));
            tile.getProperties().addAll(properties.of(element));
            shapes.read(element, tile);
            for (XmlElement frame :
                    element.child("animation").map(all -> all.children("frame")).orElse(List.of())) {
                addFrame(from, frame, tile);
            }
        }
        settings.finish();
    }

    private void addFrame(ReadTileset from, XmlElement element, Tile tile) throws ProblemException {
        TileFrame frame = ModelFactory.eINSTANCE.createTileFrame();
        frame.setAddress(ImportedSheets.address(from.sheet(), element.whole("tileid", 0, TileTable.ID_MASK)));
        frame.setDuration(Math.clamp(element.whole("duration", 0, Integer.MAX_VALUE), 1, 3_600_000));
        if (from.sizes().containsKey(frame.getAddress())) {
            tile.getFrames().add(frame);
        } else {
            files.omit(element, "animation frames that name no tile");
        }
    }
}

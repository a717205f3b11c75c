package org.tilewright.format.tiled.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.FillMode;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RenderSize;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Sheets;

/** The tilesets of an exported map: one for each sheet that is drawn from, and one for each other picture. */
final class Tilesets {
    private final Output output;
    private final Map<SheetArt, Written> written = new HashMap<>();
    private final Map<Pixels, Integer> pictures = new HashMap<>();
    private final List<Element> elements = new ArrayList<>();
    private int nextGid = 1;

    /**
     * @param ids Tiled's, by our address
     * @param fitted whether its tiles are drawn at the size of a cell
     * @param overlay whether only our editor shows its tiles
     */
    record Written(int firstGid, Map<Integer, Integer> ids, CellPoint offset, boolean fitted, boolean overlay) {
        int gid(int address) {
            return firstGid + ids.get(address);
        }
    }

    Tilesets(Output output) {
        this.output = output;
    }

    List<Element> elements() {
        return elements;
    }

    /** The global id of a picture that is in no sheet. */
    int picture(String name, Pixels pixels) {
        return pictures.computeIfAbsent(pixels, key -> {
            output.image(
                    start(name, pixels.width(), pixels.height(), 1, 0)
                            .add("tile")
                            .with("id", 0),
                    name,
                    pixels);
            return nextGid++;
        });
    }

    /** @param art as the layer draws the sheet, which for a wall is not the sheet's own */
    Written of(SheetArt art, Optional<Sheet> sheet, GridGeometry geometry) {
        return written.computeIfAbsent(
                art, key -> write(art, sheet.orElseGet(ModelFactory.eINSTANCE::createImageCollection), geometry));
    }

    private Written write(SheetArt art, Sheet sheet, GridGeometry geometry) {
        String name = Stream.of(
                        sheet.getName(), sheet.eContainer() instanceof Tileset owner ? owner.getName() : "", "tiles")
                .filter(each -> !each.isBlank())
                .findFirst()
                .orElseThrow();
        SortedMap<Integer, Pixels> tiles = new TreeMap<>();
        IntStream.rangeClosed(0, Cell.MAX_ADDRESS)
                .filter(art::has)
                .forEach(address -> tiles.put(address, Objects.requireNonNull(art.tile(address))));
        Map<Integer, Integer> ids = new HashMap<>();
        int width = tiles.values().stream().mapToInt(Pixels::width).max().orElse(1);
        int height = tiles.values().stream().mapToInt(Pixels::height).max().orElse(1);
        Element element;
        if (sheet instanceof ImageCollection
                || tiles.values().stream().anyMatch(tile -> tile.width() != width || tile.height() != height)) {
            element = start(name, width, height, tiles.size(), 0);
            tiles.keySet().forEach(address -> ids.put(address, address));
        } else {
            int columns = sheet instanceof GridSheet grid
                    ? grid.getColumns()
                    : Math.min(tiles.size(), (int) Math.ceil(Math.sqrt(tiles.size())));
            tiles.keySet()
                    .forEach(address -> ids.put(
                            address,
                            sheet instanceof GridSheet && Sheets.indexOf(sheet, address) >= 0
                                    ? Sheets.indexOf(sheet, address)
                                    : ids.size()));
            int rows = Collections.max(ids.values()) / columns + 1;
            element = start(name, width, height, columns * rows, columns);
            int[] argb = new int[columns * width * rows * height];
            tiles.forEach((address, tile) -> IntStream.range(0, height)
                    .forEach(y -> System.arraycopy(
                            tile.argb(),
                            y * width,
                            argb,
                            ((ids.get(address) / columns * height + y) * columns + ids.get(address) % columns) * width,
                            width)));
            output.image(element, name, new Pixels(columns * width, rows * height, argb));
        }
        Written result = new Written(
                nextGid,
                ids,
                new CellPoint(sheet.getOffsetX(), sheet.getOffsetY()),
                sheet.getRenderSize() == RenderSize.GRID,
                sheet instanceof ColorSheet);
        if (!result.offset().equals(CellPoint.ORIGIN)) {
            element.add("tileoffset").with("x", sheet.getOffsetX()).with("y", sheet.getOffsetY());
        }
        if (result.fitted()) {
            element.with("tilerendersize", "grid")
                    .with("fillmode", sheet.getFillMode() == FillMode.KEEP_ASPECT ? "preserve-aspect-fit" : "stretch");
        }
        new TileWriter(output, sheet, ids, geometry).write(element, tiles, name);
        nextGid += Math.max(
                (Integer) element.attributes().get("tilecount"),
                ids.values().stream().max(Integer::compare).orElse(0) + 1);
        return result;
    }

    private Element start(String name, int width, int height, int count, int columns) {
        elements.add(new Element("tileset")
                .with("firstgid", nextGid)
                .with("name", name)
                .with("tilewidth", width)
                .with("tileheight", height)
                .with("spacing", 0)
                .with("margin", 0)
                .with("tilecount", count)
                .with("columns", columns));
        return elements.getLast();
    }
}

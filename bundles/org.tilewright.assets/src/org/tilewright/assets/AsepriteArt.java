package org.tilewright.assets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.Playback;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.xml.XmlWriter;
import org.tilewright.tiles.Timeline;

/** An Aseprite file as pixels and cells, each made when first needed. It belongs to one thread. */
public final class AsepriteArt {
    private final Aseprite file;
    private final Map<Integer, Pixels> frames = new HashMap<>();
    private final Map<Integer, Pixels> strips = new HashMap<>();
    private final Map<CellPoint, Optional<Placed>> images = new HashMap<>();
    private final Map<CellPoint, CellGrid> grids = new HashMap<>();
    private final Map<String, Timeline> timelines = new HashMap<>();

    /** The tile and image layers, from the bottom up, by what a scene calls them. */
    private final SequencedMap<String, Aseprite.Layer> layers = new LinkedHashMap<>();

    /** A picture, and its place on the canvas. */
    record Placed(Pixels pixels, CellRect area) {}

    public AsepriteArt(Aseprite file) {
        this.file = file;
        for (Aseprite.Layer layer : file.layers()) {
            if (layer.kind() != Aseprite.Kind.GROUP && !layer.reference()) {
                String key = (layer.kind() == Aseprite.Kind.TILEMAP ? "tiles:" : "image:")
                        + lineage(layer).reversed().stream()
                                .map(each -> XmlWriter.holdable(each.name()))
                                .collect(Collectors.joining("/"));
                String unique = key;
                for (int count = 2; layers.putIfAbsent(unique, layer) != null; count++) {
                    unique = key + " #" + count;
                }
            }
        }
    }

    public Aseprite file() {
        return file;
    }

    SequencedMap<String, Aseprite.Layer> layers() {
        return layers;
    }

    /** A layer, then its group, and so on outwards. */
    List<Aseprite.Layer> lineage(Aseprite.Layer layer) {
        List<Aseprite.Layer> lineage = new ArrayList<>(List.of(layer));
        while (lineage.getLast().parent() >= 0) {
            lineage.add(file.layers().get(lineage.getLast().parent()));
        }
        return lineage;
    }

    /** The frame that stands for a number, which past the end is the last. */
    int clamp(int frame) {
        return Math.min(frame, file.frames().size() - 1);
    }

    /** All of a frame's visible layers. */
    public Pixels frame(int frame) {
        return frames.computeIfAbsent(clamp(frame), key -> pixels(file.width(), file.height(), file.flatten(key)));
    }

    /** A tileset's tiles one under another, from the empty one. */
    Optional<Pixels> strip(int id) {
        return file.tilesets().stream()
                .filter(tiles -> tiles.id() == id && tiles.strip().height() > 0)
                .findFirst()
                .map(tiles -> strips.computeIfAbsent(
                        id,
                        key -> pixels(tiles.tileWidth(), tiles.strip().height(), file.argb(tiles.strip(), 0, false))));
    }

    private static Pixels pixels(int width, int height, int[] straight) {
        return new Drawing(width, height, straight).intoPixels();
    }

    Optional<Aseprite.Cel> cel(Aseprite.Layer layer, int frame) {
        return Optional.ofNullable(file.frames().get(frame).cels().get(layer.index()));
    }

    /** The part of an image layer's cel that is on the canvas. */
    Optional<Placed> image(Aseprite.Layer layer, int frame) {
        return images.computeIfAbsent(
                new CellPoint(layer.index(), frame),
                key -> cel(layer, frame).flatMap(cel -> {
                    Aseprite.Bitmap bitmap = (Aseprite.Bitmap) cel.content();
                    CellRect area = new CellRect(cel.x(), cel.y(), bitmap.width(), bitmap.height())
                            .intersection(new CellRect(0, 0, file.width(), file.height()));
                    Pixels whole =
                            pixels(bitmap.width(), bitmap.height(), file.argb(bitmap, frame, layer.background()));
                    return area.isEmpty()
                            ? Optional.empty()
                            : Optional.of(new Placed(
                                    Pixels.of(
                                            area.width(),
                                            area.height(),
                                            (x, y) -> Pixels.scale(
                                                    whole.at(x + area.x() - cel.x(), y + area.y() - cel.y()),
                                                    cel.opacity())),
                                    area));
                }));
    }

    Aseprite.Tiles tilesOf(Aseprite.Layer layer) {
        return file.tilesets().get(layer.tileset());
    }

    /** Where a tilemap layer's cell (0, 0) is on the canvas. Its first cel need not lie on the canvas's own grid. */
    CellPoint origin(Aseprite.Layer layer) {
        return IntStream.range(0, file.frames().size())
                .mapToObj(frame -> cel(layer, frame))
                .flatMap(Optional::stream)
                .findFirst()
                .map(cel -> new CellPoint(
                        Math.floorMod(cel.x(), tilesOf(layer).tileWidth()),
                        Math.floorMod(cel.y(), tilesOf(layer).tileHeight())))
                .orElse(CellPoint.ORIGIN);
    }

    /** The cells of a tilemap layer that touch the canvas. */
    CellRect bounds(Aseprite.Layer layer) {
        CellPoint origin = origin(layer);
        double width = tilesOf(layer).tileWidth();
        double height = tilesOf(layer).tileHeight();
        return CellRect.spanning(
                CellPoint.floor(-origin.x() / width, -origin.y() / height),
                CellPoint.floor((file.width() - 1 - origin.x()) / width, (file.height() - 1 - origin.y()) / height));
    }

    /** A tilemap layer's cells in a frame, all in slot 1, without those that are wholly off the canvas. */
    CellGrid cells(Aseprite.Layer layer, int frame) {
        return grids.computeIfAbsent(
                new CellPoint(layer.index(), frame),
                key -> cel(layer, frame).map(cel -> cells(layer, cel)).orElse(CellGrid.EMPTY));
    }

    private CellGrid cells(Aseprite.Layer layer, Aseprite.Cel cel) {
        Aseprite.Cells stored = (Aseprite.Cells) cel.content();
        Aseprite.Tiles tiles = tilesOf(layer);
        CellPoint way = new CellPoint(cel.x(), cel.y()).minus(origin(layer));
        CellPoint first = new CellPoint(
                Math.round((float) way.x() / tiles.tileWidth()), Math.round((float) way.y() / tiles.tileHeight()));
        CellExtras extras = new CellExtras(
                Math.clamp(way.x() - first.x() * tiles.tileWidth(), -CellExtras.MAX_OFFSET, CellExtras.MAX_OFFSET),
                Math.clamp(way.y() - first.y() * tiles.tileHeight(), -CellExtras.MAX_OFFSET, CellExtras.MAX_OFFSET),
                cel.opacity() / 255.0,
                List.of());
        CellRect shown = CellRect.spanning(
                        CellPoint.floor((double) -cel.x() / tiles.tileWidth(), (double) -cel.y() / tiles.tileHeight()),
                        CellPoint.floor(
                                (file.width() - 1.0 - cel.x()) / tiles.tileWidth(),
                                (file.height() - 1.0 - cel.y()) / tiles.tileHeight()))
                .intersection(new CellRect(0, 0, stored.columns(), stored.rows()));
        CellEditor cells = CellGrid.EMPTY.edit();
        for (int y = shown.y(); y < shown.bottom(); y++) {
            for (int x = shown.x(); x < shown.right(); x++) {
                int value = stored.values()[y * stored.columns() + x];
                int id = value & Aseprite.TILE_ID;
                if (id > 0 && id < tiles.count()) {
                    Orientation orientation = Orientation.ofFlips(
                            (value & Aseprite.FLIP_X) != 0,
                            (value & Aseprite.FLIP_Y) != 0,
                            (value & Aseprite.FLIP_DIAGONAL) != 0);
                    cells.set(
                            first.x() + x,
                            first.y() + y,
                            Cell.oriented(Cell.of(1, id), orientation),
                            extras.looksPlain() ? CellExtras.NONE : extras);
                }
            }
        }
        return cells.toGrid();
    }

    /** The frames of a tag, or all of them if the file has none of that name. It repeats without end. */
    Timeline timeline(String tag) {
        return timelines.computeIfAbsent(tag, key -> {
            List<Integer> run = file.tags().stream()
                    .filter(each -> each.name().equals(tag))
                    .findFirst()
                    .map(each -> new Aseprite.Tag(tag, each.from(), each.to(), each.reversed(), each.pingPong(), 0))
                    .orElse(everyFrame())
                    .run();
            return new Timeline(
                    run.stream().mapToInt(frame -> frame).toArray(),
                    run.stream()
                            .mapToDouble(frame -> file.frames().get(frame).millis() / 1000.0)
                            .toArray(),
                    Playback.LOOP);
        });
    }

    Aseprite.Tag everyFrame() {
        return new Aseprite.Tag("Every frame", 0, file.frames().size() - 1, false, false, 0);
    }
}

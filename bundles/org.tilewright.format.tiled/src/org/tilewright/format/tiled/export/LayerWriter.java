package org.tilewright.format.tiled.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.joml.Matrix3x2d;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.TileArt;
import org.tilewright.format.tiled.TileTable;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.ProblemException;

/** Writes one of our layers as tile layers, or as tile objects if it is not on the map's grid. */
final class LayerWriter {
    private static final int CHUNK_SIDE = 16;
    private static final int MAX_PARTS = 1024;
    private static final int MAX_OBJECTS = 250_000;

    /** Layers up to this many cells are written as plain numbers, which every engine reads. */
    private static final int MOST_PLAIN = 1 << 20;

    private final Output output;
    private final MapFrame frame;
    private final Tilesets tilesets;
    private final Tilemap layer;
    private final List<SheetRef> slots;
    private final LayerArt art;
    private final String name;

    /** What Tiled can only set for a whole layer. A layer is written in one part for each. */
    private record Look(boolean overlay, double x, double y, double alpha) {
        static final Look PLAIN = new Look(false, 0, 0, 1);
    }

    private record Placed(int gid, Look look) {}

    LayerWriter(Output output, MapFrame frame, Tilesets tilesets, Tilemap layer) {
        this.output = output;
        this.frame = frame;
        this.tilesets = tilesets;
        this.layer = layer;
        slots = SheetRef.slotsOf(layer);
        art = output.assets().art(layer, slots);
        name = Nodes.of(layer).getName();
    }

    /** @param adder makes a layer element of a kind for the node */
    void write(Function<String, Element> adder, ObjectWriter objects) throws ProblemException {
        int step = frame.stepOf(layer, output.assets());
        Matrix3x2d toGrid = frame.toGrid(output.assets().space(layer).gridToWorld());
        if (step == 0) {
            writeObjects(adder.apply("objectgroup").with("draworder", "index"), toGrid, objects);
            return;
        }
        for (Map.Entry<Look, CellEditor> part : split(step).entrySet()) {
            Look look = part.getKey();
            Element element = adder.apply("layer")
                    .with("width", frame.area().width())
                    .with("height", frame.area().height())
                    .with("offsetx", toGrid.m20 + look.x(), 0.0)
                    .with("offsety", toGrid.m21 + look.y(), 0.0)
                    .with("visible", !look.overlay(), true);
            if (look.alpha() < 1) {
                element.with(
                        "opacity", look.alpha() * (Double) element.attributes().getOrDefault("opacity", 1.0));
            }
            writeData(element.add("data"), part.getValue().toGrid());
        }
    }

    /** Global tile ids, by the map's cell. */
    private Map<Look, CellEditor> split(int step) throws ProblemException {
        Map<Look, CellEditor> parts = new TreeMap<>(Comparator.comparing(Look::overlay)
                .thenComparing(Look::alpha)
                .thenComparing(Look::y)
                .thenComparing(Look::x));
        Map<Integer, Placed> known = new HashMap<>();
        int[] cells = new int[Chunk.AREA];
        layer.getCells().forEachChunk((chunkX, chunkY, chunk) -> {
            chunk.read(cells, cell -> art.shows(cell) ? cell : Cell.EMPTY);
            for (int i = 0; i < cells.length && parts.size() <= MAX_PARTS; i++) {
                if (cells[i] != Cell.EMPTY) {
                    Placed tile = known.computeIfAbsent(cells[i], this::place);
                    Look look = chunk.extras().containsKey(i)
                            ? with(tile.look(), chunk.extras().get(i))
                            : tile.look();
                    // A large cell's art stands on the bottom-left one of the map's cells that it covers.
                    parts.computeIfAbsent(look, key -> CellGrid.EMPTY.edit())
                            .set(
                                    (chunkX << Chunk.SHIFT | i & Chunk.SIDE - 1) * step,
                                    (chunkY << Chunk.SHIFT | i >> Chunk.SHIFT) * step + step - 1,
                                    tile.gid());
                }
            }
            parts.values().forEach(CellEditor::pack);
        });
        if (parts.size() > MAX_PARTS) {
            throw output.problem("the tiles of \"" + name + "\" have over the limit of " + MAX_PARTS
                    + " different offsets and alphas");
        }
        if (parts.size() > 1) {
            output.note("Tiled has one offset and opacity for a layer, so layers whose tiles have "
                    + "their own are written in parts");
        }
        return parts.isEmpty() ? Map.of(Look.PLAIN, CellGrid.EMPTY.edit()) : parts;
    }

    private Look with(Look look, CellExtras extras) {
        if (!extras.properties().isEmpty()) {
            output.omit("the properties of single cells");
        }
        return new Look(look.overlay(), look.x() + extras.offsetX(), look.y() + extras.offsetY(), extras.alpha());
    }

    private Placed place(int cell) {
        Tilesets.Written tileset = tilesetOf(cell);
        TileArt tile = Objects.requireNonNull(art.tile(cell));
        int circle = art.turnsInCircle();
        int gid = tileset.gid(Cell.address(cell)) | TileTable.flags(tile.orientation(), circle) << TileTable.FLAG_SHIFT;
        if (tileset.fitted()) {
            return new Placed(gid, Look.PLAIN);
        }
        // How far our art is from where Tiled would stand it.
        boolean onSide = circle == 4 && tile.orientation().turns() % 2 == 1;
        double width = onSide ? tile.pixels().height() : tile.pixels().width();
        double height = onSide ? tile.pixels().width() : tile.pixels().height();
        double x = (tile.box().minX() + tile.box().maxX() - width) / 2
                - tileset.offset().x();
        double y = (tile.box().minY() + tile.box().maxY() + height) / 2
                - art.geometry().cellHeight()
                - tileset.offset().y();
        return new Placed(gid, new Look(tileset.overlay(), Element.tidy(x), Element.tidy(y), 1));
    }

    private Tilesets.Written tilesetOf(int cell) {
        int slot = Cell.slot(cell) - 1;
        return tilesets.of(art.sheets().get(slot), output.assets().sheet(layer, slots.get(slot)), art.geometry());
    }

    private void writeData(Element data, CellGrid gids) {
        CellRect area = frame.area();
        if (frame.infinite()) {
            data.with("encoding", "csv");
            Set<CellPoint> blocks =
                    new TreeSet<>(Comparator.comparingInt(CellPoint::y).thenComparingInt(CellPoint::x));
            gids.forEachChunk((x, y, chunk) ->
                    IntStream.range(0, 4).forEach(i -> blocks.add(new CellPoint(2 * x + i % 2, 2 * y + i / 2))));
            // JSON has no way to write a layer of no chunks.
            for (CellPoint block : blocks.isEmpty() ? Set.of(CellPoint.ORIGIN) : blocks) {
                CellRect part = new CellRect(block.x() * CHUNK_SIDE, block.y() * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE);
                int[][] rows = rows(gids, part);
                if (blocks.isEmpty()
                        || Stream.of(rows).flatMapToInt(Arrays::stream).anyMatch(gid -> gid != 0)) {
                    data.add("chunk")
                            .with("x", part.x())
                            .with("y", part.y())
                            .with("width", CHUNK_SIDE)
                            .with("height", CHUNK_SIDE)
                            .holding(rows);
                }
            }
        } else if (area.area() <= MOST_PLAIN) {
            data.with("encoding", "csv").holding(rows(gids, area));
        } else {
            data.with("encoding", "base64").with("compression", "zlib").holding(packed(gids, area));
        }
    }

    private static int[][] rows(CellGrid gids, CellRect area) {
        return IntStream.range(area.y(), area.bottom())
                .mapToObj(y -> IntStream.range(area.x(), area.right())
                        .map(x -> gids.get(x, y))
                        .toArray())
                .toArray(int[][]::new);
    }

    private static String packed(CellGrid gids, CellRect area) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteBuffer row = ByteBuffer.allocate(area.width() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            for (int y = 0; y < area.height(); y++) {
                row.asIntBuffer().put(rows(gids, new CellRect(0, y, area.width(), 1))[0]);
                out.write(row.array());
            }
        } catch (IOException cannotHappenInMemory) {
            throw new UncheckedIOException(cannotHappenInMemory);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private void writeObjects(Element group, Matrix3x2d toGrid, ObjectWriter objects) throws ProblemException {
        CellGrid cells = layer.getCells();
        CellRect extent = cells.extent();
        if (extent.area() > MAX_OBJECTS) {
            throw output.problem(
                    "\"" + name + "\" is turned, scaled or on another grid than the map's, and is over the limit of "
                            + MAX_OBJECTS + " cells for such a layer");
        }
        output.note("\"" + name + "\" is turned, scaled or on another grid than the map's, so its tiles are objects");
        GridGeometry geometry = art.geometry();
        geometry.inDrawOrder(extent, (x, y) -> {
            int cell = cells.get(x, y);
            TileArt tile = art.tile(cell);
            if (tile != null) {
                Look look = with(Look.PLAIN, cells.extras(x, y));
                Matrix3x2d placed = new Matrix3x2d(toGrid)
                        .translate(geometry.left(x, y) + look.x(), geometry.top(x, y) + look.y())
                        .mul(art.artToCell(cell));
                Element object = output.addObject(group)
                        .with("opacity", look.alpha(), 1.0)
                        .with("visible", !tilesetOf(cell).overlay(), true);
                objects.showTile(object, tilesetOf(cell), Cell.address(cell), tile.pixels(), placed);
            }
        });
    }
}

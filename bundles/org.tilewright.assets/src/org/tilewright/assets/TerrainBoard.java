package org.tilewright.assets;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.terrain.SampleMap;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.Variants;

/** What is shown of a terrain: a tile for each of its shapes, and the sample map. */
public final class TerrainBoard {
    /** Tiles in a row of the board. */
    public static final int COLUMNS = 8;

    /** The room that each tile has on the board, in tiles: a gap, and below it two lines of caption. */
    private static final double PITCH_X = 1.25;

    private static final double PITCH_Y = 1.75;

    private final List<Entry> entries;
    private final LayerContent sample;
    private final LayerArt art;

    /**
     * One shape.
     *
     * @param sides the upper line of its caption, and {@code notches} the lower
     * @param cell what draws it, to pass to {@link #tile}, or an empty cell
     * @param box where it lies on the board, in pixels of art
     */
    public record Entry(int mask, String sides, String notches, int cell, Box box) {}

    /**
     * Where things lie, in pixels of art from the board's top-left corner, and the zoom at which all fit.
     *
     * @param all the board and the sample map together
     */
    public record Layout(Box sample, Box all, double zoom) {}

    /** @param tileset the one at the path, or a copy of it with rules that are only proposed */
    public TerrainBoard(Assets assets, AssetPath path, Tileset tileset, String terrainId) {
        GridGeometry geometry = GridGeometry.of(tileset.getGrid());
        TerrainSet terrains = TerrainSet.of(tileset, geometry.lattice());
        TerrainInfo terrain = terrains.byId(terrainId).orElseThrow();
        sample = SampleMap.paint(path, terrains, terrain, geometry);
        List<SheetRef> slots = Stream.concat(
                        sample.slots().stream(),
                        tileset.getSheets().stream().map(sheet -> new SheetRef(path, sheet.getId())))
                .distinct()
                .toList();
        art = new LayerArt(geometry, slots.stream().map(assets::art).toList());
        List<Integer> shapes = terrain.shapes();
        entries = IntStream.range(0, shapes.size())
                .mapToObj(index -> {
                    int mask = shapes.get(index);
                    String[] lines = (terrain.kind().caption(mask) + "-").split("-", -1);
                    Variants variants = terrain.at(terrain.kind().neighboursOf(mask));
                    int cell = variants.tiles().stream()
                            .findFirst()
                            .map(tile -> Cell.oriented(
                                    Cell.of(slots.indexOf(new SheetRef(path, tile.sheet())) + 1, tile.address()),
                                    variants.orientationOf(0)))
                            .orElse(Cell.EMPTY);
                    Box box = new Box(0, 0, geometry.cellWidth(), geometry.cellHeight())
                            .moved(
                                    index % COLUMNS * PITCH_X * geometry.cellWidth(),
                                    index / COLUMNS * PITCH_Y * geometry.cellHeight());
                    return new Entry(mask, lines[0], lines[1], cell, box);
                })
                .toList();
    }

    public List<Entry> entries() {
        return entries;
    }

    /** An entry's art at a time in seconds, if a tile draws it. */
    public Optional<Pixels> tile(Entry entry, double time) {
        TileArt tile = art.tile(art.frameAt(entry.cell(), time));
        return tile == null ? Optional.empty() : Optional.of(asPlaced(tile));
    }

    private Pixels asPlaced(TileArt tile) {
        return tile.pixels().oriented(tile.orientation(), art.turnsInCircle());
    }

    /** When any tile next changes, which may be never. */
    public double nextChange(double time) {
        return entries.stream()
                .mapToDouble(entry -> art.nextChange(entry.cell(), time))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private Box sampleArea() {
        return art.areaReachedBy(SampleMap.BOUNDS);
    }

    /** The sample map at a time in seconds, one pixel for each of art. */
    public Pixels sample(double time) {
        Box area = sampleArea();
        Canvas canvas = new Canvas((int) Math.ceil(area.width()), (int) Math.ceil(area.height()));
        GridGeometry geometry = art.geometry();
        geometry.inDrawOrder(SampleMap.BOUNDS, (x, y) -> {
            TileArt tile = art.tile(art.frameAt(sample.cells().get(x, y), time));
            if (tile != null) {
                Box box = tile.box().moved(geometry.left(x, y) - area.minX(), geometry.top(x, y) - area.minY());
                canvas.draw(
                        asPlaced(tile).resized((int) Math.ceil(box.width()), (int) Math.ceil(box.height())),
                        (int) Math.floor(box.minX()),
                        (int) Math.floor(box.minY()));
            }
        });
        return canvas.toPixels();
    }

    /** Puts the sample map beside the board or below it, whichever draws larger, at the largest zoom step that fits. */
    public Layout fit(double width, double height, double[] zoomSteps) {
        Box board = entries.stream().map(Entry::box).reduce(Box.NONE, Box::union);
        double boardHeight = board.maxY() + (PITCH_Y - 1) * art.geometry().cellHeight();
        Box map = new Box(
                0, 0, Math.ceil(sampleArea().width()), Math.ceil(sampleArea().height()));
        Layout best = Stream.of(map.moved(board.maxX() + art.geometry().cellWidth(), 0), map.moved(0, boardHeight))
                .map(placed -> {
                    Box all = placed.union(new Box(0, 0, board.maxX(), boardHeight));
                    return new Layout(placed, all, Math.min(width / all.width(), height / all.height()));
                })
                .max(Comparator.comparingDouble(Layout::zoom))
                .orElseThrow();
        double zoom = Arrays.stream(zoomSteps)
                .filter(step -> step <= best.zoom())
                .max()
                .orElse(Arrays.stream(zoomSteps).min().orElse(1));
        return new Layout(best.sample(), best.all(), zoom);
    }

    /** The board's tiles and the sample map together, at a time in seconds. */
    public Pixels picture(Layout layout, double time) {
        Canvas canvas = new Canvas((int) Math.ceil(layout.all().maxX()), (int)
                Math.ceil(layout.all().maxY()));
        for (Entry entry : entries) {
            Box box = entry.box();
            tile(entry, time)
                    .ifPresent(pixels -> canvas.draw(
                            pixels.resized((int) box.width(), (int) box.height()), (int) box.minX(), (int) box.minY()));
        }
        canvas.draw(sample(time), (int) layout.sample().minX(), (int)
                layout.sample().minY());
        return canvas.toPixels();
    }
}

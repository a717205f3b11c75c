package org.tilewright.assets;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.FillMode;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageCut;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RenderSize;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.Timeline;

/** The tiles of one sheet as it was at one moment. Any thread may read it. Compared by identity. */
public final class SheetArt {
    /** A sheet that is not there: its cells draw as nothing. */
    static final SheetArt NONE =
            new SheetArt(Map.of(), Map.of(), address -> Pixels.placeholder(1, 1), Set.of(), Style.PLAIN);

    private final Map<Integer, Size> sizes;
    private final Map<Integer, TileTraits> traits;
    private final IntFunction<Pixels> painter;
    private final Set<AssetPath> files;
    private final Style style;
    private final Map<Integer, Pixels> tiles = new ConcurrentHashMap<>();
    private final Set<Size> distinctSizes;
    private final boolean animated;
    private final boolean occludes;

    /** A tile's size, and how far right and down it is drawn, in pixels. */
    record Size(int width, int height, int offsetX, int offsetY) {
        static Size of(int width, int height, Sheet sheet, Optional<Tile> tile) {
            return new Size(
                    width,
                    height,
                    sheet.getOffsetX() + tile.map(Tile::getOffsetX).orElse(0),
                    sheet.getOffsetY() + tile.map(Tile::getOffsetY).orElse(0));
        }
    }

    /**
     * How all of a sheet's tiles are drawn.
     *
     * @param fill how they fill a cell, or empty if they keep their own size
     * @param overlay whether only the editor shows them
     * @param upright whether they take no notice of a cell's orientation
     */
    record Style(Optional<FillMode> fill, boolean overlay, boolean upright) {
        static final Style PLAIN = new Style(Optional.empty(), false, false);

        static Style of(Sheet sheet) {
            return new Style(
                    Optional.of(sheet.getFillMode()).filter(mode -> sheet.getRenderSize() == RenderSize.GRID),
                    sheet instanceof ColorSheet,
                    false);
        }
    }

    /** @param files those that it was made from, besides its tileset */
    SheetArt(
            Map<Integer, Size> sizes,
            Map<Integer, TileTraits> traits,
            IntFunction<Pixels> painter,
            Set<AssetPath> files,
            Style style) {
        this.sizes = sizes;
        this.traits = traits;
        this.painter = painter;
        this.files = files;
        this.style = style;
        occludes = traits.values().stream().anyMatch(each -> !each.occluders().isEmpty());
        distinctSizes = Set.copyOf(sizes.values());
        animated = traits.values().stream().anyMatch(each -> each.animation().isPresent());
    }

    /** A sheet's art, from images that are asked for at once. A block's frames are those of images without a cut. */
    public static SheetArt of(Sheet sheet, Function<AssetPath, Optional<Pixels>> reader) {
        return of(sheet, reader, image -> Optional.empty());
    }

    static SheetArt of(
            Sheet sheet, Function<AssetPath, Optional<Pixels>> reader, Function<AssetPath, Optional<ImageCut>> cuts) {
        return switch (sheet) {
            case BlockSheet block -> Block.read(block, reader, cuts).art(block);
            case MaskSheet mask -> MaskArt.of(mask, reader);
            case ColorSheet colors -> CutArt.of(colors);
            default -> CutArt.of(sheet, reader);
        };
    }

    /** The grid that a sheet's tiles are made for. */
    static Grid gridOf(Sheet sheet) {
        return sheet.eContainer() instanceof Tileset tileset ? tileset.getGrid() : ModelFactory.eINSTANCE.createGrid();
    }

    public boolean has(int address) {
        return sizes.containsKey(address);
    }

    /** A tile's art, the same object each time, or null if the sheet has no such tile. */
    public @Nullable Pixels tile(int address) {
        return has(address) ? tiles.computeIfAbsent(address, painter::apply) : null;
    }

    public boolean isAnimated() {
        return animated;
    }

    /** The addresses that a tile shows in turn, if it is animated. */
    public Optional<Timeline> animation(int address) {
        return traits(address).animation();
    }

    /** The address whose art a tile shows at a time in seconds. A frame that the sheet lacks shows the tile itself. */
    public int frameAt(int address, double time) {
        int frame = animated ? animation(address).map(line -> line.at(time)).orElse(address) : address;
        return frame == address || has(frame) ? frame : address;
    }

    /** When a tile next shows something else, which may be never. */
    public double nextChange(int address, double time) {
        return animation(address).map(line -> line.nextChange(time)).orElse(Double.POSITIVE_INFINITY);
    }

    /** Whether any tile has an occluder. */
    boolean occludes() {
        return occludes;
    }

    TileTraits traits(int address) {
        return traits.isEmpty() ? TileTraits.PLAIN : traits.getOrDefault(address, TileTraits.PLAIN);
    }

    /** The addresses of the tiles that have settings. */
    Set<Integer> configured() {
        return traits.keySet();
    }

    boolean uses(AssetPath file) {
        return files.contains(file);
    }

    Map<Integer, Size> sizesByAddress() {
        return sizes;
    }

    Set<Size> sizes() {
        return distinctSizes;
    }

    Style style() {
        return style;
    }
}

package org.tilewright.assets;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/** Makes the art of sheets whose tiles are rectangles of images, or plain colours. */
final class CutArt {
    /** An overlay colour that was never chosen. */
    private static final Rgba UNSET = Rgba.parse("#808080");

    private CutArt() {}

    static SheetArt of(Sheet sheet, Function<AssetPath, Optional<Pixels>> reader) {
        Map<Integer, Tile> settings = new HashMap<>();
        sheet.getTiles().forEach(tile -> settings.putIfAbsent(tile.getAddress(), tile));
        Map<Integer, TileSource> sources = new HashMap<>();
        Map<Integer, SheetArt.Size> sizes = new HashMap<>();
        Map<Integer, TileTraits> traits = new HashMap<>();
        for (int index = 0; index < Sheets.count(sheet); index++) {
            int address = Sheets.addressAt(sheet, index);
            if (address >= 0) {
                TileSource source = Sheets.sourceAt(sheet, index);
                Optional<Tile> tile = Optional.ofNullable(settings.get(address));
                int columns = 1;
                int rows = 1;
                if (sheet instanceof GridSheet grid && tile.isPresent()) {
                    columns = Math.min(tile.get().getSpanColumns(), grid.getColumns() - index % grid.getColumns());
                    rows = Math.min(tile.get().getSpanRows(), grid.getRows() - index / grid.getColumns());
                }
                SheetArt.Size size = SheetArt.Size.of(columns * source.width(), rows * source.height(), sheet, tile);
                sources.put(address, source);
                sizes.put(address, size);
                tile.ifPresent(found -> traits.put(address, TileTraits.of(found, size)));
            }
        }
        Map<AssetPath, Optional<Pixels>> images = new HashMap<>();
        sources.values().forEach(source -> images.computeIfAbsent(source.image(), reader));
        int spacing = sheet instanceof GridSheet grid ? grid.getSpacing() : 0;
        IntFunction<Pixels> painter = address -> {
            TileSource source = Objects.requireNonNull(sources.get(address));
            SheetArt.Size size = Objects.requireNonNull(sizes.get(address));
            return images.getOrDefault(source.image(), Optional.empty())
                    .map(image -> cut(image, source, size, spacing))
                    .orElseGet(() -> Pixels.placeholder(size.width(), size.height()));
        };
        return new SheetArt(sizes, traits, painter, images.keySet(), SheetArt.Style.of(sheet));
    }

    /** A large tile is its parts without the spacing between them. */
    private static Pixels cut(Pixels image, TileSource source, SheetArt.Size size, int spacing) {
        Pixels tile = spacing == 0
                ? image.crop(source.x(), source.y(), size.width(), size.height())
                : Pixels.of(
                        size.width(),
                        size.height(),
                        (x, y) -> image.at(
                                source.x() + x + x / source.width() * spacing,
                                source.y() + y + y / source.height() * spacing));
        Rgba transparent = source.transparent();
        return transparent == null ? tile : tile.without(transparent);
    }

    static SheetArt of(ColorSheet sheet) {
        GridGeometry grid = GridGeometry.of(SheetArt.gridOf(sheet));
        Map<Integer, Rgba> colors = new HashMap<>();
        Map<Integer, SheetArt.Size> sizes = new HashMap<>();
        Map<Integer, TileTraits> traits = new HashMap<>();
        for (Tile tile : sheet.getTiles()) {
            SheetArt.Size size = SheetArt.Size.of(grid.cellWidth(), grid.cellHeight(), sheet, Optional.of(tile));
            colors.put(tile.getAddress(), Objects.requireNonNullElse(tile.getOverlayColor(), UNSET));
            sizes.put(tile.getAddress(), size);
            traits.put(tile.getAddress(), TileTraits.of(tile, size));
        }
        IntFunction<Pixels> painter = address -> {
            int color = Pixels.premultiply(colors.getOrDefault(address, UNSET).argb());
            return Pixels.of(
                    grid.cellWidth(),
                    grid.cellHeight(),
                    (x, y) -> grid.cellAt(x + 0.5, y + 0.5).equals(CellPoint.ORIGIN) ? color : 0);
        };
        return new SheetArt(sizes, traits, painter, Set.of(), SheetArt.Style.of(sheet));
    }
}

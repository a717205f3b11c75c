package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TileSource;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/** The tiles of one sheet as it was at one moment. Any thread may read it. Compared by identity. */
public final class SheetArt {
    /** A sheet that is not there: its cells draw as nothing. */
    static final SheetArt NONE = new SheetArt(Map.of(), Map.of(), List.of(), 0, 0);

    private final Map<Integer, TileSource> sources;
    /** Without those that cannot be read. */
    private final Map<AssetPath, Pixels> images;

    private final Map<Integer, Pixels> tiles = new ConcurrentHashMap<>();
    private final Map<Integer, Double> priorities = new HashMap<>();
    private final Map<Integer, Integer> sortOffsets = new HashMap<>();
    private final Set<Size> sizes;
    private final int offsetX;
    private final int offsetY;

    /** A tile's size in pixels. */
    record Size(int width, int height) {}

    private SheetArt(
            Map<Integer, TileSource> sources,
            Map<AssetPath, Pixels> images,
            List<Tile> settings,
            int offsetX,
            int offsetY) {
        for (Tile tile : settings) {
            priorities.put(tile.getAddress(), tile.getPriority());
            sortOffsets.put(tile.getAddress(), tile.getSortOffset());
        }
        this.sources = sources;
        this.images = images;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        sizes = sources.values().stream()
                .map(source -> new Size(source.width(), source.height()))
                .collect(Collectors.toSet());
    }

    public static SheetArt of(Sheet sheet, Function<AssetPath, Optional<Pixels>> reader) {
        Map<Integer, TileSource> sources = new HashMap<>();
        boolean cut = sheet instanceof GridSheet || sheet instanceof ImageCollection;
        for (int index = 0; cut && index < Sheets.count(sheet); index++) {
            sources.put(Sheets.addressAt(sheet, index), Sheets.sourceAt(sheet, index));
        }
        sources.remove(-1);
        Map<AssetPath, Pixels> images = new HashMap<>();
        sources.values().stream()
                .map(TileSource::image)
                .distinct()
                .forEach(path -> reader.apply(path).ifPresent(pixels -> images.put(path, pixels)));
        return new SheetArt(sources, images, sheet.getTiles(), sheet.getOffsetX(), sheet.getOffsetY());
    }

    public boolean has(int address) {
        return sources.containsKey(address);
    }

    /** A tile's art, the same object each time, or null if the sheet has no such tile. */
    public @Nullable Pixels tile(int address) {
        TileSource source = sources.get(address);
        return source == null ? null : tiles.computeIfAbsent(address, key -> cut(source));
    }

    private Pixels cut(TileSource source) {
        Pixels image = images.get(source.image());
        if (image == null) {
            return Pixels.placeholder(source.width(), source.height());
        }
        Pixels tile = image.crop(source.x(), source.y(), source.width(), source.height());
        Rgba transparent = source.transparent();
        return transparent == null ? tile : tile.without(transparent);
    }

    double priority(int address) {
        return priorities.getOrDefault(address, 1.0);
    }

    int sortOffset(int address) {
        return sortOffsets.isEmpty() ? 0 : sortOffsets.getOrDefault(address, 0);
    }

    boolean uses(AssetPath image) {
        return sources.values().stream().anyMatch(source -> source.image().equals(image));
    }

    Set<Size> sizes() {
        return sizes;
    }

    int offsetX() {
        return offsetX;
    }

    int offsetY() {
        return offsetY;
    }
}

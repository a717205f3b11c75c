package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.Grid;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.MaskTexture;
import org.tilewright.model.Tile;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.sheets.Stencil;
import org.tilewright.tiles.terrain.Neighbourhoods;

/**
 * A texture that is cut to shape by a mask, and outlined.
 *
 * @param mask empty for the default
 */
record MaskArt(Pixels texture, Optional<Pixels> mask, Rgba outline) {
    private static final List<Integer> SHAPES = Neighbourhoods.BLOB.shapes();
    private static final Pixels MISSING = Pixels.placeholder(2, 2);

    /** A texture that cannot be read is a placeholder, and such a mask is the default. */
    static MaskArt read(
            AssetPath texture, @Nullable AssetPath mask, Rgba outline, Function<AssetPath, Optional<Pixels>> reader) {
        return new MaskArt(
                reader.apply(texture).orElse(MISSING), mask == null ? Optional.empty() : reader.apply(mask), outline);
    }

    Pixels tile(int shape, int width, int height) {
        Pixels fitted = texture.resized(width, height);
        Stencil stencil = mask.map(image -> Stencil.of(image, shape, width, height))
                .orElseGet(() -> Stencil.standard(shape, width, height));
        int line = Pixels.premultiply(outline.argb());
        return Pixels.of(
                width,
                height,
                (x, y) -> Pixels.scale(Pixels.over(stencil.isRim(x, y) ? line : 0, fitted.at(x, y)), stencil.at(x, y)));
    }

    static SheetArt of(MaskSheet sheet, Function<AssetPath, Optional<Pixels>> reader) {
        Grid grid = SheetArt.gridOf(sheet);
        Optional<Tile> settings = Sheets.tile(sheet, 0);
        SheetArt.Size size = SheetArt.Size.of(grid.getCellWidth(), grid.getCellHeight(), sheet, settings);
        TileTraits shared = settings.map(tile -> TileTraits.of(tile, size).withAnimation(Optional.empty()))
                .orElse(TileTraits.PLAIN);
        Map<Integer, SheetArt.Size> sizes = new HashMap<>();
        Map<Integer, TileTraits> traits = new HashMap<>();
        for (int index = 0; index < Sheets.count(sheet); index++) {
            sizes.put(Sheets.addressAt(sheet, index), size);
            traits.put(Sheets.addressAt(sheet, index), shared);
        }
        List<MaskArt> looks = sheet.getTextures().stream()
                .map(texture -> read(texture.getImage(), sheet.getMask(), sheet.getOutline(), reader))
                .toList();
        Set<AssetPath> files = Stream.concat(
                        Stream.ofNullable(sheet.getMask()),
                        sheet.getTextures().stream().map(MaskTexture::getImage))
                .collect(Collectors.toSet());
        return new SheetArt(
                sizes,
                traits,
                address -> looks.get(address >> 8).tile(SHAPES.get(address & 0xFF), size.width(), size.height()),
                files,
                SheetArt.Style.of(sheet));
    }
}

package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3x2d;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.TerrainMode;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.collision.TileCollider;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.TileRef;

/**
 * A sheet as a wall layer shows it: each tile is a column of body tiles under a cap, standing on its cell. So walls are
 * drawn and sorted as any tall art is.
 *
 * @param levels how many cells tall a column is
 * @param cap empty where the cap is the cell's own tile
 * @param kind the sheet's class
 */
record WallArt(
        SheetArt flat,
        String sheet,
        Class<? extends Sheet> kind,
        TerrainSet terrains,
        int cellWidth,
        int cellHeight,
        int levels,
        Optional<MaskArt> cap) {
    SheetArt extruded() {
        Map<Integer, SheetArt.Size> sizes = new HashMap<>();
        Map<Integer, TileTraits> traits = new HashMap<>();
        flat.sizesByAddress().forEach((address, own) -> {
            SheetArt.Size level = levelSize(own);
            Matrix3x2d toFoot = new Matrix3x2d()
                    .translation(0, rise())
                    .scale((double) level.width() / own.width(), (double) level.height() / own.height());
            TileCollider collider = flat.traits(address)
                    .collider()
                    .map(it -> it.followsArt()
                            ? it.withOutlines(it.polygons().stream()
                                    .map(polygon -> Polygons.transformed(polygon, toFoot))
                                    .toList())
                            : it)
                    .orElse(TileCollider.FULL);
            sizes.put(address, new SheetArt.Size(level.width(), level.height() + rise(), own.offsetX(), own.offsetY()));
            traits.put(address, flat.traits(address).withCollider(Optional.of(collider)));
        });
        return new SheetArt(
                sizes,
                traits,
                this::column,
                Set.of(),
                new SheetArt.Style(Optional.empty(), flat.style().overlay(), true));
    }

    private int rise() {
        return (levels - 1) * cellHeight;
    }

    private SheetArt.Size levelSize(SheetArt.Size own) {
        return flat.style().fill().isPresent() ? new SheetArt.Size(cellWidth, cellHeight, 0, 0) : own;
    }

    private Pixels column(int address) {
        SheetArt.Size size =
                levelSize(Objects.requireNonNull(flat.sizesByAddress().get(address)));
        // A block's rows are the steps of its animation.
        int first = kind == BlockSheet.class ? address & 0xFF : address;
        Optional<TerrainSet.Use> use = terrains.usesOf(new TileRef(sheet, first)).stream()
                .filter(each -> !each.terrain().atCorners())
                .findFirst();
        Canvas column = new Canvas(size.width(), size.height() + rise());
        // A mask keeps a margin at each open side, so there the body goes on to halfway up behind the cap.
        int bodies = kind == MaskSheet.class ? levels : levels - 1;
        for (int level = 0; level < bodies; level++) {
            int joined = (level > 0 ? Masks.S : 0) | (level < levels - 2 || bodies == levels ? Masks.N : 0);
            int body = use.map(found -> bodyTile(found, first, joined)).orElse(first) + address - first;
            int hidden = level == levels - 1 ? size.height() / 2 : 0;
            Pixels tile = flatTile(flat.has(body) ? body : address, size);
            column.draw(
                    tile.crop(0, hidden, size.width(), size.height() - hidden),
                    0,
                    rise() - level * cellHeight + hidden);
        }
        int shape = use.map(found -> found.terrain().kind().mode() == TerrainMode.EDGES
                        ? Masks.blob(found.mask() | found.ignore() | Masks.CORNERS)
                        : found.mask() | found.ignore())
                .orElse(Masks.ALL);
        column.draw(
                cap.map(art -> art.tile(shape, size.width(), size.height())).orElseGet(() -> flatTile(address, size)),
                0,
                0);
        return column.toPixels();
    }

    /** A body tile joins the columns beside it in its own row, and is the same variant as the cell's own tile. */
    private int bodyTile(TerrainSet.Use use, int address, int aboveAndBelow) {
        int variant = Math.max(0, use.terrain().at(use.mask()).tiles().indexOf(new TileRef(sheet, address)));
        List<TileRef> choices = use
                .terrain()
                .at(Masks.blob(use.mask() & (Masks.E | Masks.W) | aboveAndBelow | Masks.CORNERS))
                .tiles()
                .stream()
                .filter(tile -> tile.sheet().equals(sheet))
                .toList();
        return choices.isEmpty()
                ? address
                : choices.get(variant % choices.size()).address();
    }

    private Pixels flatTile(int address, SheetArt.Size size) {
        return Objects.requireNonNull(flat.tile(address)).resized(size.width(), size.height());
    }
}

package org.tilewright.render.tiles;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.TileArt;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;

/**
 * Composes reduced pictures of a layer on the CPU, from tiles that were each reduced on their own, so that none takes
 * colour from its neighbours on the sheet. At level L a cell's box is 2^L texels on a side. Any thread may call it.
 */
final class PageBaker {
    /** The level at which a chunk is one texel. */
    static final int MIN_LEVEL = -Chunk.SHIFT;

    private static final int CACHE_BITS = 12;
    private static final Thumbnail BLANK = new Thumbnail(new Pixels(0, 0, new int[0]), 0, 0);

    private final LayerArt art;
    private final GridGeometry geometry;
    private final boolean fitsCells;
    private final int level;
    /** Texels to a cell's box when tiles are stamped: below level 0 they are stamped at 1, and then reduced. */
    private final int stampSide;

    private final Map<Integer, Thumbnail> thumbnails = new ConcurrentHashMap<>();

    /** A tile at the stamping size, and its offset in texels from the corner of the cell's box. */
    private record Thumbnail(Pixels pixels, int x, int y) {}

    PageBaker(LayerArt art, int level) {
        this.art = art;
        this.geometry = art.geometry();
        this.fitsCells = art.fitsCells();
        this.level = level;
        this.stampSide = 1 << Math.max(0, level);
    }

    /** The part of grid space that some texels show. */
    Box areaOf(CellRect texels) {
        return areaOf(texels, level);
    }

    private Box areaOf(CellRect texels, int atLevel) {
        double across = Math.scalb((double) geometry.cellWidth(), -atLevel);
        double down = Math.scalb((double) geometry.cellHeight(), -atLevel);
        return new Box(texels.x() * across, texels.y() * down, texels.right() * across, texels.bottom() * down);
    }

    /** The texels that an area of grid space touches. */
    CellRect texelsOf(Box area) {
        if (area.isEmpty()) {
            return CellRect.NONE;
        }
        Box one = areaOf(new CellRect(0, 0, 1, 1));
        int left = (int) Math.floor(area.minX() / one.maxX());
        int top = (int) Math.floor(area.minY() / one.maxY());
        return new CellRect(
                left,
                top,
                (int) Math.ceil(area.maxX() / one.maxX()) - left,
                (int) Math.ceil(area.maxY() / one.maxY()) - top);
    }

    /** The texels that a change to some cells may alter. Rounding can move overhanging art by one. */
    CellRect texelsReachedBy(CellRect cells) {
        return texelsOf(art.areaReachedBy(cells)).grown(fitsCells ? 0 : 1);
    }

    Pixels bake(CellGrid cells, CellRect texels) {
        int[] out = new int[texels.width() * texels.height()];
        if (level > 0) {
            stampAll(cells, texels, out);
            return new Pixels(texels.width(), texels.height(), out);
        }
        int blockShift = Chunk.SHIFT + level;
        CellRect blocks = texels.blocks(blockShift);
        int[] block = new int[Chunk.AREA];
        IntUnaryOperator colours = colours();
        for (int y = blocks.y(); y < blocks.bottom(); y++) {
            for (int x = blocks.x(); x < blocks.right(); x++) {
                if (fillBlock(cells, x, y, colours, block)) {
                    reduce(block, CellRect.ofBlock(x, y, blockShift), texels, out);
                }
            }
        }
        return new Pixels(texels.width(), texels.height(), out);
    }

    /** Fills a chunk-sized block at one texel a cell, unless nothing is there. */
    private boolean fillBlock(CellGrid cells, int x, int y, IntUnaryOperator colours, int[] block) {
        if (fitsCells) {
            Chunk chunk = cells.chunk(x, y);
            if (chunk != null) {
                chunk.read(block, colours);
            }
            return chunk != null;
        }
        Arrays.fill(block, 0);
        return stampAll(cells, CellRect.ofBlock(x, y, Chunk.SHIFT), block);
    }

    /** Halves a block in place as often as the level asks, and writes the part of it that is wanted. */
    private void reduce(int[] block, CellRect place, CellRect wanted, int[] out) {
        for (int side = Chunk.SIDE / 2; side >= place.width(); side /= 2) {
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    int at = y << Chunk.SHIFT | x;
                    int from = 2 * at;
                    block[at] =
                            mean(block[from], block[from + 1], block[from + Chunk.SIDE], block[from + Chunk.SIDE + 1]);
                }
            }
        }
        CellRect part = place.intersection(wanted);
        for (int y = part.y(); y < part.bottom(); y++) {
            System.arraycopy(
                    block,
                    y - place.y() << Chunk.SHIFT | part.x() - place.x(),
                    out,
                    (y - wanted.y()) * wanted.width() + part.x() - wanted.x(),
                    part.width());
        }
    }

    /** Works on two channels at a time, and rounds to the nearest. */
    private static int mean(int a, int b, int c, int d) {
        int two = 0xFF00FF;
        int redBlue = (a & two) + (b & two) + (c & two) + (d & two) + 0x20002;
        int alphaGreen = (a >> 8 & two) + (b >> 8 & two) + (c >> 8 & two) + (d >> 8 & two) + 0x20002;
        return redBlue >> 2 & two | (alphaGreen >> 2 & two) << 8;
    }

    /** The colours of cells at one texel each, through a table that is quicker than the shared map. For one thread. */
    private IntUnaryOperator colours() {
        int[] cells = new int[1 << CACHE_BITS];
        int[] colours = new int[cells.length];
        return cell -> {
            int hash = cell * 0x9E3779B1 >>> Integer.SIZE - CACHE_BITS;
            if (cells[hash] != cell) {
                cells[hash] = cell;
                colours[hash] = thumbnail(cell).pixels().at(0, 0);
            }
            return colours[hash];
        };
    }

    /** Stamps every tile that reaches some texels of the stamping size. Says whether there may have been any. */
    private boolean stampAll(CellGrid cells, CellRect texels, int[] out) {
        CellRect range = art.cellsReaching(areaOf(texels.grown(1), Math.max(0, level)));
        if (!hasChunkIn(cells, range.blocks(Chunk.SHIFT))) {
            return false;
        }
        double across = (double) stampSide / geometry.cellWidth();
        double down = (double) stampSide / geometry.cellHeight();
        geometry.inDrawOrder(range, (x, y) -> {
            int cell = cells.get(x, y);
            if (cell != Cell.EMPTY) {
                Thumbnail thumbnail = thumbnail(cell);
                CellExtras extras = art.overhang() == 0 ? CellExtras.NONE : cells.extras(x, y);
                int left = (int) Math.round((geometry.left(x, y) + extras.offsetX()) * across)
                        + thumbnail.x()
                        - texels.x();
                int top = (int) Math.round((geometry.top(x, y) + extras.offsetY()) * down) + thumbnail.y() - texels.y();
                stamp(thumbnail.pixels().faded(extras.alpha()), left, top, texels, out);
            }
        });
        return true;
    }

    private static boolean hasChunkIn(CellGrid cells, CellRect chunks) {
        for (int y = chunks.y(); y < chunks.bottom(); y++) {
            for (int x = chunks.x(); x < chunks.right(); x++) {
                if (cells.chunk(x, y) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    private void stamp(Pixels tile, int left, int top, CellRect canvas, int[] out) {
        int[] argb = tile.argb();
        int fromX = Math.max(0, -left);
        int count = Math.min(tile.width(), canvas.width() - left) - fromX;
        for (int y = Math.max(0, -top); count > 0 && y < Math.min(tile.height(), canvas.height() - top); y++) {
            int from = y * tile.width() + fromX;
            int to = (top + y) * canvas.width() + left + fromX;
            if (fitsCells) {
                System.arraycopy(argb, from, out, to, count);
            } else {
                for (int i = 0; i < count; i++) {
                    out[to + i] = beside(argb[from + i], out[to + i]);
                }
            }
        }
    }

    /**
     * Puts one texel over another, taking them to cover different parts of it where they can. Plain blending would
     * leave a faint line wherever two diamonds share a texel.
     */
    private static int beside(int over, int under) {
        int room = 255 - (over >>> 24);
        int below = under >>> 24;
        return over + (below <= room ? under : Pixels.scale(under, room * 255 / below));
    }

    private Thumbnail thumbnail(int cell) {
        Thumbnail known = thumbnails.get(cell);
        return known != null ? known : thumbnails.computeIfAbsent(cell, this::makeThumbnail);
    }

    private Thumbnail makeThumbnail(int cell) {
        TileArt tile = art.tile(cell);
        if (tile == null) {
            return BLANK;
        }
        double across = (double) stampSide / geometry.cellWidth();
        double down = (double) stampSide / geometry.cellHeight();
        int left = (int) Math.round(tile.box().minX() * across);
        int top = (int) Math.round(tile.box().minY() * down);
        Pixels reduced = tile.pixels()
                .oriented(tile.orientation(), art.turnsInCircle())
                .resized(
                        Math.max(1, (int) Math.round(tile.box().maxX() * across) - left),
                        Math.max(1, (int) Math.round(tile.box().maxY() * down) - top));
        return new Thumbnail(reduced, left, top);
    }
}

package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Painted;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.Window;

/**
 * Writes tiles and terrains into a copy of a layer's content, and keeps the two in step. Nothing is retiled but what is
 * {@link #retile asked for}, and that not before {@link #content}. One thread owns it.
 */
public final class LayerEditor {
    private final LayerContent base;
    private final GridGeometry geometry;
    private final boolean filledBeyond;
    private final LayerTerrains terrains;
    private final CellEditor cells;
    private final CellEditor paint;
    private final List<CellRect> stale = new ArrayList<>();
    private CellRect bounds;
    private boolean keepingWangTiles;

    /** @param filledBeyond whether cells beyond the bounds count as more of every terrain */
    public LayerEditor(
            LayerContent base, GridGeometry geometry, boolean filledBeyond, Function<AssetPath, TerrainSet> tilesets) {
        this.base = base;
        this.geometry = geometry;
        this.filledBeyond = filledBeyond;
        terrains = new LayerTerrains(base, tilesets);
        cells = base.cells().edit();
        paint = base.painted().values().edit();
        bounds = base.bounds();
    }

    /** A sheet's slot, which is added if the layer lacks it, or 0 if the table is full. */
    public int slotOf(SheetRef sheet) {
        return terrains.slotOf(sheet);
    }

    /** A cell as it has been written, before any retiling that is due. */
    public int cellAt(int x, int y) {
        return cells.get(x, y);
    }

    /** The terrain of a cell: what was painted on it, and else its tile's own. */
    public Optional<TerrainRef> terrainAt(int x, int y) {
        return refOf(terrains.effective(cells.get(x, y), paint.get(x, y)));
    }

    /** Whether a tile belongs to a terrain that is painted by the cell. */
    public boolean isTiledByCell(int cell) {
        return terrains.byCell(terrains.own(cell));
    }

    /** Whether a tile belongs to a terrain that is painted at corners. */
    public boolean isTiledByCorners(int cell) {
        return terrains.atCorners(terrains.own(cell));
    }

    public boolean isAtCorners(TerrainRef terrain) {
        return terrains.atCorners(terrains.numberOf(terrain));
    }

    /** Visits each cell that held a tile of a terrain, or one that shows it at a corner, when this began. */
    public void forEachCellOf(TerrainRef terrain, CellRect.Visitor visitor) {
        int number = terrains.numberOf(terrain);
        base.cells()
                .forEachChunk((chunkX, chunkY, chunk) -> CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT)
                        .forEach((x, y) -> {
                            int cell = chunk.get(x, y);
                            int own = terrains.effective(
                                    cell, base.painted().values().get(x, y));
                            if (cell != Cell.EMPTY
                                    && (own == number
                                            || terrains.atCorners(own)
                                                    && Corner.ALL.stream()
                                                            .anyMatch(corner ->
                                                                    terrains.cornerOf(cell, corner) == number))) {
                                visitor.visit(x, y);
                            }
                        }));
    }

    /** The terrain that a tile is all of. One on the border of a terrain that is painted at corners has none. */
    public Optional<TerrainRef> regionOf(int cell) {
        int own = terrains.own(cell);
        boolean border = terrains.atCorners(own)
                && Corner.ALL.stream().anyMatch(corner -> terrains.cornerOf(cell, corner) != own);
        return border ? Optional.empty() : refOf(own);
    }

    private Optional<TerrainRef> refOf(int number) {
        return number < LayerTerrains.FIRST ? Optional.empty() : Optional.of(terrains.ref(number));
    }

    private boolean hasTerrains() {
        return terrains.count() > LayerTerrains.FIRST
                || !base.painted().values().isEmpty();
    }

    /** Places one tile in a rectangle, or empties it. */
    public void fill(CellRect area, int cell, boolean pinned) {
        if (terrains.anyAtCorners()) {
            area.forEach((x, y) -> place(x, y, cell, CellExtras.NONE, pinned));
            return;
        }
        cells.fill(area, cell);
        if (hasTerrains()) {
            paint.fill(area, pinOf(cell, pinned));
        }
    }

    private int pinOf(int cell, boolean pinned) {
        return pinned && terrains.own(cell) >= LayerTerrains.FIRST ? Painted.PINNED : 0;
    }

    /** Places a tile, which sets the cell's terrain to the tile's own. A pinned one is never retiled. */
    public void place(int x, int y, int cell, CellExtras extras, boolean pinned) {
        cells.set(x, y, cell, extras);
        if (!hasTerrains()) {
            return;
        }
        paint.set(x, y, cornerPart(paint.get(x, y)) | pinOf(cell, pinned));
        for (int i = 0; terrains.anyAtCorners() && i < Corner.ALL.size(); i++) {
            Corner corner = Corner.ALL.get(i);
            CellPoint at = corner.of(x, y, geometry);
            int value = paint.get(at.x(), at.y());
            if (terrains.atCorners(terrains.own(cell))) {
                int slot = terrains.slotOf(terrains.cornerOf(cell, corner));
                if (!pinned && slot != Painted.slot(value)) {
                    paint.set(at.x(), at.y(), value & Painted.PINNED | slot | Painted.IMPLIED);
                }
            } else if (cornerPart(value) != 0) {
                // An emptied cell stays empty, and a corner that no tile shows any more is forgotten.
                int kept = cell == Cell.EMPTY ? value | Painted.IMPLIED : value;
                paint.set(at.x(), at.y(), isShown(at.x(), at.y()) ? kept : value & Painted.PINNED);
            }
        }
    }

    /** What a painted value says of the corner, rather than of the cell. */
    private int cornerPart(int value) {
        return terrains.atCorners(terrains.painted(value)) || Painted.slot(value) == Painted.BARE
                ? value & ~Painted.PINNED
                : 0;
    }

    private boolean isShown(int x, int y) {
        return Corner.ALL.stream()
                .map(corner -> corner.cellOf(x, y, geometry))
                .anyMatch(at -> terrains.atCorners(terrains.own(cells.get(at.x(), at.y()))));
    }

    /**
     * Paints a terrain on cells, or on their top-left corners if it is of that kind. One that is missing does nothing.
     */
    public void paint(CellRect area, TerrainRef terrain) {
        int number = terrains.numberOf(terrain);
        if (number == LayerTerrains.NOTHING) {
            return;
        }
        int slot = terrains.slotOf(number);
        if (terrains.atCorners(number)) {
            area.forEach((x, y) -> paintCorner(x, y, slot));

            area.forEach((x, y) -> {
                if (!area.contains(new CellRect(x, y, 1, 1).grown(Window.reachOf(geometry)))) {
                    bridgeAround(new CellPoint(x, y), number);
                }
            });
            return;
        }
        int icon = terrains.iconOf(number);
        area.forEach((x, y) -> {
            if (terrains.effective(cells.get(x, y), paint.get(x, y)) != number) {
                cells.set(x, y, icon);
            }
            paint.set(x, y, slot);
        });
    }

    /** Where a painted corner would meet a terrain that it has no tiles with, puts one between that both have. */
    private void bridgeAround(CellPoint corner, int number) {
        for (CellPoint way : Masks.WAYS) {
            CellPoint at = geometry.fromLattice(geometry.toLattice(corner).plus(way));
            int value = paint.get(at.x(), at.y());
            int other = terrains.cornerAt(value, each -> {
                CellPoint cell = each.cellOf(at.x(), at.y(), geometry);
                return cells.get(cell.x(), cell.y());
            });
            int bridge = terrains.between(number, other);
            if (bridge != other) {
                paint.set(at.x(), at.y(), value & Painted.PINNED | terrains.slotOf(bridge) | Painted.IMPLIED);
                retile(CellRect.spanning(at, at));
            }
        }
    }

    private void paintCorner(int x, int y, int slot) {
        for (Corner corner : Corner.ALL) {
            CellPoint at = corner.cellOf(x, y, geometry);
            int value = paint.get(at.x(), at.y());
            if (!terrains.atCorners(terrains.effective(cells.get(at.x(), at.y()), value))) {
                cells.set(at.x(), at.y(), Cell.EMPTY);
            }
            paint.set(at.x(), at.y(), cornerPart(value));
        }
        paint.set(x, y, slot);
    }

    /** Empties those cells that have a terrain, and leaves other tiles. */
    public void removeTerrain(CellRect area) {
        area.forEach((x, y) -> {
            if (terrainAt(x, y).isPresent()) {
                place(x, y, Cell.EMPTY, CellExtras.NONE, false);
            }
        });
    }

    /** Takes the terrain from the top-left corners of cells. */
    public void removeCorners(CellRect area) {
        area.forEach((x, y) -> {
            int value = paint.get(x, y);
            if (isShown(x, y) || cornerPart(value) != 0) {
                paint.set(x, y, value & Painted.PINNED | Painted.BARE);
            }
        });
    }

    /**
     * Sets whether retiling passes over the tiles of Wang sets and of terrains that are painted at corners. Such a tile
     * says all about its own edges, so one that is placed by hand is meant as it is.
     */
    public void setKeepingWangTiles(boolean keeping) {
        keepingWangTiles = keeping;
    }

    /** Asks for a rectangle to be retiled, with the ring of cells around it. */
    public void retile(CellRect area) {
        if (terrains.count() > LayerTerrains.FIRST) {
            CellRect ring = area.grown(Window.reachOf(geometry));
            CellRect last = stale.isEmpty() ? CellRect.NONE : stale.getLast();
            // A large area arrives as runs of chunks, each of which would visit its eight neighbours again.
            boolean continues = last.y() == ring.y()
                    && last.height() == ring.height()
                    && !last.intersection(ring).isEmpty();
            stale.add(continues ? stale.removeLast().union(ring) : ring);
        }
    }

    /** Changes the bounds, without erasing anything. Each side that moves can have its old and new border retiled. */
    public void setBounds(CellRect next, boolean retiling) {
        for (CellRect each : retiling ? List.of(bounds, next) : List.<CellRect>of()) {
            retileIf(next.x() != bounds.x(), new CellRect(each.x(), each.y(), 1, each.height()));
            retileIf(next.right() != bounds.right(), new CellRect(each.right() - 1, each.y(), 1, each.height()));
            retileIf(next.y() != bounds.y(), new CellRect(each.x(), each.y(), each.width(), 1));
            retileIf(next.bottom() != bounds.bottom(), new CellRect(each.x(), each.bottom() - 1, each.width(), 1));
        }
        bounds = next;
    }

    private void retileIf(boolean moved, CellRect border) {
        if (moved) {
            retile(border);
        }
    }

    /** The layer so far, which is the very content that this began with if nothing changed. Writing may go on. */
    public LayerContent content() {
        if (!stale.isEmpty()) {
            LayerContent before = terrains.content(cells.toGrid(), paint.toGrid(), bounds);
            Retiler retiler = new Retiler(terrains, geometry, before, filledBeyond, keepingWangTiles);
            staleChunks(before, retiler).forEach(chunk -> {
                retiler.retile(chunk.getKey(), chunk.getValue(), cells, paint);
                paint.pack();
            });
            stale.clear();
        }
        CellGrid tiles = cells.toGrid();
        CellGrid painted = paint.toGrid();
        return tiles == base.cells() && painted == base.painted().values() && bounds.equals(base.bounds())
                ? base
                : terrains.content(tiles, painted, bounds);
    }

    /** Bits by row for each chunk that could have a terrain, in a fixed order, so that slots are too. */
    private Stream<Map.Entry<CellPoint, int[]>> staleChunks(LayerContent content, Retiler retiler) {
        Map<CellPoint, int[]> chunks = new HashMap<>();
        int[] none = {};
        CellRect used = content.cells()
                .roughExtent()
                .union(content.painted().values().roughExtent().grown(2))
                .intersection(bounds);
        for (CellRect rect : stale) {
            CellRect inside = rect.intersection(used);
            forEachChunkNearTiles(content, inside.blocks(Chunk.SHIFT), (x, y) -> {
                int[] rows = chunks.computeIfAbsent(
                        new CellPoint(x, y), key -> retiler.concerns(key) ? new int[Chunk.SIDE] : none);
                int[] more = rows == none ? none : Chunk.rowsOf(inside, x, y);
                for (int row = 0; row < rows.length; row++) {
                    rows[row] |= more[row];
                }
            });
        }
        return chunks.entrySet().stream()
                .filter(chunk -> chunk.getValue() != none)
                .sorted(Map.Entry.comparingByKey(CellPoint.IN_ROWS));
    }

    /**
     * Visits at least the chunks of a range that have content or lie beside some. A stray tile can make a range vast.
     */
    private static void forEachChunkNearTiles(LayerContent content, CellRect range, CellRect.Visitor visitor) {
        if (range.area() <= 1 << 17) {
            range.forEach(visitor);
            return;
        }
        for (CellGrid grid : List.of(content.cells(), content.painted().values())) {
            grid.forEachChunk((x, y, chunk) ->
                    new CellRect(x, y, 1, 1).grown(1).intersection(range).forEach(visitor));
        }
    }
}

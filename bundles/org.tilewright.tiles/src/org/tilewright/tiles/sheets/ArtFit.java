package org.tilewright.tiles.sheets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.SquareGeometry;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.Raster;
import org.tilewright.tiles.collision.Polygons;

/** Works a tile's collision out from its pixels. */
public final class ArtFit {
    private static final int OPAQUE = 128;

    /** Shares of the tile. */
    private static final double NEARLY_EMPTY = 0.03;

    private static final double NEARLY_FULL = 0.9;

    /** The share of its columns in which a slope must reach the bottom. */
    private static final double RESTING = 0.75;

    private final Raster art;

    /** For each column, the pixels from the bottom edge up to its highest one. */
    private final int[] heights;

    private int count;
    private int resting;
    private CellRect box = CellRect.NONE;

    private ArtFit(Raster art) {
        this.art = art;
        heights = new int[art.width()];
        for (int x = 0; x < art.width(); x++) {
            int lowest = -1;
            for (int y = 0; y < art.height(); y++) {
                if (isOpaque(x, y)) {
                    count++;
                    heights[x] = Math.max(heights[x], art.height() - y);
                    lowest = y;
                }
            }
            if (lowest >= 0) {
                box = box.union(
                        CellRect.spanning(new CellPoint(x, art.height() - heights[x]), new CellPoint(x, lowest)));
                resting += lowest == art.height() - 1 ? 1 : 0;
            }
        }
    }

    private boolean isOpaque(int x, int y) {
        return art.at(x, y) >>> 24 >= OPAQUE;
    }

    /** Sets a tile's shape, and leaves its other settings. The art stands on a cell of a grid. */
    public static void apply(Raster art, GridGeometry grid, Tile tile) {
        ArtFit fit = new ArtFit(art);
        double area = (double) art.width() * art.height();
        boolean square = grid instanceof SquareGeometry;
        Stream.of(
                        ModelPackage.Literals.TILE__RECT_X,
                        ModelPackage.Literals.TILE__RECT_Y,
                        ModelPackage.Literals.TILE__RECT_WIDTH,
                        ModelPackage.Literals.TILE__RECT_HEIGHT,
                        ModelPackage.Literals.TILE__OUTLINES)
                .forEach(tile::eUnset);
        if (fit.count <= NEARLY_EMPTY * area) {
            tile.setCollision(CollisionShape.NONE);
        } else if (square
                ? fit.count >= NEARLY_FULL * area
                        && art.width() == grid.cellWidth()
                        && art.height() == grid.cellHeight()
                : fit.covers(grid)) {
            tile.setCollision(CollisionShape.FULL);
        } else if (square
                && fit.count < NEARLY_FULL * area
                && fit.isSlope()
                && fit.slope().size() > 2) {
            tile.setCollision(CollisionShape.OUTLINES);
            tile.getOutlines().add(new Points(fit.slope()));
        } else {
            tile.setCollision(CollisionShape.RECTANGLE);
            tile.setRectX((double) fit.box.x() / art.width());
            tile.setRectY((double) fit.box.y() / art.height());
            tile.setRectWidth((double) fit.box.width() / art.width());
            tile.setRectHeight((double) fit.box.height() / art.height());
        }
    }

    /** Whether the art nearly fills the diamond or hexagon that it stands on. */
    private boolean covers(GridGeometry grid) {
        int inside = 0;
        int covered = 0;
        for (int y = 0; y < grid.cellHeight(); y++) {
            for (int x = 0; x < grid.cellWidth(); x++) {
                if (grid.cellAt(x + 0.5, y + 0.5).equals(CellPoint.ORIGIN)) {
                    inside++;
                    covered += isOpaque(x, y + art.height() - grid.cellHeight()) ? 1 : 0;
                }
            }
        }
        return covered >= NEARLY_FULL * inside;
    }

    private boolean isSlope() {
        IntSummaryStatistics tops = Arrays.stream(heights, box.x(), box.right()).summaryStatistics();
        return resting >= RESTING * box.width()
                && tops.getMin() > 0
                && tops.getMax() - tops.getMin() > Math.max(1, art.height() / 8);
    }

    /** Along the inner corners of the pixels' steps, so that the tiles of one long slope meet. */
    private List<Vector2dc> slope() {
        List<Vector2dc> top = new ArrayList<>();
        top.add(new Vector2d(box.x(), art.height() - endHeight(box.x(), 1)));
        for (int x = box.x() + 1; x < box.right(); x++) {
            if (heights[x - 1] != heights[x]) {
                top.add(new Vector2d(x, art.height() - Math.min(heights[x - 1], heights[x])));
            }
            if (Math.abs(heights[x - 1] - heights[x]) > 2) {
                Vector2dc cliff = new Vector2d(x, art.height() - Math.max(heights[x - 1], heights[x]));
                top.add(top.size() - (heights[x - 1] > heights[x] ? 1 : 0), cliff);
            }
        }
        top.add(new Vector2d(box.right(), art.height() - endHeight(box.right() - 1, -1)));
        return Stream.concat(
                        Polygons.simplified(top, 1).stream(),
                        Stream.<Vector2dc>of(
                                new Vector2d(box.right(), art.height()), new Vector2d(box.x(), art.height())))
                .distinct()
                .toList();
    }

    /** An end from which the top soon rises starts at the foot of its first step. */
    private int endHeight(int end, int inward) {
        int x = end;
        while (Math.abs(x - end) < Math.min(4, box.width() - 1) && heights[x] == heights[end]) {
            x += inward;
        }
        int rise = heights[x] - heights[end];
        return heights[end] - (rise > 0 && rise <= 2 ? Math.min(rise, heights[end]) : 0);
    }
}

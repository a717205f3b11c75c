package org.tilewright.format.tiled.export;

import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.NodeShapes;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.tiled.MapSpace;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * The one grid that a Tiled map has, and how the world lies on it.
 *
 * @param fromWorld to grid space
 * @param area of cells, which an infinite map only suggests
 */
record MapFrame(MapSpace space, Matrix3x2dc fromWorld, CellRect area, boolean infinite) {
    private static final double SLACK = 1e-6;

    /** The grid of the lowest layer, or of a later one whose square cells make up that one's. */
    static MapFrame of(Scene scene, List<Placement> all, Assets assets) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(Math.clamp(Math.round(scene.getPixelsPerUnit()), 1, ImportedSheets.MAX_TILE_SIDE));
        grid.setCellHeight(grid.getCellWidth());
        double pixels = scene.getPixelsPerUnit();
        List<Tilemap> layers = all.stream()
                .flatMap(placed -> Nodes.component(placed.node(), Tilemap.class).stream())
                .toList();
        boolean found = false;
        for (Tilemap layer : layers) {
            Grid own = assets.grid(layer);
            if (isWritable(own) && (!found || multiple(grid, own) > 1)) {
                pixels = found ? pixels : own.getCellWidth() / layer.getCellSize();
                grid = own;
                found = true;
            }
        }
        MapFrame first =
                new MapFrame(MapSpace.of(grid, 0), new Matrix3x2d().scaling(pixels, -pixels), CellRect.NONE, false);
        CellRect area = CellRect.NONE;
        for (Tilemap layer : layers) {
            int step = first.stepOf(layer, assets);
            CellRect own = layer.getBounds().union(layer.getCells().extent());
            area = area.union(new CellRect(own.x() * step, own.y() * step, own.width() * step, own.height() * step));
        }
        if (area.isEmpty()) {
            Box box = NodeShapes.subtreeBox(scene.getRoot(), assets).transformed(first.fromWorld);
            CellRect covered = GridGeometry.of(grid).cellsTouching(box.grown(-SLACK));
            area = new CellRect(
                    0,
                    0,
                    Math.clamp(covered.right(), 1, CellRect.REACH),
                    Math.clamp(covered.bottom(), 1, CellRect.REACH));
        }
        CellRect fromOrigin = area.union(new CellRect(0, 0, 1, 1));
        boolean infinite = area.x() < 0
                || area.y() < 0
                || fromOrigin.area() > 4 * area.area() + 4096
                || fromOrigin.area() > 1 << 26;
        area = infinite ? area : fromOrigin;
        return new MapFrame(MapSpace.of(grid, area.height()), first.fromWorld, area, infinite);
    }

    /** Tiled has no grid with any two steps, and rounds staggered cells down to even sizes. */
    private static boolean isWritable(Grid grid) {
        return switch (grid.getShape()) {
            case SQUARE, ISOMETRIC -> true;
            case CUSTOM ->
                grid.getColumnStepX() == grid.getCellWidth()
                        && grid.getRowStepY() == grid.getCellHeight()
                        && grid.getColumnStepY() % 1 == 0
                        && grid.getRowStepX() % 1 == 0;
            default -> grid.getCellWidth() % 2 == 0 && grid.getCellHeight() % 2 == 0;
        };
    }

    /** How many cells of one square grid make up a side of another's, or 0. */
    private static int multiple(Grid large, Grid small) {
        int times = large.getCellWidth() / small.getCellWidth();
        return large.getShape() == GridShape.SQUARE
                        && small.getShape() == GridShape.SQUARE
                        && large.getRenderOrder() == small.getRenderOrder()
                        && large.getCellWidth() == times * small.getCellWidth()
                        && large.getCellHeight() == times * small.getCellHeight()
                ? times
                : 0;
    }

    /** How many of the map's cells lie along a side of a layer's, or 0 if the layer is not on the map's grid. */
    int stepOf(Tilemap layer, Assets assets) {
        Grid own = assets.grid(layer);
        if (!isMove(toGrid(assets.space(layer).gridToWorld()))) {
            return 0;
        }
        return GridGeometry.of(own).equals(GridGeometry.of(space.grid())) ? 1 : multiple(own, space.grid());
    }

    Matrix3x2d toGrid(Matrix3x2dc toWorld) {
        return fromWorld.mul(toWorld, new Matrix3x2d());
    }

    /** Whether a transform neither turns nor scales. */
    static boolean isMove(Matrix3x2dc transform) {
        return new Matrix3x2d().translation(transform.m20(), transform.m21()).equals(transform, SLACK);
    }

    /** A point of grid space as an object's place. */
    Vector2d toPixels(Vector2dc point) {
        return space.fromPixels().invert(new Matrix3x2d()).transformPosition(point, new Vector2d());
    }

    void describe(Element map) {
        Grid grid = space.grid();
        map.with(
                "orientation",
                switch (grid.getShape()) {
                    case SQUARE -> "orthogonal";
                    case ISOMETRIC -> "isometric";
                    case CUSTOM -> "oblique";
                    case STAGGERED_ROWS, STAGGERED_COLUMNS -> "staggered";
                    case HEX_POINTY, HEX_FLAT -> "hexagonal";
                });
        map.with("renderorder", GridGeometry.orderOf(grid).getLiteral())
                .with("width", area.width())
                .with("height", area.height())
                .with("tilewidth", grid.getCellWidth())
                .with("tileheight", grid.getCellHeight())
                .with("infinite", infinite);
        if (grid.getShape() == GridShape.CUSTOM) {
            map.with("skewx", grid.getRowStepX()).with("skewy", grid.getColumnStepY());
        } else if (!GridGeometry.of(grid).isOwnLattice()) {
            boolean columns = grid.getShape() == GridShape.HEX_FLAT || grid.getShape() == GridShape.STAGGERED_COLUMNS;
            map.with("staggeraxis", columns ? "x" : "y")
                    .with("staggerindex", grid.getStagger().getLiteral())
                    .with("hexsidelength", space.turnsInCircle() == 6 ? grid.getSideLength() : 0, 0);
        }
    }
}

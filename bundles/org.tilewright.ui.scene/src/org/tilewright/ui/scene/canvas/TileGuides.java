package org.tilewright.ui.scene.canvas;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.Preview;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.Projection;

/** Draws the active layer's bounds and grid, and the cells that a tool points out. */
final class TileGuides {
    private static final Rgba BRUSH = Rgba.ofArgb(0xFFFFFFFF);
    private static final Rgba ERASING = Rgba.ofArgb(0xFFFF4545);
    private static final Rgba BOUNDS = Rgba.ofArgb(0xFFF0963C);
    private static final Rgba GRID = Rgba.ofArgb(0x58202830);
    private static final Rgba GRID_ON_DARK = Rgba.ofArgb(0x50606C7C);
    /** Cells narrower than this many points get no lines of their own. */
    private static final double FINEST = 7;

    private final Pen pen;
    private final SceneSession session;
    private final Preview preview;
    private final GridGeometry geometry;
    private final Projection view;
    /** Shows each cell around its own first corner. */
    private final Projection cornerView;

    private final CellRect bounds;
    private final CellRect visible;
    private final double cellPoints;

    TileGuides(Pen pen, SceneSession session, Tilemap layer, Preview preview) {
        this.pen = pen;
        this.session = session;
        this.preview = preview;
        LayerSpace space = session.project().assets().space(layer);
        geometry = space.geometry();
        view = pen.view(space.gridToWorld());
        Vector2d way = geometry.outline(0, 0).getFirst().sub(geometry.centre(0, 0), new Vector2d());
        cornerView = pen.view(space.gridToWorld().translate(way, new Matrix3x2d()));
        bounds = preview.contents().getOrDefault(layer, LayerContent.of(layer)).bounds();
        visible = geometry.cellsTouching(view.visible());
        cellPoints = view.pixelsPerUnit() * Math.min(geometry.cellWidth(), geometry.cellHeight()) / pen.density();
    }

    void drawUnder() {
        if (!bounds.isEmpty() && session.scene().getBackground() == null) {
            // Mixed here, since an opaque colour is the quicker to draw.
            int veil = Pixels.premultiply(
                    Rgba.WHITE.withAlpha(pen.faint(0).red() == 0 ? 110 : 10).argb());
            pen.fill(
                    view,
                    geometry.outline(bounds),
                    Rgba.ofArgb(Pixels.over(veil, pen.ground().argb())));
        }
    }

    void drawOver() {
        boolean painting = session.isOn(SceneSession.Switch.TILE_TOOL);
        if (session.isOn(SceneSession.Switch.GRID)) {
            drawGrid(bounds.intersection(visible), pen.faint(0).red() == 0 ? GRID : GRID_ON_DARK);
        }
        if (!bounds.isEmpty()) {
            pen.path(view, geometry.outline(bounds), true, painting ? BOUNDS : pen.faint(70), 1);
        }
        if (painting) {
            drawCells(view, preview.selection().orElse(session.painter().selection()), Pen.SELECTED, 70);
            drawCells(
                    session.painter().paintsCorners() ? cornerView : view,
                    preview.marked(),
                    preview.erasing() ? ERASING : BRUSH,
                    preview.erasing() ? 90 : 20);
        }
    }

    void mark(CellSet cells, Rgba color) {
        drawCells(view, cells, color, 90);
    }

    private void drawGrid(CellRect cells, Rgba color) {
        if (cells.isEmpty() || cellPoints < (geometry.isOwnLattice() ? FINEST : 2 * FINEST)) {
            return;
        }
        if (!geometry.isOwnLattice()) {
            // The other half of each outline belongs to the neighbours.
            geometry.inDrawOrder(cells, (x, y) -> {
                List<Vector2dc> corners = geometry.outline(x, y);
                pen.path(view, corners.subList(0, corners.size() / 2 + 1), false, color, 1);
            });
            return;
        }
        List<Vector2dc> corners = geometry.outline(cells);
        drawLines(corners.get(0), corners.get(1), corners.get(3), cells.width(), color);
        drawLines(corners.get(0), corners.get(3), corners.get(1), cells.height(), color);
    }

    /** Lines at equal steps along one side of a parallelogram, each parallel to the other side. */
    private void drawLines(Vector2dc corner, Vector2dc along, Vector2dc across, int count, Rgba color) {
        Vector2d way = across.sub(corner, new Vector2d());
        for (int i = 0; i <= count; i++) {
            Vector2d from = corner.lerp(along, (double) i / count, new Vector2d());
            pen.line(view, from, from.add(way, new Vector2d()), color, 1);
        }
    }

    private void drawCells(Projection seen, CellSet cells, Rgba color, int alpha) {
        List<List<Vector2dc>> edges = new ArrayList<>();
        boolean fine = cellPoints >= FINEST;
        cells.forEachRect(visible, whole -> {
            CellRect rect = whole.intersection(visible);
            if (rect.isEmpty()) {
                return;
            }
            if (geometry.isOwnLattice() || !fine) {
                pen.fill(seen, geometry.outline(rect), color.withAlpha(fine ? alpha : Math.max(alpha, 110)));
            }
            if (fine) {
                geometry.inDrawOrder(rect, (x, y) -> {
                    if (!geometry.isOwnLattice()) {
                        pen.fill(seen, geometry.outline(x, y), color.withAlpha(alpha));
                    }
                    if (!geometry.isOwnLattice() || !rect.contains(new CellRect(x, y, 1, 1).grown(1))) {
                        addOpenEdges(cells, x, y, edges);
                    }
                });
            }
        });
        edges.forEach(edge -> pen.path(seen, edge, false, Pen.SHADOW, 3));
        edges.forEach(edge -> pen.path(seen, edge, false, color, 1));
    }

    /** An edge is open if the cell across it is not in the set. */
    private void addOpenEdges(CellSet cells, int x, int y, List<List<Vector2dc>> into) {
        List<Vector2dc> corners = geometry.outline(x, y);
        Vector2d centre = corners.getFirst().lerp(corners.get(corners.size() / 2), 0.5, new Vector2d());
        for (int i = 0; i < corners.size(); i++) {
            Vector2dc next = corners.get((i + 1) % corners.size());
            Vector2d beyond = centre.lerp(corners.get(i).lerp(next, 0.5, new Vector2d()), 1.2, new Vector2d());
            if (!cells.contains(geometry.cellAt(beyond.x, beyond.y))) {
                into.add(List.of(corners.get(i), next));
            }
        }
    }
}

package org.tilewright.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.merge.Difference;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.Offscreen;
import org.tilewright.render.Overlay;
import org.tilewright.render.Projection;
import org.tilewright.render.SceneBounds;
import org.tilewright.render.SceneRenderer;
import org.tilewright.render.Viewport;

/** Draws two versions of a scene side by side, the old one on the left, with what differs marked on both. */
record DiffPicture(SceneRenderer renderer, Assets assets, List<Difference> differences) {
    /** In pixels, of each half. */
    private static final int LONGEST_SIDE = 2048;

    private static final int GAP = 8;
    private static final Rgba GROUND = Rgba.ofArgb(0xFF1B1D21);

    /** In units of the world, around the changes in a scene that is too large to show whole. */
    private static final double MARGIN = 8;

    /** Cells narrower than this many pixels get no outlines, and a stronger colour. */
    private static final double FINEST = 6;

    Pixels draw(Scene before, Scene after) {
        Box changes = differences.stream()
                .flatMap(each -> Stream.concat(each.before().stream(), each.after().stream())
                        .map(node -> Difference.areaOf(node, each.cells(), assets)))
                .reduce(Box.NONE, Box::union);
        Box whole = SceneBounds.of(before.getRoot(), assets)
                .union(SceneBounds.of(after.getRoot(), assets))
                .union(changes);
        boolean fits = Math.max(whole.width(), whole.height()) * after.getPixelsPerUnit() <= LONGEST_SIDE;
        Box area = whole.isEmpty()
                ? new Box(0, 0, 1, 1)
                : fits || changes.isEmpty() ? whole : changes.grown(MARGIN).intersection(whole);
        double scale = Math.min(after.getPixelsPerUnit(), LONGEST_SIDE / Math.max(area.width(), area.height()));
        int width = (int) Math.max(1, Math.round(area.width() * scale));
        int height = (int) Math.max(1, Math.round(area.height() * scale));
        try (Offscreen target = new Offscreen(width, height)) {
            Viewport view = target.showing(
                    new Box(area.minX(), area.maxY() - height / scale, area.minX() + width / scale, area.maxY()));
            drawSide(before, view, Difference::before);
            Pixels left = target.read();
            drawSide(after, view, Difference::after);
            Pixels right = target.read();
            return Pixels.of(
                    2 * width + GAP,
                    height,
                    (x, y) -> x < width
                            ? left.at(x, y)
                            : x < width + GAP ? Rgba.WHITE.argb() : right.at(x - width - GAP, y));
        }
    }

    private void drawSide(Scene scene, Viewport view, Function<Difference, Optional<Node>> side) {
        Overlay overlay = renderer.begin(view, GROUND);
        renderer.draw(scene.getRoot(), view, DrawOptions.picture(scene.getRoot(), assets, false));
        for (Difference each : differences) {
            side.apply(each).ifPresent(node -> {
                if (each.cells().isEmpty()) {
                    List<Vector2dc> corners =
                            Difference.areaOf(node, each.cells(), assets).corners();
                    overlay.outline(
                            inPixels(view.project(new Matrix3x2d(), 0), corners),
                            each.kind().color(),
                            2);
                } else {
                    markCells(
                            overlay,
                            assets.space(Nodes.component(node, Tilemap.class).orElseThrow()),
                            each);
                }
            });
        }
        renderer.end();
    }

    private static void markCells(Overlay overlay, LayerSpace space, Difference difference) {
        Projection view = overlay.viewport().project(space.gridToWorld(), 0);
        GridGeometry geometry = space.geometry();
        Rgba color = difference.kind().color();
        if (view.pixelsPerUnit() * geometry.cellWidth() < FINEST) {
            difference
                    .cells()
                    .forEachRect(
                            CellRect.ALL,
                            rect -> overlay.fill(inPixels(view, geometry.outline(rect)), color.withAlpha(200)));
            return;
        }
        difference.cells().forEach(cell -> {
            List<Vector2d> corners = inPixels(view, geometry.outline(cell.x(), cell.y()));
            overlay.fill(corners, color.withAlpha(70));
            overlay.outline(corners, color, 1);
        });
    }

    private static List<Vector2d> inPixels(Projection view, List<Vector2dc> points) {
        return points.stream().map(view::toPixel).toList();
    }
}

package org.tilewright.ui.scene.canvas;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.merge.Difference;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.Preview;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.Projection;

/** Marks the cells and nodes that a {@link Review} points out. */
record ReviewGuides(Pen pen, SceneSession session, Review review) {
    private static final Rgba CONFLICT = Rgba.ofArgb(0xFFFF2BD6);

    void draw() {
        for (Difference each : review.differences()) {
            (review.isShowingEarlier()
                            ? each.before().or(each::after)
                            : each.after().or(each::before))
                    .ifPresent(node -> mark(node, each.cells(), each.kind().color()));
        }
        review.disputes().forEach(each -> each.node().ifPresent(node -> mark(node, each.cells(), CONFLICT)));
    }

    private void mark(Node node, CellSet cells, Rgba color) {
        Optional<Tilemap> layer = Nodes.component(node, Tilemap.class).filter(any -> !cells.isEmpty());
        if (layer.isPresent()) {
            new TileGuides(pen, session, layer.get(), Preview.NONE).mark(cells, color);
        } else {
            Projection world = pen.view(new Matrix3x2d());
            // Clear of the selection's own outline.
            List<Vector2dc> corners = Difference.areaOf(
                            node, cells, session.project().assets())
                    .grown(4 * pen.density() / world.pixelsPerUnit())
                    .corners();
            pen.path(world, corners, true, Pen.SHADOW, 4);
            pen.path(world, corners, true, color, 2);
        }
    }
}

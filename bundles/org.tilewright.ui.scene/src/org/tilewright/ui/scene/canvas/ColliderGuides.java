package org.tilewright.ui.scene.canvas;

import java.util.List;
import java.util.Optional;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CollisionColors;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.Preview;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.Projection;
import org.tilewright.tiles.collision.Chain;

/** Draws the shapes that physics gets from the scene's layers, and from the active one even if it is not collidable. */
record ColliderGuides(Pen pen, SceneSession session, Preview preview) {
    /** Cells narrower than this many points are too many to outline, and too small to show it. */
    private static final double FINEST = 2;

    void draw() {
        for (Placement placed :
                Placement.inTreeOrder(session.scene().getRoot(), node -> Nodes.has(node, Tilemap.class))) {
            Nodes.component(placed.node(), Tilemap.class)
                    .filter(layer -> placed.shown()
                            && (layer.isCollidable() || session.activeLayer().equals(Optional.of(layer))))
                    .ifPresent(this::draw);
        }
    }

    private void draw(Tilemap layer) {
        Assets assets = session.project().assets();
        LayerSpace space = assets.space(layer);
        Projection view = pen.view(space.gridToWorld());
        if (view.visible().isEmpty() || view.pixelsPerUnit() * space.geometry().cellWidth() < FINEST * pen.density()) {
            return;
        }
        LayerContent content = preview.contents().getOrDefault(layer, LayerContent.of(layer));
        CellRect cells = space.geometry()
                .cellsTouching(view.visible())
                .grown(1)
                .intersection(content.cells().roughExtent());
        List<Chain> chains = assets.colliders(layer, content).in(cells);
        chains.forEach(chain -> pen.path(view, chain.points(), chain.closed(), Pen.SHADOW, 4));
        chains.forEach(chain -> pen.path(
                view,
                chain.points(),
                chain.closed(),
                layer.isCollidable() ? CollisionColors.of(chain.contact().role()) : Rgba.ofArgb(0xFFA0A0A0),
                2));
    }
}

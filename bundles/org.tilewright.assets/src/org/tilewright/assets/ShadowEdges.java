package org.tilewright.assets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Shadows;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.tiles.collision.Chain;

/** The edges in a layer that block light. */
public final class ShadowEdges {
    /** Ends closer than the inverse of this, in pixels, are one point. */
    private static final double PRECISION = 256;

    private ShadowEdges() {}

    /** In grid space, with the inside to its right as seen on the screen. */
    public record Edge(Vector2dc from, Vector2dc to) {
        /** Whether light from a point leaves the shape through this edge. */
        public boolean facesAwayFrom(Vector2dc point) {
            return (to.x() - from.x()) * (point.y() - from.y()) > (to.y() - from.y()) * (point.x() - from.x());
        }

        private boolean isNear(Box area) {
            return Math.max(from.x(), to.x()) >= area.minX()
                    && Math.min(from.x(), to.x()) <= area.maxX()
                    && Math.max(from.y(), to.y()) >= area.minY()
                    && Math.min(from.y(), to.y()) <= area.maxY();
        }
    }

    /** Those that may touch an area of grid space, for a layer with some content. */
    public static List<Edge> in(Box area, Tilemap layer, LayerContent content, Assets assets) {
        List<Edge> edges = new ArrayList<>();
        LayerArt art = assets.art(layer, content.slots());
        if (layer.getShadows() != Shadows.NONE && art.sheets().stream().anyMatch(SheetArt::occludes)) {
            edges.addAll(ofOccluders(art, content.cells(), area));
        }
        if (layer.getShadows() == Shadows.ALL) {
            for (Chain chain :
                    assets.colliders(layer, content).in(art.geometry().cellsTouching(area))) {
                List<Vector2dc> points = chain.points();
                int count =
                        chain.contact().role() != CollisionRole.SOLID ? 0 : points.size() - (chain.closed() ? 0 : 1);
                for (int i = 0; i < count; i++) {
                    edges.add(new Edge(points.get(i), points.get((i + 1) % points.size())));
                }
            }
        }
        edges.removeIf(edge -> !edge.isNear(area));
        return edges;
    }

    /** An edge that two tiles share is left out, so that the tiles of one wall do not shade each other. */
    private static Set<Edge> ofOccluders(LayerArt art, CellGrid cells, Box area) {
        Set<Edge> edges = new LinkedHashSet<>();
        Map<Integer, List<List<Vector2dc>>> shapes = new HashMap<>();
        GridGeometry grid = art.geometry();
        art.cellsReaching(area).grown(1).intersection(cells.roughExtent()).forEach((x, y) -> {
            for (List<Vector2dc> ring : shapes.computeIfAbsent(cells.get(x, y), art::occluders)) {
                Vector2d corner = new Vector2d(grid.left(x, y) - grid.left(0, 0), grid.top(x, y) - grid.top(0, 0));
                for (int i = 0; i < ring.size(); i++) {
                    Vector2dc from = exact(ring.get(i), corner);
                    Vector2dc to = exact(ring.get((i + 1) % ring.size()), corner);
                    if (!edges.remove(new Edge(to, from))) {
                        edges.add(new Edge(from, to));
                    }
                }
            }
        });
        return edges;
    }

    private static Vector2dc exact(Vector2dc point, Vector2dc corner) {
        return point.add(corner, new Vector2d())
                .mul(PRECISION)
                .round()
                .div(PRECISION)
                .add(0, 0);
    }
}

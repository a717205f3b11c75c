package org.tilewright.runtime.physics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.World;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.tiles.collision.Chain;
import org.tilewright.tiles.collision.Colliders;
import org.tilewright.tiles.collision.Polygons;

/** A tile layer's edges. A block of cells has them from when a body or a ray first comes near it. */
final class TileBody {
    private final Tilemap layer;
    private final Assets assets;
    private final Physics physics;
    private final World world;
    private final Map<CellPoint, ChunkBody> chunks = new LinkedHashMap<>();
    private final Matrix3x2d toGrid = new Matrix3x2d();
    private final Vector2d up = new Vector2d();
    private LayerSpace space;
    private LayerArt art;
    private Colliders colliders;
    private Filter filter = new Filter();
    private CellRect extent = CellRect.NONE;
    /** How many cells beyond its own a tile's shape can lie. */
    private int reach;

    private boolean solid;
    private boolean hasAreas;
    private CellGrid cells = CellGrid.EMPTY;

    TileBody(Tilemap layer, Assets assets, Physics physics, World world) {
        this.layer = layer;
        this.assets = assets;
        this.physics = physics;
        this.world = world;
        space = assets.space(layer);
        colliders = assets.colliders(layer);
        art = readArt();
    }

    static boolean isSolid(Tilemap layer) {
        return layer.isCollidable()
                || Nodes.component(Nodes.of(layer), RigidBody.class).isPresent();
    }

    Node node() {
        return Nodes.of(layer);
    }

    void clear() {
        chunks.values().forEach(loaded -> world.destroyBody(loaded.body));
        chunks.clear();
    }

    Vector2dc up() {
        return up;
    }

    Optional<CellPoint> cellAt(Vector2dc point) {
        Vector2d at = toGrid.transformPosition(point, new Vector2d()).sub(offset());
        return Optional.of(space.geometry().cellAt(at.x, at.y));
    }

    private Vector2d offset() {
        return new Vector2d(
                layer.getCollisionOffsetX() * space.geometry().cellWidth(),
                -layer.getCollisionOffsetY() * space.geometry().cellHeight());
    }

    /** Catches up with the layer.  */
    void refresh() {
        LayerSpace now = assets.space(layer);
        Filter wanted = physics.filter(layer.getPhysicsLayer(), layer.getPhysicsMask());
        now.gridToWorld().invert(toGrid);
        solid = isSolid(layer) && toGrid.isFinite();
        if (!solid
                || !now.gridToWorld().equals(space.gridToWorld())
                || wanted.categoryBits != filter.categoryBits
                || wanted.maskBits != filter.maskBits) {
            clear();
        }
        space = now;
        filter = wanted;
        if (solid) {
            now.gridToWorld().transformDirection(0, -1, up).normalize();
            Colliders current = assets.colliders(layer);
            CellGrid before = cells;
            cells = layer.getCells();
            if (cells != before) {
                extent = cells.roughExtent().grown(Chunk.SIDE);
            }
            if (current != colliders) {
                colliders = current;
                art = readArt();
                chunks.values().forEach(ChunkBody::update);
            } else if (!chunks.isEmpty()) {
                cells.forEachChange(
                        before,
                        (x, y, was, is) ->
                                current.reachOf(x, y).blocks(Chunk.SHIFT).forEach(this::update));
            }
        }
    }

    private LayerArt readArt() {
        LayerArt now = assets.art(layer, SheetRef.slotsOf(layer));
        hasAreas = SheetRef.slotsOf(layer).stream()
                .flatMap(slot -> assets.sheet(layer, slot).stream())
                .flatMap(sheet -> sheet.getTiles().stream())
                .anyMatch(tile -> tile.getRole() == CollisionRole.AREA);
        reach = hasAreas ? now.collisionReach() : 0;
        return now;
    }

    private void update(int chunkX, int chunkY) {
        ChunkBody chunk = chunks.get(new CellPoint(chunkX, chunkY));
        if (chunk != null) {
            chunk.update();
        }
    }

    void outline(Box view, Physics.Outlines into) {
        LayerSpace now = assets.space(layer);
        Matrix3x2d inverse = now.gridToWorld().invert(new Matrix3x2d());
        if (isSolid(layer) && inverse.isFinite()) {
            assets.colliders(layer)
                    .in(now.geometry().cellsTouching(view.transformed(inverse)).grown(1))
                    .forEach(chain -> into.add(
                            node(),
                            chain.contact().role(),
                            Polygons.transformed(chain.points(), now.gridToWorld()),
                            chain.closed()));
        }
    }

    /** Makes the fixtures in and near a part of the world. */
    void cover(Box area) {
        if (solid) {
            CellRect near = cellsUnder(area);
            CellRect blocks =
                    near.grown(near.isEmpty() ? 0 : 1).intersection(extent).blocks(Colliders.BLOCK_SHIFT);
            blocks.blocks(Chunk.SHIFT - Colliders.BLOCK_SHIFT)
                    .forEach((x, y) -> chunks.computeIfAbsent(
                                    new CellPoint(x, y),
                                    at -> new ChunkBody(world.createBody(new BodyDef()), at, this, filter))
                            .cover(blocks));
        }
    }

    /** Those whose shapes, moved by the layer's offset, lie in a part of the world. */
    private CellRect cellsUnder(Box area) {
        Vector2d offset = offset();
        return space.geometry().cellsTouching(area.transformed(toGrid).moved(-offset.x, -offset.y));
    }

    List<Chain> chainsOf(int blockX, int blockY) {
        return colliders.ofBlock(blockX, blockY);
    }

    void forEachEdge(Chain chain, Consumer<Edge> visitor) {
        List<Vector2dc> points = chain.points();
        List<Vector2dc> line = new ArrayList<>(points.size() + 3);
        line.add(chain.closed() ? points.getLast() : chain.before());
        line.addAll(points);
        line.addAll(chain.closed() ? points.subList(0, 2) : List.of(chain.after()));
        line.replaceAll(point -> space.gridToWorld().transformPosition(point, new Vector2d()));
        double handed = Math.signum(toGrid.determinant());
        for (int i = 0; i + 3 < line.size(); i++) {
            Vector2d along = line.get(i + 2).sub(line.get(i + 1), new Vector2d());
            if (along.length() > Settings.linearSlop) {
                visitor.accept(new Edge(
                        this,
                        chain.contact(),
                        chain.surface(),
                        List.of(line.get(i), line.get(i + 1), line.get(i + 2), line.get(i + 3)),
                        along.perpendicular().normalize(handed)));
            }
        }
    }

    /** Tells of each area tile that a body lies in. An outline is hollow, so this goes by cells. */
    void areasAround(Body other, Consumer<Hit> listener) {
        if (!solid || !hasAreas || !Physics.meet(filter, other.getFixtureList().getFilterData())) {
            return;
        }
        GridGeometry grid = space.geometry();
        Vector2d offset = offset();
        cellsUnder(Shapes.around(other)).grown(reach).intersection(extent).forEach((x, y) -> {
            int cell = layer.getCells().get(x, y);
            art.collider(cell)
                    .filter(it -> it.contact().role() == CollisionRole.AREA)
                    .ifPresent(collider -> {
                        Matrix3x2d place = new Matrix3x2d(space.gridToWorld())
                                .translate(grid.centre(x, y)
                                        .sub(grid.centre(0, 0), new Vector2d())
                                        .add(offset));
                        if (art.collisionPolygons(cell).stream()
                                .anyMatch(it -> Shapes.overlap(other, Polygons.transformed(it, place)))) {
                            listener.accept(new Hit(
                                    node(),
                                    space.centreOf(x, y),
                                    new Vector2d(),
                                    Optional.of(new CellPoint(x, y)),
                                    collider.contact().area()));
                        }
                    });
        });
    }
}

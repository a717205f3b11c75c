package org.tilewright.runtime.physics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

/** A tile layer's edges. A chunk has them from when a body or a ray first comes near it. */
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
        art = assets.art(layer, SheetRef.slotsOf(layer));
        colliders = assets.colliders(layer);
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
            if (current != colliders || cells != layer.getCells()) {
                colliders = current;
                cells = layer.getCells();
                art = assets.art(layer, SheetRef.slotsOf(layer));
                extent = cells.roughExtent().grown(Chunk.SIDE);
                hasAreas = SheetRef.slotsOf(layer).stream()
                        .flatMap(slot -> assets.sheet(layer, slot).stream())
                        .flatMap(sheet -> sheet.getTiles().stream())
                        .anyMatch(tile -> tile.getRole() == CollisionRole.AREA);
                reach = hasAreas ? art.collisionReach() : 0;
                chunks.forEach(this::load);
            }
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

    void cover(Box area) {
        if (solid) {
            CellRect near =
                    space.geometry().cellsTouching(area.transformed(toGrid)).intersection(extent);
            near.grown(near.isEmpty() ? 0 : 1)
                    .blocks(Chunk.SHIFT)
                    .forEach((x, y) -> chunks.computeIfAbsent(new CellPoint(x, y), this::open)
                            .cover(near));
        }
    }

    private ChunkBody open(CellPoint at) {
        ChunkBody chunk =
                new ChunkBody(world.createBody(new BodyDef()), CellRect.ofBlock(at.x(), at.y(), Chunk.SHIFT), filter);
        load(at, chunk);
        return chunk;
    }

    private void load(CellPoint at, ChunkBody chunk) {
        chunk.update(colliders.ofChunk(at.x(), at.y()), this::edges);
    }

    private Stream<Edge> edges(Chain chain) {
        List<Vector2dc> line = new ArrayList<>(chain.points());
        line.addFirst(chain.closed() ? chain.points().getLast() : chain.before());
        line.addAll(chain.closed() ? chain.points().subList(0, 2) : List.of(chain.after()));
        List<Vector2dc> placed = Polygons.transformed(line, space.gridToWorld());
        double handed = Math.signum(toGrid.determinant());
        return IntStream.range(0, placed.size() - 3)
                .filter(i -> placed.get(i + 1).distance(placed.get(i + 2)) > Settings.linearSlop)
                .mapToObj(i -> new Edge(
                        this,
                        chain.contact(),
                        chain.surface(),
                        placed.subList(i, i + 4),
                        placed.get(i + 2)
                                .sub(placed.get(i + 1), new Vector2d())
                                .perpendicular()
                                .normalize(handed),
                        space.geometry()
                                .cellsTouching(
                                        Box.around(line.subList(i + 1, i + 3)).grown(1))));
    }

    /** Tells of each area tile that a body lies in. An outline is hollow, so this goes by cells. */
    void areasAround(Body other, Consumer<Hit> listener) {
        if (!solid || !hasAreas || !Physics.meet(filter, other.getFixtureList().getFilterData())) {
            return;
        }
        GridGeometry grid = space.geometry();
        Vector2d offset = offset();
        grid.cellsTouching(Shapes.around(other).transformed(toGrid).moved(-offset.x, -offset.y))
                .grown(reach)
                .intersection(extent)
                .forEach((x, y) -> {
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

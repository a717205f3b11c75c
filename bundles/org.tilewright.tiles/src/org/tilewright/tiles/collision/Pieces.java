package org.tilewright.tiles.collision;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.Box;
import org.tilewright.tiles.Window;

/** Cuts tiles' shapes into the pieces that lie in each cell, once for each distinct case. Any thread may call it. */
final class Pieces {
    static final Piece[] NONE = {};

    /** No side is drawn in further, so that opposite ones never cross. */
    private static final double MOST_INSET = 0.475;

    private final TileShapes shapes;
    private final LayerPhysics physics;
    private final CellFrame frame;
    private final int reach;
    private final Map<Integer, Tile> tiles = new ConcurrentHashMap<>();
    private final Map<List<Part>, Piece[]> merged = new ConcurrentHashMap<>();

    /** One cell value. Compared by identity. */
    final class Tile {
        final boolean blocks;

        /** The share of a cell by which its exposed sides are drawn in. */
        final double inset;

        private final int cell;
        private final Optional<TileCollider> collider;
        private final Map<Integer, List<Part>> byExposure = new ConcurrentHashMap<>();

        /** What it puts in its own cell, if that is all that it ever does. */
        final Piece @Nullable [] plain;

        private Tile(int cell) {
            this.cell = cell;
            collider = shapes.collider(cell);
            blocks = collider.filter(it -> it.contact().role() != CollisionRole.AREA)
                    .isPresent();
            inset = blocks ? Math.min(MOST_INSET, (1 - collider.get().scale()) / 2 + physics.inset()) : 0;
            List<Part> own = inset == 0 ? parts(0) : List.of();
            plain = inset == 0 && own.stream().allMatch(part -> part.way.equals(CellPoint.ORIGIN)) ? merge(own) : null;
        }

        /**
         * @param exposure a bit for each side without a blocking neighbour, and above those one for each such corner
         */
        List<Part> parts(int exposure) {
            return byExposure.computeIfAbsent(
                    exposure, key -> collider.map(it -> cut(it, key)).orElse(List.of()));
        }

        private List<Part> cut(TileCollider it, int exposure) {
            Surface surface = it.surface().orElse(physics.surface());
            if (it.shape() == CollisionShape.FULL && exposure == 0) {
                return List.of(new Part(CellPoint.ORIGIN, it.contact(), surface, Optional.empty()));
            }
            List<List<Vector2dc>> polygons =
                    shapes.collisionPolygons(cell).stream().map(frame::fromGrid).toList();
            Geometry area = exposure == 0 ? Polygons.union(polygons) : drawnIn(polygons, it.shape(), exposure);
            List<Part> parts = new ArrayList<>();

            for (int y = -reach; y <= reach; y++) {
                for (int x = -reach; x <= reach; x++) {
                    Geometry moved = AffineTransformation.translationInstance(-x * CellFrame.UNIT, -y * CellFrame.UNIT)
                            .transform(area);
                    Geometry inside = Polygons.intersection(moved, cellArea());
                    // Rounding leaves slivers along slanted sides.
                    if (inside.getArea() > 2 * inside.getLength()) {
                        parts.add(new Part(new CellPoint(x, y), it.contact(), surface, Optional.of(inside)));
                    }
                }
            }
            return parts;
        }

        private Geometry drawnIn(List<List<Vector2dc>> polygons, CollisionShape shape, int exposure) {
            List<Vector2dc> old = frame.corners();
            int count = old.size();
            List<Vector2dc> now = frame.drawnIn(IntStream.range(0, count)
                    .mapToDouble(side -> (exposure >> side & 1) * inset)
                    .toArray());
            if (count != 4) {
                Geometry bounds = Polygons.union(List.of(now));
                return shape == CollisionShape.FULL ? bounds : Polygons.intersection(Polygons.union(polygons), bounds);
            }
            Matrix3x2d squeeze = basis(now).mul(basis(old).invert());
            Geometry area = Polygons.union(polygons.stream()
                    .map(polygon -> Polygons.transformed(polygon, squeeze))
                    .toList());
            for (int corner = 0; corner < count; corner++) {
                if ((exposure >> count + corner & 1) != 0) {
                    // The inset sides of the two neighbours meet inside this cell.
                    Vector2dc at = old.get(corner);
                    double side = inset * CellFrame.UNIT;
                    area = Polygons.difference(
                            area,
                            Polygons.union(List.of(new Box(at.x(), at.y(), at.x(), at.y())
                                    .grown(side)
                                    .corners())));
                }
            }
            return area;
        }
    }

    /**
     * The part of a shape that lies in the cell some way from its own. No area is the whole cell. Compared by identity.
     */
    static final class Part {
        final CellPoint way;
        private final Contact contact;
        private final Surface surface;
        private final Optional<Geometry> area;

        private Part(CellPoint way, Contact contact, Surface surface, Optional<Geometry> area) {
            this.way = way;
            this.contact = contact;
            this.surface = surface;
            this.area = area;
        }
    }

    Pieces(TileShapes shapes, LayerPhysics physics, CellFrame frame) {
        this.shapes = shapes;
        this.physics = physics;
        this.frame = frame;
        reach = shapes.collisionReach();
    }

    /** How far from a chunk a cell can lie and still change its chains. */
    int margin() {
        return Window.reachOf(shapes.geometry()) * (2 + reach);
    }

    private static Matrix3x2d basis(List<Vector2dc> corners) {
        Vector2dc first = corners.getFirst();
        Vector2d across = corners.get(1).sub(first, new Vector2d());
        Vector2d down = corners.getLast().sub(first, new Vector2d());
        return new Matrix3x2d(across.x, across.y, down.x, down.y, first.x(), first.y());
    }

    private Geometry cellArea() {
        return Polygons.union(List.of(frame.corners()));
    }

    Tile tile(int cell) {
        Tile known = tiles.get(cell);
        return known != null ? known : tiles.computeIfAbsent(cell, Tile::new);
    }

    /** One piece for each contact among the parts that lie in a cell. The first part of each gives the surface. */
    Piece[] merge(List<Part> parts) {
        return parts.isEmpty()
                ? NONE
                : merged.computeIfAbsent(
                        parts,
                        key -> parts.stream()
                                .collect(Collectors.groupingBy(
                                        part -> part.contact, LinkedHashMap::new, Collectors.toList()))
                                .values()
                                .stream()
                                .map(this::pieceOf)
                                .toArray(Piece[]::new));
    }

    private Piece pieceOf(List<Part> parts) {
        Part first = parts.getFirst();
        return parts.stream().anyMatch(part -> part.area.isEmpty())
                ? new Piece(frame, first.contact, first.surface)
                : new Piece(
                        frame,
                        first.contact,
                        first.surface,
                        parts.stream()
                                .map(part -> part.area.orElseThrow())
                                .reduce(Polygons::union)
                                .map(Polygons::mended)
                                .orElseThrow());
    }
}

package org.tilewright.tiles.collision;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2dc;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.values.Points;

/**
 * A tile's collision as its settings state it, before it is placed.
 *
 * @param polygons in pixels of the art, for a rectangle or outlines
 * @param surface empty where the layer's counts
 */
public record TileCollider(
        CollisionShape shape,
        List<List<Vector2dc>> polygons,
        Contact contact,
        Optional<Surface> surface,
        double scale) {
    /** A solid cell with every default. */
    public static final TileCollider FULL =
            new TileCollider(CollisionShape.FULL, List.of(), Contact.SOLID, Optional.empty(), 1);

    /** The collision of a tile whose art has a size, if it has any. */
    public static Optional<TileCollider> of(Tile tile, int width, int height) {
        if (tile.getCollision() == CollisionShape.NONE) {
            return Optional.empty();
        }
        List<List<Vector2dc>> polygons = switch (tile.getCollision()) {
            case RECTANGLE ->
                List.of(new Box(
                                tile.getRectX() * width,
                                tile.getRectY() * height,
                                Math.min(1, tile.getRectX() + tile.getRectWidth()) * width,
                                Math.min(1, tile.getRectY() + tile.getRectHeight()) * height)
                        .corners());
            case OUTLINES -> tile.getOutlines().stream().map(Points::list).toList();
            default -> List.of();
        };
        return Optional.of(new TileCollider(
                tile.getCollision(),
                polygons,
                Contact.of(tile),
                tile.isOwnSurface()
                        ? Optional.of(new Surface(tile.getFriction(), tile.getBounciness()))
                        : Optional.empty(),
                tile.getCollisionScale()));
    }

    public TileCollider withOutlines(List<List<Vector2dc>> outlines) {
        return new TileCollider(CollisionShape.OUTLINES, outlines, contact, surface, scale);
    }

    /** Whether it is drawn on the art, rather than being the cell or half of it. */
    public boolean followsArt() {
        return shape == CollisionShape.RECTANGLE || shape == CollisionShape.OUTLINES;
    }

    /**
     * Its polygons on cell (0, 0), in grid space. They may overlap.
     *
     * @param artToCell from the art's pixels to where they are drawn on that cell
     */
    public List<List<Vector2dc>> placed(GridGeometry geometry, Orientation orientation, Matrix3x2dc artToCell) {
        if (followsArt()) {
            return polygons.stream()
                    .map(polygon -> Polygons.transformed(polygon, artToCell))
                    .toList();
        }
        List<Vector2dc> outline = geometry.outline(0, 0);
        if (shape == CollisionShape.FULL) {
            return List.of(outline);
        }
        double far = 1e5;
        Box half = switch (shape) {
            case TOP -> new Box(-far, -far, far, 0);
            case BOTTOM -> new Box(-far, 0, far, far);
            case LEFT -> new Box(-far, -far, 0, far);
            default -> new Box(0, -far, far, far);
        };
        Matrix3x2d turned = new Matrix3x2d()
                .translation(geometry.centre(0, 0))
                .rotate(2 * Math.PI * orientation.turns() / geometry.lattice().turnsInCircle())
                .scale(orientation.mirrored() ? -1 : 1, 1);
        return Polygons.clipped(List.of(outline), half.corners(turned));
    }
}

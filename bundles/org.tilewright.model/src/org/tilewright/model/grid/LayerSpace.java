package org.tilewright.model.grid;

import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;

/** A layer's grid in the world: through its cell size and its node's transform. */
public record LayerSpace(GridGeometry geometry, Matrix3x2dc gridToWorld) {
    public static LayerSpace of(Tilemap layer, GridGeometry geometry, Matrix3x2dc nodeToWorld) {
        double unitsPerPixel = layer.getCellSize() / geometry.cellWidth();
        return new LayerSpace(geometry, new Matrix3x2d(nodeToWorld).scale(unitsPerPixel, -unitsPerPixel));
    }

    /** The cell under a point of the world. A layer that is scaled to nothing has none. */
    public Optional<CellPoint> cellAt(Vector2dc world) {
        Vector2d point = gridToWorld.invert(new Matrix3x2d()).transformPosition(world, new Vector2d());
        return point.isFinite() ? Optional.of(geometry.cellAt(point.x, point.y)) : Optional.empty();
    }

    public Vector2dc centreOf(int x, int y) {
        return gridToWorld.transformPosition(geometry.centre(x, y), new Vector2d());
    }
}

package org.tilewright.tiles.collision;

import java.util.List;
import java.util.Optional;
import org.joml.Vector2dc;
import org.tilewright.model.grid.GridGeometry;

/** What a layer's cell values collide with. Two are equal while that has not changed. Any thread may read one. */
public interface TileShapes {
    GridGeometry geometry();

    /** Empty for a cell that is walked through, is empty, or names a missing tile. */
    Optional<TileCollider> collider(int cell);

    /** The polygons of a cell's collider as they would lie on cell (0, 0), in grid space. */
    List<List<Vector2dc>> collisionPolygons(int cell);

    /** How many steps in the lattice any shape can reach past its own cell, the collision scale included. */
    int collisionReach();
}

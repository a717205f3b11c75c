package org.tilewright.tiles.collision;

import java.util.List;
import org.joml.Vector2dc;

/**
 * A run of a layer's boundary, in grid space, with the inside to its right as seen on the screen. No three of its
 * points are in line.
 *
 * @param closed whether the last point leads back to the first
 * @param before the ghost vertex: where the boundary comes from, in another chunk or with another surface
 * @param after where it goes on to
 */
public record Chain(
        Contact contact, Surface surface, List<Vector2dc> points, boolean closed, Vector2dc before, Vector2dc after) {}

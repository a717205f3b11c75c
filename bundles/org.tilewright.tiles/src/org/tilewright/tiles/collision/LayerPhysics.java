package org.tilewright.tiles.collision;

import org.tilewright.model.Tilemap;

/**
 * The settings of a layer that shape its colliders. Lengths are in cells.
 *
 * @param offsetY up
 */
public record LayerPhysics(Surface surface, double inset, double offsetX, double offsetY) {
    public static LayerPhysics of(Tilemap layer) {
        return new LayerPhysics(
                new Surface(layer.getFriction(), layer.getBounce()),
                layer.getCollisionInset(),
                layer.getCollisionOffsetX(),
                layer.getCollisionOffsetY());
    }
}

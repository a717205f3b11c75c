package org.tilewright.assets;

import org.tilewright.model.CollisionRole;
import org.tilewright.model.values.Rgba;

/** The colours in which colliders are drawn, in the scene, on the palette and in the game. */
public final class CollisionColors {
    private CollisionColors() {}

    public static Rgba of(CollisionRole role) {
        return Rgba.ofArgb(
                switch (role) {
                    case SOLID -> 0xFF3DF5C8;
                    case ONE_WAY -> 0xFFFFD93D;
                    case AREA -> 0xFFFF6BD6;
                });
    }
}

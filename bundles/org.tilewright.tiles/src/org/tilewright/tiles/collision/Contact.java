package org.tilewright.tiles.collision;

import org.tilewright.model.CollisionRole;
import org.tilewright.model.Tile;

/**
 * What a shape does to what meets it. Shapes merge only with those of an equal contact.
 *
 * @param area the name of an area, and else empty
 * @param oneWayAngle in degrees for a one-way shape, and else 0
 */
public record Contact(CollisionRole role, String area, double oneWayAngle) {
    public static final Contact SOLID = new Contact(CollisionRole.SOLID, "", 0);

    /** What an area that was given no name is called. */
    public static final String UNNAMED = "Area";

    public static Contact of(Tile tile) {
        return switch (tile.getRole()) {
            case SOLID -> SOLID;
            case ONE_WAY -> new Contact(CollisionRole.ONE_WAY, "", tile.getOneWayAngle());
            case AREA ->
                new Contact(CollisionRole.AREA, tile.getAreaName().isBlank() ? UNNAMED : tile.getAreaName(), 0);
        };
    }
}

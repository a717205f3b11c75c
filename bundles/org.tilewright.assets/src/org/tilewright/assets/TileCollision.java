package org.tilewright.assets;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Property;
import org.tilewright.model.Tile;
import org.tilewright.model.tree.TypedProperties;

/**
 * The collision that a tile's properties {@code collision}, {@code area} and {@code solid} ask for.
 *
 * @param role a role's name, or "none"
 */
public record TileCollision(String role, String areaName) {
    public static final TileCollision NONE = new TileCollision("none", "");

    /**
     * By a tile's own properties, or else by its tileset's.
     *
     * @param unknown is told of each value of {@code collision} that means nothing here
     */
    public static Optional<TileCollision> of(List<Property> own, List<Property> shared, Consumer<String> unknown) {
        return role(own, unknown)
                .or(() -> role(shared, unknown))
                .map(role -> new TileCollision(
                        role,
                        TypedProperties.text(own, "area")
                                .or(() -> TypedProperties.text(shared, "area"))
                                .orElse("")));
    }

    private static Optional<String> role(List<Property> properties, Consumer<String> unknown) {
        Optional<String> named = TypedProperties.text(properties, "collision")
                .filter(text -> !text.isBlank())
                .map(text -> text.strip().toLowerCase(Locale.ROOT).replaceFirst("^one.?way$", "one-way"))
                .map(text -> text.equals("true") ? "solid" : text.equals("false") ? "none" : text);
        Predicate<String> known = text -> text.equals("none") || CollisionRole.get(text) != null;
        named.filter(known.negate())
                .ifPresent(text -> unknown.accept(
                        "the property collision is \"" + text + "\", which is not solid, one-way, area or none"));
        return named.filter(known)
                .or(() -> TypedProperties.text(properties, "area")
                        .filter(name -> !name.isBlank())
                        .map(name -> "area"))
                .or(() -> TypedProperties.text(properties, "solid")
                        .map(text -> text.equalsIgnoreCase("true") || text.equals("1") ? "solid" : "none"));
    }

    /** A tile that collides keeps a shape that it has, and otherwise gets the whole cell. */
    public void applyTo(Tile tile) {
        if (role.equals("none")) {
            tile.setCollision(CollisionShape.NONE);
            return;
        }
        if (tile.getCollision() == CollisionShape.NONE) {
            tile.setCollision(CollisionShape.FULL);
        }
        tile.setRole(CollisionRole.get(role));
        tile.setAreaName(tile.getRole() == CollisionRole.AREA ? areaName : "");
    }
}

package org.tilewright.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Property;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.Sheets;

/** Gives imported tiles the collision that the properties {@code collision}, {@code area} and {@code solid} ask for. */
public final class TileCollision {
    private TileCollision() {}

    /**
     * Sets each tile by its own properties, or else by its tileset's. A tile keeps a shape that it has, and otherwise
     * gets the whole cell.
     *
     * @param unknown is told of each value of {@code collision} that means nothing here
     * @return whether the sheet says anything of collision, by a shape or by a property
     */
    public static boolean fromProperties(Tileset tileset, Sheet sheet, Consumer<String> unknown) {
        Optional<String> shared = wish(tileset.getProperties(), unknown);
        if (shared.filter(wish -> !wish.equals("none")).isPresent()) {
            TileSettings settings = new TileSettings(sheet);
            IntStream.range(0, Sheets.count(sheet))
                    .mapToObj(index -> settings.of(Sheets.addressAt(sheet, index)))
                    .forEach(tile -> tile.setCollision(
                            tile.getCollision() == CollisionShape.NONE ? CollisionShape.FULL : tile.getCollision()));
            settings.finish();
        }
        boolean stated = shared.isPresent();
        for (Tile tile : sheet.getTiles()) {
            Optional<String> own = wish(tile.getProperties(), unknown);
            stated |= own.isPresent() || tile.getCollision() != CollisionShape.NONE;
            own.or(() -> shared)
                    .ifPresent(wish -> set(
                            tile,
                            wish,
                            TypedProperties.text(tile.getProperties(), "area")
                                    .or(() -> TypedProperties.text(tileset.getProperties(), "area"))));
        }
        return stated;
    }

    /** A role's name, or "none". */
    private static Optional<String> wish(List<Property> properties, Consumer<String> unknown) {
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

    private static void set(Tile tile, String wish, Optional<String> area) {
        if (wish.equals("none")) {
            tile.setCollision(CollisionShape.NONE);
            return;
        }
        if (tile.getCollision() == CollisionShape.NONE) {
            tile.setCollision(CollisionShape.FULL);
        }
        tile.setRole(CollisionRole.get(wish));
        area.filter(name -> tile.getRole() == CollisionRole.AREA).ifPresent(tile::setAreaName);
    }
}

package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.Fallback;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Property;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Sheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.Ids;

/**
 * Makes terrains from the {@code terrain} and {@code mask} properties of tiles, or of their tileset, and reads
 * terrains' own properties.
 */
public final class TerrainProperties {
    private TerrainProperties() {}

    /**
     * Gives each terrain that the properties name its rules, and adds it if the tileset has none of that name. Such a
     * terrain falls back on the closest rule.
     *
     * @return a message for each tile that had to be left out
     */
    public static List<String> apply(Tileset tileset) {
        List<String> messages = new ArrayList<>();
        Map<String, List<Rule>> found = new LinkedHashMap<>();
        for (Sheet sheet : tileset.getSheets()) {
            for (Tile tile : sheet.getTiles()) {
                Optional<String> name =
                        text(tile, tileset, "terrain").map(String::strip).filter(it -> !it.isEmpty());
                Optional<String> mask = text(tile, tileset, "mask");
                String which = "tile " + Sheets.indexOf(sheet, tile.getAddress()) + " of " + sheet.getName();
                if (name.isPresent() && mask.isPresent()) {
                    try {
                        Rule rule =
                                new TileRef(sheet.getId(), tile.getAddress()).into(ModelFactory.eINSTANCE.createRule());
                        rule.setMask(Masks.parse(mask.get()));
                        found.computeIfAbsent(name.get(), key -> new ArrayList<>())
                                .add(rule);
                    } catch (IllegalArgumentException e) {
                        messages.add(which + " has the mask \"" + mask.get() + "\": " + e.getMessage());
                    }
                } else if (name.isPresent()) {
                    messages.add(which + " has a terrain but no mask");
                }
            }
        }
        found.forEach((name, rules) -> {
            RuleTerrain terrain = named(tileset, name);
            terrain.setMode(modeOf(rules.stream().map(Rule::getMask).collect(Collectors.toSet())));
            terrain.getRules().clear();
            terrain.getRules().addAll(rules);
        });
        return messages;
    }

    private static Optional<String> text(Tile tile, Tileset tileset, String name) {
        return Stream.concat(tile.getProperties().stream(), tileset.getProperties().stream())
                .filter(property -> property.getName().equals(name))
                .findFirst()
                .map(property -> CellProperty.of(property).value());
    }

    /** The middle tile of a set of edges may well be marked 255. */
    static TerrainMode modeOf(Set<Integer> masks) {
        boolean corners = masks.containsAll(List.of(Masks.ALL, Masks.SIDES))
                || masks.stream().anyMatch(mask -> mask != Masks.ALL && (Masks.blob(mask) & Masks.CORNERS) != 0);
        return corners ? TerrainMode.BLOB : TerrainMode.EDGES;
    }

    private static RuleTerrain named(Tileset tileset, String name) {
        return tileset.getTerrains().stream()
                .filter(terrain -> terrain.getName().equals(name))
                .findFirst()
                .orElseGet(() -> {
                    RuleTerrain terrain = ModelFactory.eINSTANCE.createRuleTerrain();
                    // Importing again must give the same id, which a terrain that was renamed may still have.
                    String id = idOf(tileset, name);
                    terrain.setId(
                            tileset.getTerrains().stream()
                                            .anyMatch(other -> other.getId().equals(id))
                                    ? Ids.random()
                                    : id);
                    terrain.setName(name);
                    terrain.setFallback(Fallback.CLOSEST);
                    tileset.getTerrains().add(terrain);
                    return terrain;
                });
    }

    /**
     * A terrain's own properties, and after those its Wang set's.
     *
     * @param terrain is asked only if some terrain of the tileset has any, which most do not
     */
    public static List<Property> of(Tileset tileset, Supplier<Optional<TerrainRef>> terrain) {
        List<Terrain> having = Stream.<Terrain>concat(
                        tileset.getTerrains().stream(),
                        tileset.getWangSets().stream().flatMap(set -> set.getTerrains().stream()))
                .filter(each -> !allOf(each).isEmpty())
                .toList();
        return having.isEmpty()
                ? List.of()
                : terrain.get()
                        .flatMap(ref -> having.stream()
                                .filter(each -> each.getId().equals(ref.terrain()))
                                .findFirst())
                        .map(TerrainProperties::allOf)
                        .orElse(List.of());
    }

    private static List<Property> allOf(Terrain terrain) {
        return terrain.eContainer() instanceof WangSet set
                ? Stream.concat(terrain.getProperties().stream(), set.getProperties().stream())
                        .toList()
                : terrain.getProperties();
    }

    private static String idOf(Tileset tileset, String name) {
        return Ids.derived(tileset.getId(), "terrain " + name);
    }

    /** Whether a terrain was made from properties, and still has the name that they gave it. */
    public static boolean made(RuleTerrain terrain) {
        return terrain.getId().equals(idOf((Tileset) terrain.eContainer(), terrain.getName()));
    }
}

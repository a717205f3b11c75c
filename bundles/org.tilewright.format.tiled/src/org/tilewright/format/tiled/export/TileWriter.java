package org.tilewright.format.tiled.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Pixels;
import org.tilewright.format.tiled.Attributes;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Playback;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Sheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.TileTurning;
import org.tilewright.model.TileUse;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.collision.TileCollider;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TerrainSet;

/**
 * Writes what a sheet's tiles mean: their tags, properties, collision, animation and terrains.
 *
 * @param ids Tiled's, by our address
 */
record TileWriter(Output output, Sheet sheet, Map<Integer, Integer> ids, GridGeometry geometry) {
    void write(Element tileset, SortedMap<Integer, Pixels> art, String name) {
        if (sheet.eContainer() instanceof Tileset owner) {
            output.properties(tileset, owner.getProperties());
        }
        if (sheet.getTiles().stream().allMatch(tile -> tile.getCollision() == CollisionShape.NONE)) {
            // Or importing the map would work collision out from the art.
            output.property(tileset, "collision", "string", "none");
        }
        Map<Integer, Tile> settings = new HashMap<>();
        sheet.getTiles().forEach(tile -> settings.put(tile.getAddress(), tile));
        boolean isCollection = tileset.attributes().get("columns").equals(0);
        art.forEach((address, pixels) -> {
            Optional<Tile> tile = Optional.ofNullable(settings.get(Sheets.settingsAddress(sheet, address)));
            if (isCollection || tile.isPresent()) {
                Element element = tileset.add("tile").with("id", ids.get(address));
                tile.ifPresent(own -> describe(element, own, pixels));
                if (isCollection) {
                    output.image(element, name + " " + address, pixels);
                }
            }
        });
        if (sheet.eContainer() instanceof Tileset owner) {
            owner.getWangSets().forEach(set -> wangSet(tileset, set));
            owner.getTerrains().forEach(terrain -> terrain(tileset, terrain));
        }
        if (sheet instanceof BakedSheet) {
            output.omit(
                    "the rules and animation of terrains that are composed from blocks or masks; their tiles are kept");
        }
    }

    private void describe(Element element, Tile tile, Pixels art) {
        output.tags(element, "type", tile.getTags());
        output.properties(element.with("probability", tile.getPriority(), 1.0), tile.getProperties());
        if (!tile.getName().isEmpty()) {
            output.property(element, "name", "string", tile.getName());
        }
        if (tile.getCollision() != CollisionShape.NONE) {
            collision(element, tile, art);
        }
        List<TileFrame> frames = new ArrayList<>(tile.getFrames());
        if (tile.getPlayback() == Playback.PING_PONG && frames.size() > 2) {
            frames.addAll(List.copyOf(frames.subList(1, frames.size() - 1)).reversed());
        }
        frames.stream()
                .filter(frame -> ids.containsKey(frame.getAddress()))
                .forEach(frame -> element.only("animation")
                        .add("frame")
                        .with("tileid", ids.get(frame.getAddress()))
                        .with(
                                "duration",
                                frame.getDuration() > 0 ? frame.getDuration() : Math.round(1000 / tile.getRate())));
        if (!tile.getOccluders().isEmpty() || !tile.getNavigation().isEmpty() || tile.getCollisionScale() != 1) {
            output.omit("tiles' occluders, navigation shapes and collision scales");
        }
    }

    private void collision(Element element, Tile tile, Pixels art) {
        output.property(element, "collision", "string", tile.getRole().getLiteral());
        if (tile.getRole() == CollisionRole.AREA && !tile.getAreaName().isEmpty()) {
            output.property(element, "area", "string", tile.getAreaName());
        }
        if (tile.isOwnSurface()) {
            output.property(element, "friction", "float", tile.getFriction());
            output.property(element, "bounciness", "float", tile.getBounciness());
        }
        Element group = element.add("objectgroup").with("name", "").with("draworder", "index");
        Matrix3x2d artToCell = new Matrix3x2d()
                .translation(
                        sheet.getOffsetX() + tile.getOffsetX(),
                        sheet.getOffsetY() + tile.getOffsetY() + geometry.cellHeight() - art.height());
        Matrix3x2d cellToArt = artToCell.invert(new Matrix3x2d());
        for (List<Vector2dc> inCell : TileCollider.of(tile, art.width(), art.height())
                .map(it -> it.placed(geometry, Orientation.UPRIGHT, artToCell))
                .orElse(List.of())) {
            List<Vector2dc> polygon = inCell.stream()
                    .map(point -> cellToArt.transformPosition(point, new Vector2d()))
                    .<Vector2dc>map(point -> new Vector2d(Element.tidy(point.x), Element.tidy(point.y)))
                    .toList();
            Box box = Box.around(polygon);
            Element object = group.add("object").with("id", group.children().size());
            if (Set.copyOf(polygon).equals(Set.copyOf(box.corners()))) {
                object.with("x", box.minX())
                        .with("y", box.minY())
                        .with("width", box.width())
                        .with("height", box.height());
            } else {
                object.with("x", 0).with("y", 0).add("polygon").with("points", new Points(polygon));
            }
        }
    }

    private boolean isHere(TileUse use) {
        return use.getSheet().equals(sheet.getId()) && ids.containsKey(use.getAddress());
    }

    private void wangSet(Element tileset, WangSet set) {
        if (set.getTiles().stream().anyMatch(this::isHere)) {
            Element element = startSet(
                    tileset,
                    set.getFlipsAndTurns(),
                    set.getName(),
                    set.getKind().getLiteral());
            output.properties(element, set.getProperties());
            set.getTerrains().forEach(terrain -> color(element, terrain, terrain.getProbability()));
            set.getTiles().stream()
                    .filter(this::isHere)
                    .forEach(tile -> element.add("wangtile")
                            .with("tileid", ids.get(tile.getAddress()))
                            .with(
                                    "wangid",
                                    TerrainSet.WANG_PARTS.stream()
                                            .map(tile::eGet)
                                            .toList()));
        }
    }

    /** A tile has one place in a Wang set, so it keeps its first rule. */
    private void terrain(Element tileset, RuleTerrain terrain) {
        List<Rule> rules = terrain.getRules().stream().filter(this::isHere).toList();
        String type = switch (terrain.getMode()) {
            case EDGES -> "edge";
            case BLOB, FULL -> "mixed";
            case CORNERS, DUAL -> Neighbourhoods.of(terrain).isHexCorners() ? "" : "corner";
            case HEX -> "";
        };
        Set<Integer> seen = new HashSet<>();
        if (!rules.isEmpty() && !type.isEmpty()) {
            Element element = startSet(tileset, terrain.getFlipsAndTurns(), terrain.getName(), type);
            color(element, terrain, 1);
            int counted = type.equals("edge") ? 0x55 : type.equals("corner") ? 0xAA : 0xFF;
            rules.stream()
                    .filter(rule -> seen.add(rule.getAddress()))
                    .forEach(rule -> element.add("wangtile")
                            .with("tileid", ids.get(rule.getAddress()))
                            .with(
                                    "wangid",
                                    IntStream.range(0, 8)
                                            .mapToObj(bit -> (rule.getMask() & counted) >> bit & 1)
                                            .toList()));
        }
        if (seen.size() < rules.size() || rules.stream().anyMatch(rule -> rule.getIgnore() != 0)) {
            output.omit("those rules of the terrain \"" + terrain.getName() + "\" that a Wang set cannot hold");
        }
    }

    /** Tiled allows flips and turns for a whole tileset, so it gets all that any of its terrains has. */
    private static Element startSet(Element tileset, @Nullable TileTurning turning, String name, String type) {
        if (turning != null) {
            Map<String, Object> allowed = tileset.only("transformations").attributes();
            BiConsumer<String, Boolean> allow =
                    (key, on) -> allowed.put(key, on || Boolean.TRUE.equals(allowed.get(key)));
            allow.accept("hflip", turning.isMayFlipX());
            allow.accept("vflip", turning.isMayFlipY());
            allow.accept("rotate", turning.isMayTurn());
            allow.accept("preferuntransformed", turning.isPreferUpright());
        }
        return tileset.only("wangsets")
                .add("wangset")
                .with("name", name)
                .with("type", type)
                .with("tile", -1);
    }

    private void color(Element set, Terrain terrain, double probability) {
        Element color = set.add("wangcolor")
                .with("name", terrain.getName())
                .with("color", Attributes.format(terrain.getColor().withAlpha(255)))
                .with("tile", -1)
                .with("probability", probability);
        output.properties(color, terrain.getProperties());
    }
}

package org.tilewright.format.ldtk;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.tilewright.assets.Pixels;
import org.tilewright.format.ImportedSheets;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/** What all the levels of a project share: its definitions, and the tilesets made from them. */
final class LdtkProject {
    static final int FARTHEST = 1 << 24;
    private static final long MAX_COMPOSED_PIXELS = 1L << 28;

    /** The image of its built-in icons, which comes with LDtk and is not ours to hand on. */
    private static final String ICONS = "finalbossblues-icons_full_16.png";

    private final Json root;
    private final Set<Integer> iconSets = new HashSet<>();
    private final Resolver resolver;
    private final Map<Integer, Json> layers = new HashMap<>();
    private final Map<Integer, Json> entities = new HashMap<>();
    private final Map<Integer, LdtkTileset> tilesets = new HashMap<>();
    private final Map<Integer, SheetRef> valueSheets = new HashMap<>();
    private final Map<String, Origin> levelsByIid = new HashMap<>();
    private final Set<Origin> composed = new HashSet<>();
    private final int pixelsPerUnit;
    private int levelCount;
    private long composedPixels;

    LdtkProject(Json root, List<Json> worlds, Resolver resolver) throws ProblemException {
        this.root = root;
        this.resolver = resolver;
        Json defs = root.get("defs");
        for (Json tileset : defs.get("tilesets").items()) {
            // One without a file is LDtk's own icons, or has not been given an image yet.
            Path image = resolver.locate(file(), tileset.get("relPath").text(ICONS));
            if (!tileset.get("relPath").isNull() || !tileset.get("embedAtlas").isNull() && isThere(image)) {
                tilesets.put(uid(tileset.get("uid")), new LdtkTileset(tileset, image, resolver));
            } else if (!tileset.get("embedAtlas").isNull()) {
                iconSets.add(uid(tileset.get("uid")));
            }
        }
        for (Json entity : defs.get("entities").items()) {
            entities.put(uid(entity.get("uid")), entity);
        }
        Map<Integer, Integer> sizes = new TreeMap<>();
        for (Json layer : defs.get("layers").items()) {
            layers.put(uid(layer.get("uid")), layer);
            if (!layer.get("__type").or(layer.get("type")).text().equals("Entities")) {
                sizes.merge(side(layer.get("gridSize")), 1, Integer::sum);
            }
        }
        pixelsPerUnit = sizes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(root.get("defaultGridSize").whole(1, ImportedSheets.MAX_TILE_SIDE, 16));
        for (Json world : worlds) {
            for (Json level : world.get("levels").items()) {
                levelsByIid.put(level.get("iid").text(""), originOf(level));
                levelCount++;
            }
        }
    }

    private boolean isThere(Path file) {
        resolver.watch(file);
        return Files.exists(file);
    }

    static int uid(Json value) throws ProblemException {
        return value.whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    static int side(Json value) throws ProblemException {
        return value.whole(1, ImportedSheets.MAX_TILE_SIDE);
    }

    static double pixels(Json value) throws ProblemException {
        return value.number(-FARTHEST, FARTHEST, 0);
    }

    static Optional<Rgba> color(Json value) throws ProblemException {
        return value.isNull() ? Optional.empty() : Optional.of(value.parsed(Rgba::parse));
    }

    Json root() {
        return root;
    }

    Path file() {
        return root.file();
    }

    Resolver resolver() {
        return resolver;
    }

    int levelCount() {
        return levelCount;
    }

    /** The size of cell that most layers have, and of two such the smaller. */
    int pixelsPerUnit() {
        return pixelsPerUnit;
    }

    Origin originOf(Json level) throws ProblemException {
        return new Origin(file(), "level " + uid(level.get("uid")));
    }

    Optional<Origin> level(String iid) {
        return Optional.ofNullable(levelsByIid.get(iid));
    }

    Json layer(Json uid) throws ProblemException {
        return definition(layers, uid);
    }

    Json entity(Json uid) throws ProblemException {
        return definition(entities, uid);
    }

    private static Json definition(Map<Integer, Json> all, Json uid) throws ProblemException {
        return Optional.ofNullable(all.get(uid(uid)))
                .orElseThrow(() -> uid.problem("\"" + uid.name() + "\" names nothing that the project defines"));
    }

    /** One that has no image is noted. */
    Optional<LdtkTileset> tileset(Json uid) throws ProblemException {
        Optional<LdtkTileset> found = uid.isNull() ? Optional.empty() : Optional.ofNullable(tilesets.get(uid(uid)));
        if (found.isEmpty() && !uid.isNull()) {
            omit(
                    uid,
                    iconSets.contains(uid(uid))
                            ? "LDtk's built-in icons; to get them, copy " + ICONS
                                    + " from LDtk's assets/embedAtlas folder to beside this file, and import again"
                            : "pictures from a tileset without an image");
        }
        return found;
    }

    /** The sheet whose tiles are an IntGrid layer's values. */
    SheetRef values(Json layer) throws ProblemException {
        int uid = uid(layer.get("uid"));
        if (!valueSheets.containsKey(uid)) {
            valueSheets.put(uid, IntGrids.addTileset(layer, resolver));
        }
        return valueSheets.get(uid);
    }

    /** Adds a picture that is made for entities, once. */
    AssetPath composed(Origin origin, String name, Json entity, Supplier<Pixels> maker) throws ProblemException {
        if (composed.add(origin)) {
            Resolver.Image image = resolver.image(origin, name, maker.get());
            composedPixels += image.width() * image.height();
            if (composedPixels > MAX_COMPOSED_PIXELS) {
                throw entity.problem("repeated and nine-slice pictures are over the limit of " + MAX_COMPOSED_PIXELS
                        + " pixels in all");
            }
        }
        return origin.path();
    }

    /** A layer with square cells, whose size in units follows from their size in pixels. */
    Tilemap tilemap(LayerContent content, int cellSide, int tilesetSide) {
        Tilemap layer = ModelFactory.eINSTANCE.createTilemap();
        content.applyTo(layer);
        content.slots().forEach(slot -> layer.setTileset(slot.tileset()));
        layer.setCellSize((double) cellSide / pixelsPerUnit);
        if (cellSide != tilesetSide) {
            layer.setGrid(LdtkTileset.squares(cellSide));
        }
        return layer;
    }

    /** Tells the user, once for the project, of something that a scene does not get. */
    void omit(Json at, String what) {
        resolver.note(new Problem(file(), at.file().equals(file()) ? at.line() : 0, "not imported: " + what));
    }
}

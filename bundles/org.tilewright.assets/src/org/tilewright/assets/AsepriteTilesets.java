package org.tilewright.assets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.AsepriteSheet;
import org.tilewright.model.Grid;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.Tile;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.xml.XmlWriter;
import org.tilewright.tiles.terrain.TerrainProperties;

/** Makes the tileset that follows an Aseprite file, and brings it up to date. */
public final class AsepriteTilesets {
    private AsepriteTilesets() {}

    /** One without sheets yet. It gets those whenever it is used. */
    public static Tileset create(String id, String name, AssetPath source, Aseprite file) {
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId(id);
        tileset.setName(name);
        tileset.setSource(source);
        tileset.setGrid(file.layers().stream()
                .filter(layer -> layer.kind() == Aseprite.Kind.TILEMAP)
                .findFirst()
                .map(layer -> gridOf(file.tilesets().get(layer.tileset())))
                .orElseGet(ModelFactory.eINSTANCE::createGrid));
        return tileset;
    }

    static Grid gridOf(Aseprite.Tiles tiles) {
        return Sheets.squares(tiles.tileWidth(), tiles.tileHeight());
    }

    static String sheetId(Aseprite.Tiles tiles) {
        return "aseprite-" + tiles.id();
    }

    /** Returns what the file's properties ask for that means nothing here. */
    public static List<String> update(Tileset tileset, Aseprite file) {
        List<String> messages = new ArrayList<>();
        boolean terrainsChanged = false;
        for (Aseprite.Tiles tiles : file.tilesets()) {
            AsepriteSheet sheet = tileset.getSheets().stream()
                    .filter(each -> each.getId().equals(sheetId(tiles)))
                    .filter(AsepriteSheet.class::isInstance)
                    .map(AsepriteSheet.class::cast)
                    .findFirst()
                    .orElseGet(() -> addSheet(tileset, tiles));
            Seen seen = new Seen(sheet.getSeen());
            seen.follow(
                    sheet,
                    ModelPackage.Literals.TILESET_PART__NAME,
                    tiles.name().isBlank() ? "Tileset " + tiles.id() : XmlWriter.holdable(tiles.name()));
            sheet.setTileWidth(tiles.tileWidth());
            sheet.setTileHeight(tiles.tileHeight());
            sheet.setCount(tiles.count() - 1);
            terrainsChanged |= seen.changed("terrains", updateTiles(sheet, tiles, seen, messages));
            seen.save();
        }
        if (terrainsChanged) {
            // Or one that the file has renamed would still own its tiles.
            tileset.getTerrains().stream()
                    .filter(TerrainProperties::made)
                    .forEach(terrain -> terrain.getRules().clear());
            messages.addAll(TerrainProperties.apply(tileset));
        }
        return messages;
    }

    private static AsepriteSheet addSheet(Tileset tileset, Aseprite.Tiles tiles) {
        AsepriteSheet sheet = ModelFactory.eINSTANCE.createAsepriteSheet();
        sheet.setId(sheetId(tiles));
        sheet.setNumber(tiles.id());
        tileset.getSheets().add(sheet);
        return sheet;
    }

    /**
     * One of ours holds several of the file's tilesets, so a tile takes its tileset's properties as its own. Returns
     * all that the tiles say of terrains.
     */
    private static String updateTiles(AsepriteSheet sheet, Aseprite.Tiles tiles, Seen seen, List<String> messages) {
        Map<Integer, Tile> known = new HashMap<>();
        sheet.getTiles().forEach(tile -> known.put(tile.getAddress(), tile));
        StringBuilder terrains = new StringBuilder();
        for (int id = 1; id < tiles.count(); id++) {
            List<Property> own = tiles.tileData().containsKey(id)
                    ? AsepriteProperties.of(tiles.tileData().get(id))
                    : List.of();
            List<Property> shared = AsepriteProperties.of(tiles.data());
            List<Property> all = Stream.concat(
                            own.stream(),
                            shared.stream()
                                    .filter(each -> TypedProperties.text(own, each.getName())
                                            .isEmpty()))
                    .toList();
            Tile tile = known.get(id);
            if (tile == null && all.isEmpty()) {
                continue;
            }
            if (tile == null) {
                tile = ModelFactory.eINSTANCE.createTile();
                tile.setAddress(id);
                Features.list(sheet, ModelPackage.Literals.SHEET__TILES).addUnique(tile);
            }
            Optional<TileCollision> wish = TileCollision.of(own, shared, messages::add);
            if (wish.isPresent() ? seen.changed(String.valueOf(id), wish.get()) : seen.isGone(String.valueOf(id))) {
                wish.orElse(TileCollision.NONE).applyTo(tile);
            }
            seen.follow(id + " ", tile.getProperties(), all);
            terrains.append(TypedProperties.text(all, "terrain")
                            .map(name -> name + " " + TypedProperties.text(all, "mask") + " ")
                            .orElse(""))
                    .append(id);
        }
        return terrains.toString();
    }
}

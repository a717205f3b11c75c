package org.tilewright.assets;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilewright.lua.assist.Hover;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;

/** Finds the picture of a tile number in a script. */
public final class ScriptTiles {
    /** A tile's number is its sheet's place times this, plus its index. */
    private static final int SHEET = 65536;

    private ScriptTiles() {}

    /**
     * The tileset is that of the layers under the nodes that have the name, or else that run the script, or else of
     * all layers. There is no picture unless they agree.
     */
    public static Optional<Pixels> picture(Assets assets, AssetPath script, Hover.Tile tile) {
        List<Node> nodes = assets.files().list(FileKind.SCENE).stream()
                .flatMap(path -> assets.document(path, Scene.class).stream())
                .flatMap(scene -> Nodes.subtree(scene.getRoot()).stream())
                .toList();
        Predicate<Node> meant = node -> tile.node().isEmpty()
                ? Nodes.component(node, Script.class)
                        .filter(it -> script.equals(it.getFile()))
                        .isPresent()
                : node.getName().equals(tile.node());
        List<AssetPath> tilesets = Stream.<Predicate<Node>>of(meant, node -> true)
                .map(test -> nodes.stream()
                        .filter(test)
                        .flatMap(node -> Nodes.layers(node).stream().limit(1))
                        .flatMap(layer -> Stream.ofNullable(layer.getTileset()))
                        .distinct()
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (tilesets.size() != 1) {
            return Optional.empty();
        }
        int index = tile.number() % SHEET;
        return assets.tileset(tilesets.getFirst())
                .flatMap(tileset ->
                        tileset.getSheets().stream().skip(tile.number() / SHEET).findFirst())
                .filter(sheet -> index < Sheets.count(sheet))
                .flatMap(sheet -> Optional.ofNullable(assets.art(new SheetRef(tilesets.getFirst(), sheet.getId()))
                        .tile(Sheets.addressAt(sheet, index))));
    }
}

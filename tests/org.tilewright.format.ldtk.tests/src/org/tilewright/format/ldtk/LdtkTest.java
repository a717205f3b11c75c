package org.tilewright.format.ldtk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CameraView;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.Visual;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Values;
import org.tilewright.format.Import;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;

/** An LDtk project's levels, layers, entities and fields become scenes and nodes. */
class LdtkTest {
    private static final TileSheet SHEET = TileSheet.clashing(8, 3, 2);

    private static final String DEFS = """
            "defs": {
             "tilesets": [{"uid": 1, "identifier": "Art", "relPath": "art.png", "pxWid": 24, "pxHei": 16,
               "tileGridSize": 8, "enumTags": [{"enumValueId": "Hot", "tileIds": [4]}],
               "customData": [{"tileId": 4, "data": "collision = area\\ndamage: 3"}]},
              {"uid": 2, "identifier": "Icons", "relPath": null, "embedAtlas": "LdtkIcons",
               "pxWid": 24, "pxHei": 16, "tileGridSize": 8}],
             "entities": [{"uid": 5, "width": 8, "height": 8, "pivotX": 0.5, "pivotY": 1, "tileRenderMode": "MODE",
               "nineSliceBorders": [8, 8, 0, 8]}],
             "layers": [{"uid": 10, "identifier": "Deco", "type": "Tiles", "gridSize": 8, "parallaxFactorX": 0.25,
               "parallaxScaling": SCALING},
              {"uid": 11, "identifier": "Logic", "type": "IntGrid", "gridSize": 8,
               "intGridValuesGroups": [{"uid": 1, "identifier": "liquids"}], "intGridValues": [
                {"value": 2, "identifier": "water", "color": "#0000FF", "groupUid": 1},
                {"value": 1, "identifier": "walls", "color": "#000000"}]},
              {"uid": 12, "identifier": "Things", "type": "Entities", "gridSize": 16}]}""";

    @TempDir
    Path folder;

    private String mode = "FitInside";
    private boolean parallaxScaling;
    private Import.Outcome outcome;
    private ProjectFiles files;

    private static String level(int uid, String more, String... layers) {
        return ("{\"uid\": %d, \"iid\": \"L%1$d\", \"identifier\": \"Level_%1$d\", "
                        + "\"pxWid\": 16, \"pxHei\": 8, \"__bgColor\": \"#102030\", %s "
                        + "\"layerInstances\": [%s]}")
                .formatted(uid, more, String.join(",", layers));
    }

    private static String layer(int def, String name, String type, String content) {
        return ("{\"layerDefUid\": %d, \"__identifier\": \"%s\", \"__type\": \"%s\", "
                        + "\"__gridSize\": 8, \"__cWid\": 2, \"__cHei\": 1, %s}")
                .formatted(def, name, type, content);
    }

    private static String entities(String... entities) {
        return layer(12, "Things", "Entities", "\"entityInstances\": [" + String.join(",", entities) + "]");
    }

    private static String entity(String iid, String more) {
        return "{\"defUid\": 5, \"iid\": \"%s\", \"__identifier\": \"%1$s\", \"px\": [16, 16], %s}"
                .formatted(iid, more);
    }

    private Scene imported(String content) throws IOException {
        SHEET.write(folder.resolve("art.png"));
        Path file = Files.writeString(
                folder.resolve("game.ldtk"),
                "{" + DEFS.replace("MODE", mode).replace("SCALING", String.valueOf(parallaxScaling)) + ",\n" + content
                        + "}");
        outcome = Import.run(List.of(file), folder.resolve("project"), new NullProgressMonitor());
        files = new ProjectFiles(folder.resolve("project"));
        return scene(0);
    }

    private Scene withLayers(String... layers) throws IOException {
        return imported("\"levels\": [" + level(0, "", layers) + "]");
    }

    private Scene scene(int index) throws IOException {
        return files.load(outcome.scenes().get(index), Scene.class);
    }

    private static Node node(Scene scene, String path) {
        return Nodes.find(scene.getRoot(), path).orElseThrow();
    }

    private static Tile tile(Assets assets, Tilemap layer, int x) {
        return Sheets.tile(
                        assets.sheet(SheetRef.slotsOf(layer).getFirst()).orElseThrow(),
                        Cell.address(layer.getCells().get(x, 0)))
                .orElseThrow();
    }

    @Test
    void eachTileGoesOnTheLowestLayerAboveWhatItOverlaps() throws IOException {
        Scene scene = withLayers(layer(10, "Deco", "Tiles", """
                "__tilesetDefUid": 1, "__pxTotalOffsetY": 4, "__opacity": 0.5, "gridTiles": [
                 {"px": [0, 0], "src": [0, 0]}, {"px": [0, 0], "src": [8, 8], "f": 1, "a": 0.25},
                 {"px": [6, -1], "src": [16, 0]}, {"px": [-16, 0], "src": [8, 0], "f": 2}]"""));
        assertThat(scene.getBackground()).isEqualTo(Rgba.parse("#102030"));
        assertThat(node(scene, "Deco"))
                .extracting(Node::getY, Node::getOpacity, Node::getParallaxX)
                .containsExactly(-0.5, 0.5, 0.75);
        List<Tilemap> layers = Nodes.layers(scene.getRoot());
        assertThat(layers)
                .extracting(layer -> Grids.toMap(layer.getCells()))
                .containsExactly(
                        Map.of(
                                new CellPoint(0, 0),
                                SHEET.cell(0),
                                new CellPoint(-2, 0),
                                Cell.oriented(SHEET.cell(1), Orientation.UPRIGHT.mirroredY(4))),
                        Map.of(new CellPoint(0, 0), Cell.oriented(SHEET.cell(4), Orientation.UPRIGHT.mirroredX(4))),
                        Map.of(new CellPoint(1, 0), SHEET.cell(2)));
        assertThat(layers.get(0).getBounds()).isEqualTo(new CellRect(-2, 0, 4, 1));
        assertThat(layers.get(1).getCells().extras(0, 0).alpha()).isEqualTo(0.25);
        assertThat(layers.get(2).getCells().extras(1, 0)).isEqualTo(new CellExtras(-2, -1, 1, List.of()));
        Tile hot = tile(new Assets(files), layers.get(1), 0);
        assertThat(hot).extracting(Tile::getTags, Tile::getRole).containsExactly(List.of("Hot"), CollisionRole.AREA);
        assertThat(Values.of(hot.getProperties())).containsEntry("damage", 3);
        assertThat(outcome.notes()).isEmpty();
    }

    /** As LDtk 0.8 and later write values, and as the versions before did. */
    @ParameterizedTest
    @ValueSource(
            strings = {"\"intGridCsv\": [1, 2]", "\"intGrid\": [{\"coordId\": 0, \"v\": 0}, {\"coordId\": 1, \"v\": 1}]"
            })
    void intGridValuesBecomeTaggedCellsOfWhichWallsCollide(String values) throws IOException {
        Tilemap layer = TestProject.tilemap(withLayers(layer(11, "Logic", "IntGrid", values)), "Logic");
        Assets assets = new Assets(files);
        assertThat(layer.isCollidable()).isTrue();
        assertThat(tile(assets, layer, 0))
                .extracting(Tile::getTags, Tile::getCollision)
                .containsExactly(List.of("walls"), CollisionShape.FULL);
        assertThat(tile(assets, layer, 1))
                .extracting(
                        Tile::getTags, Tile::getCollision, Tile::getOverlayColor, it -> Values.of(it.getProperties()))
                .containsExactly(
                        List.of("water", "liquids"), CollisionShape.NONE, new Rgba(0, 0, 255, 255), Map.of("value", 2));
    }

    @Test
    void layersComeFromTheBackAndAnIntGridWithArtHidesItsOverlay() throws IOException {
        Scene scene = withLayers(
                layer(10, "Deco", "Tiles", "\"visible\": false"),
                layer(
                        11,
                        "Logic",
                        "IntGrid",
                        "\"intGridCsv\": [1, 0], \"__tilesetDefUid\": 1, \"autoLayerTiles\": "
                                + "[{\"px\": [0, 0], \"src\": [0, 0]}]"));
        assertThat(Nodes.layers(scene.getRoot()))
                .extracting(layer -> Nodes.pathOf(Nodes.of(layer)) + " " + layer.isCollidable())
                .containsExactly("Level_0/Logic/Values true", "Level_0/Logic/Logic 1 true", "Level_0/Deco false");
        assertThat(node(scene, "Logic/Values").getOpacity()).isZero();
    }

    @Test
    void anEntityKeepsEveryTypeOfFieldAndItsReferencesResolveAcrossLevels() throws IOException {
        Scene scene = imported("\"levels\": [" + level(0, "", entities(entity("Key", """
                "__tags": ["item"], "height": 16, "fieldInstances": [
                 {"__identifier": "n", "__type": "Int", "__value": 3},
                 {"__identifier": "f", "__type": "Float", "__value": 2},
                 {"__identifier": "none", "__type": "Int", "__value": null},
                 {"__identifier": "kind", "__type": "LocalEnum.Metal", "__value": "Gold"},
                 {"__identifier": "tint", "__type": "Color", "__value": "#FF0000"},
                 {"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}]},
                 {"__identifier": "own", "__type": "EntityRef", "__value": {"entityIid": "Key", "levelIid": "L0"}},
                 {"__identifier": "far", "__type": "EntityRef", "__value": {"entityIid": "Door", \
                "levelIid": "L1"}}]"""))) + ","
                + level(1, "", entities(entity("Door", "\"__tile\": {\"tilesetUid\": 2}"))) + "]");
        Node key = node(scene, "Things/Key");
        assertThat(key)
                .extracting(Node::getX, Node::getY, Node::getTags)
                .containsExactly(2.0, -1.0, List.of("Things", "Key", "item"));
        assertThat(Values.of(key.getProperties()))
                .isEqualTo(Map.of(
                        "n",
                        3,
                        "f",
                        2.0,
                        "kind",
                        "Gold",
                        "tint",
                        new Rgba(255, 0, 0, 255),
                        "path.1.cx",
                        1,
                        "path.1.cy",
                        2,
                        "own",
                        new NodeRef(key.getId()),
                        "far",
                        new NodeRef(node(scene(1), "Things/Door").getId()),
                        "far.scene",
                        new AssetPath("scenes/Level_1.scene")));
        assertThat(outcome.notes()).singleElement().asString().contains("not imported", "built-in icons");
    }

    /** The entity is 32 by 8 with its foot at (16, 16), and the picture is 24 by 16. */
    @ParameterizedTest
    @CsvSource({
        "Stretch,0 8 32 8,1",
        "FitInside,10 8 12 8,1",
        "Cover,0 8 32 8,4",
        "FullSizeCropped,4 8 24 8,4",
        "FullSizeUncropped,4 0 24 16,1",
        "Repeat,0 8 32 8,2",
        "NineSlice,0 8 32 8,1"
    })
    void aPictureFillsItsEntityByItsMode(String renderMode, String box, int tileRightOfTheMiddle) throws IOException {
        mode = renderMode;
        Scene scene = withLayers(entities(entity(
                "Door", "\"width\": 32, \"__tile\": {\"tilesetUid\": 1, \"x\": 0, \"y\": 0, \"w\": 24, \"h\": 16}")));
        Sprite sprite = Nodes.subtree(scene.getRoot()).stream()
                .flatMap(node -> Nodes.component(node, Sprite.class).stream())
                .findFirst()
                .orElseThrow();
        Visual visual = new Assets(files).visuals().of(sprite, 0).orElseThrow();
        Box shown = visual.box()
                .transformed(new Matrix3x2d()
                        .scaling(8, -8)
                        .mul(Placement.of(Nodes.of(sprite)).toWorld()));
        assertThat(DoubleStream.of(shown.minX(), shown.minY(), shown.width(), shown.height())
                        .mapToObj(each -> "" + Math.round(each)))
                .containsExactly(box.split(" "));
        assertThat(visual.pixels().at(visual.pixels().width() / 2, 0)).isEqualTo(TileSheet.color(tileRightOfTheMiddle));
    }

    @ParameterizedTest
    @CsvSource({"LinearHorizontal,2,0", "LinearVertical,0,-1", "Free,5,3", "GridVania,5,3"})
    void eachWorldPlacesItsLevelsByItsLayout(String layout, double x, double y) throws IOException {
        Files.writeString(
                folder.resolve("far.ldtkl"), level(2, "", layer(11, "Logic", "IntGrid", "\"intGridCsv\": [1, 2]")));
        imported("\"levels\": [], \"worlds\": [{\"iid\": \"a\", \"identifier\": \"Over\", \"worldLayout\": \"" + layout
                + "\", \"levels\": ["
                + level(0, "") + "," + level(1, "\"worldX\": 40, \"worldY\": -24,")
                + "]}, {\"iid\": \"b\", \"identifier\": \"Under\", \"levels\": [{\"uid\": 2, "
                + "\"identifier\": \"Level_2\", \"externalRelPath\": \"far.ldtkl\"}]}]");
        assertThat(outcome.scenes())
                .extracting(AssetPath::stem)
                .containsExactly("Level_0", "Level_1", "Level_2", "Over", "Under");
        assertThat(node(scene(3), "Level_1")).extracting(Node::getX, Node::getY).containsExactly(x, y);
        assertThat(Nodes.layers(scene(2).getRoot())).hasSize(1);
    }

    @Test
    void aBackgroundIsCroppedAndScaledAsTheLevelShowsIt() throws IOException {
        Scene scene = imported("\"levels\": ["
                + level(
                        0,
                        "\"bgRelPath\": \"art.png\", \"__bgPos\": {\"topLeftPx\": [4, 0], "
                                + "\"scale\": [0.5, 0.5], \"cropRect\": [8, 0, 16, 16]},")
                + "]");
        Node background = node(scene, "Background image");
        Pixels image =
                new Assets(files).image(background.getMaterial().getTexture()).orElseThrow();
        assertThat(background.getX()).isEqualTo(0.5);
        assertThat(image.argb()).hasSize(64);
        assertThat(List.of(image.at(3, 3), image.at(4, 4))).containsExactly(TileSheet.color(1), TileSheet.color(5));
    }

    @Test
    void damageIsRefusedWithItsPlaceAndLeavesNothing() {
        assertThatThrownBy(() -> withLayers(layer(11, "Logic", "IntGrid", "\"intGridCsv\": [1]")))
                .hasMessageMatching(".*game.ldtk:\\d+: expected 2 x 1 = 2 cells but found 1");
        assertThatThrownBy(() -> withLayers(layer(99, "Logic", "IntGrid", "\"a\": 1")))
                .hasMessageContaining("\"layerDefUid\" names nothing");
        assertThatThrownBy(() -> imported("\"levels\": [{\"uid\": 2, \"externalRelPath\": \"gone.ldtkl\"}]"))
                .hasMessageContaining("gone.ldtkl is missing");
        String pile = String.join(",", Collections.nCopies(300, "{\"px\": [0, 0], \"t\": 0}"));
        assertThatThrownBy(() ->
                        withLayers(layer(10, "Deco", "Tiles", "\"__tilesetDefUid\": 1, \"gridTiles\": [" + pile + "]")))
                .hasMessageContaining("limited to 256");
        assertThat(folder.resolve("project")).doesNotExist();
    }

    /** The camera is 12 units from the level's middle, or for a layer that is scaled, from its corner. */
    @ParameterizedTest
    @CsvSource({"false,3,1", "true,3,0.75"})
    void aParallaxLayerIsWhereLdtkShowsIt(boolean scaling, double shift, double scale) throws IOException {
        parallaxScaling = scaling;
        Scene scene = withLayers(layer(10, "Deco", "Tiles", "\"gridTiles\": []"));
        Matrix3x2dc shown = new CameraView(new Vector2d(scaling ? 12 : 13, 0), 10)
                .show(Placement.of(node(scene, "Deco")), scene, 80)
                .toWorld();
        assertThat(List.of(shown.m20(), shown.m00(), shown.m11())).containsExactly(shift, scale, scale);
        assertThat(outcome.notes()).isEmpty();
    }

    @Test
    void iconsComeFromTheirImageOnceItIsBesideTheProject() throws IOException {
        String things =
                entities(entity("Door", "\"__tile\": {\"tilesetUid\": 2, \"x\": 8, \"y\": 0, \"w\": 8, \"h\": 8}"));
        withLayers(things);
        assertThat(outcome.notes()).singleElement().asString().contains("copy finalbossblues-icons_full_16.png");
        SHEET.write(folder.resolve("finalbossblues-icons_full_16.png"));
        Sprite icon = Nodes.component(node(withLayers(things), "Things/Door"), Sprite.class)
                .orElseThrow();
        assertThat(new Assets(files)
                        .visuals()
                        .of(icon, 0)
                        .orElseThrow()
                        .pixels()
                        .argb())
                .containsOnly(TileSheet.color(1));
    }
}

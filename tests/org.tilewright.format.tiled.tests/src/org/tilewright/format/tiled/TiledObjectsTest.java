package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.Tmx;
import org.tilewright.fixtures.Values;
import org.tilewright.model.Alignment;
import org.tilewright.model.ClassPrefab;
import org.tilewright.model.Instance;
import org.tilewright.model.Label;
import org.tilewright.model.Marker;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;

/** Objects become nodes at their centres, with their shapes, pictures, tags and properties. */
class TiledObjectsTest extends Importing {
    private static Tmx withObjects(String objects) {
        return map(4, 4).add("<objectgroup id='9' name='Things' draworder='index'>" + objects + "</objectgroup>");
    }

    private static Node node(Scene scene, String name) {
        return Nodes.find(scene.getRoot(), "Things/" + name).orElseThrow();
    }

    /** In pixels, with y down. */
    private static void assertAt(Node node, double x, double y) {
        Vector2d place = Placement.of(node).origin().mul(Nodes.pixelsPerUnit(node));
        assertThat(place.distance(x, -y))
                .as("%s is at %s, %s", node.getName(), place.x, -place.y)
                .isLessThan(1e-6);
    }

    private static Marker marker(Node node) {
        return Nodes.component(node, Marker.class).orElseThrow();
    }

    @Test
    void eachShapeIsKeptAroundItsCentre() throws IOException {
        Scene scene = imported(withObjects("""
                <object id="1" name="box" type="door" x="8" y="16" width="16" height="8" rotation="90" visible="0"/>
                <object id="2" name="oval" class="pond" x="0" y="0" width="8" height="4" opacity="0.5">\
                <ellipse/></object>
                <object id="3" name="spot" x="3" y="5"><point/></object>
                <object id="4" name="path" x="8" y="8"><polyline points="0,0 16,0 16,8"/></object>
                <object id="5" name="pill" x="0" y="0" width="8" height="24"><capsule/></object>"""));
        assertAt(node(scene, "box"), 4, 24);
        assertThat(node(scene, "box"))
                .extracting(Node::getRotation, Node::isVisible, Node::getTags)
                .containsExactly(-90.0, false, List.of("Things", "door"));
        assertThat(marker(node(scene, "box")))
                .extracting(Marker::getShape, Marker::getWidth, Marker::getHeight)
                .containsExactly(MarkerShape.RECTANGLE, 2.0, 1.0);
        assertThat(node(scene, "oval"))
                .extracting(Node::getOpacity, Node::getTags)
                .containsExactly(0.5, List.of("Things", "pond"));
        assertThat(marker(node(scene, "oval")).getShape()).isEqualTo(MarkerShape.ELLIPSE);
        assertAt(node(scene, "spot"), 3, 5);
        assertAt(node(scene, "path"), 16, 12);
        assertThat(marker(node(scene, "path")).getPoints()).hasToString("-1,0.5 1,0.5 1,-0.5");
        assertThat(Box.around(marker(node(scene, "pill")).getPoints().list())).isEqualTo(new Box(-0.5, -1.5, 0.5, 1.5));
        assertThat(notes).isEmpty();
    }

    /** The point is a cell's middle in each orientation's own pixels, so it must land on that cell's centre. */
    @ParameterizedTest
    @CsvSource({
        "orthogonal,y,odd,40,12",
        "isometric,y,odd,20,12",
        "staggered,y,odd,48,8",
        "staggered,y,even,40,8",
        "staggered,x,even,24,16",
        "hexagonal,x,odd,28,12"
    })
    void anObjectLiesOnTheCellThatTiledShowsItOn(String orientation, String axis, String index, int x, int y)
            throws IOException {
        Scene scene = imported(withObjects("<object id='1' name='spot' x='" + x + "' y='" + y + "'/>")
                .layer("Ground", new int[16])
                .with("orientation", orientation)
                .with("tilewidth", 16)
                .with("staggeraxis", axis)
                .with("staggerindex", index)
                .with("hexsidelength", 4));
        Vector2dc centre = new Assets(new ProjectFiles(project))
                .space(TestProject.tilemap(scene, "Ground"))
                .centreOf(2, 1);
        assertAt(node(scene, "spot"), 16 * centre.x(), -16 * centre.y());
    }

    @Test
    void anObliqueMapShearsItsObjectsAndStandsItsTilesOnTheirLowerLeftCorners() throws IOException {
        Scene scene = imported(withObjects("<object id='1' name='corner' x='16' y='16'/>")
                .layer("Ground", new int[16])
                .with("orientation", "oblique")
                .with("skewx", 4)
                .with("skewy", 2));
        GridGeometry grid =
                GridGeometry.of(new Assets(new ProjectFiles(project)).grid(TestProject.tilemap(scene, "Ground")));
        assertThat(List.of(grid.left(2, 1), grid.top(2, 1))).containsExactly(20.0, 12.0);
        assertAt(node(scene, "corner"), 20, 12 + 8);
    }

    @ParameterizedTest
    @CsvSource({
        "unspecified,orthogonal,48,36",
        "unspecified,isometric,4,36",
        "center,orthogonal,40,40",
        "topright,orthogonal,32,44"
    })
    void aTileObjectHangsByItsTilesetsAlignment(String alignment, String orientation, int x, int y) throws IOException {
        Files.writeString(
                sources.resolve("set.tsx"),
                Tmx.tsx("set", "art.png", SHEET).replace("<tileset ", "<tileset objectalignment='" + alignment + "' "));
        Scene scene = imported(
                withObjects("<object id='1' name='rock' gid='3221225494' x='40' y='40' width='16' height='8'/>")
                        .add("<tileset firstgid='20' source='set.tsx'/>")
                        .with("orientation", orientation));
        Node rock = node(scene, "rock");
        assertAt(rock, x, y);
        assertThat(List.of(rock.getScaleX(), rock.getScaleY(), rock.getRotation()))
                .containsExactly(2.0, 1.0, 0.0);
        assertThat(Nodes.component(rock, Sprite.class).orElseThrow())
                .extracting(Sprite::getTile, Sprite::isFlipX, Sprite::isFlipY)
                .containsExactly(2, true, true);
    }

    @Test
    void objectsAreDrawnFromTheTopDownUnlessTheLayerSaysOtherwise() throws IOException {
        Scene scene = imported(map(1, 1)
                .add("<objectgroup name='Things'><object id='1' name='near' y='9'/><object "
                        + "id='2' name='far' y='1'/></objectgroup>"));
        assertThat(Nodes.find(scene.getRoot(), "Things").orElseThrow().getChildren())
                .extracting(Node::getName)
                .containsExactly("far", "near");
    }

    @Test
    void textKeepsItsWordsColourAndAlignment() throws IOException {
        Scene scene = imported(withObjects("<object id='1' name='sign' x='8' y='8' width='32' height='16'><text "
                + "color='#ff0000' halign='right' pixelsize='9' bold='1'>Keep\nout</text>" + "</object>"));
        Node words = node(scene, "sign/Text");
        assertAt(words, 40, 8);
        assertThat(words.getTint()).isEqualTo(new Rgba(255, 0, 0, 255));
        assertThat(Nodes.component(words, Label.class).orElseThrow())
                .extracting(Label::getText, Label::getSize, Label::getAlign)
                .containsExactly("Keep\nout", 9, Alignment.RIGHT);
        assertThat(notes).isEmpty();
    }

    @Test
    void wrappedTextKeepsItsFontAndStandsOnTheBottomOfItsBox() throws IOException {
        Scene scene = imported(
                withObjects("<object id='1' name='sign' width='60' height='100'><text fontfamily='Serif' wrap='1'"
                        + " italic='1' underline='1' halign='justify' valign='bottom'>Keep out of the "
                        + "mine</text></object>"));
        Node words = node(scene, "sign/Text");
        Label label = Nodes.component(words, Label.class).orElseThrow();
        assertThat(label)
                .extracting(
                        Label::getFamily,
                        Label::getWrapWidth,
                        Label::isJustify,
                        Label::isBold,
                        Label::isItalic,
                        Label::isUnderline)
                .containsExactly("Serif", 60, true, false, true, true);
        Pixels set = new Assets(new ProjectFiles(project))
                .visuals()
                .of(label, 0)
                .orElseThrow()
                .pixels();
        assertThat(set.width()).isLessThanOrEqualTo(60);
        assertThat(set.height()).isGreaterThan(32);
        assertAt(words, 0, 100 - set.height());
    }

    @ParameterizedTest
    @CsvSource({"right-down,0 1 2 3", "left-up,3 2 1 0", "right-up,2 3 0 1"})
    void anObliqueMapIsDrawnInItsRenderOrderWhateverItsSkew(String order, String cells) throws IOException {
        Scene scene = imported(map(2, 2)
                .layer("Ground", 1, 1, 1, 1)
                .with("orientation", "oblique")
                .with("renderorder", order)
                .with("skewy", -2));
        List<String> drawn = new ArrayList<>();
        GridGeometry.of(new Assets(new ProjectFiles(project)).grid(TestProject.tilemap(scene, "Ground")))
                .inDrawOrder(new CellRect(0, 0, 2, 2), (x, y) -> drawn.add(String.valueOf(x + 2 * y)));
        assertThat(drawn).containsExactly(cells.split(" "));
    }

    @Test
    void propertiesKeepTheirTypesAndReferencesResolve() throws IOException {
        Scene scene = imported(withObjects("""
                <object id="1" name="lever"><properties>
                 <property name="opens" type="object" value="2"/>
                 <property name="on" type="bool" value="true"/>
                 <property name="glow" type="color" value="#80ff0000"/>
                 <property name="big" type="int" value="5000000000"/>
                 <property name="say">two
                lines</property>
                 <property name="sound" type="file" value="../a/b/project/click.ogg"/>
                 <property name="loot" type="list"><item type="int" value="7"/><item value="gem"/></property>
                </properties></object>
                <object id="2" name="gate"/>"""));
        assertThat(Values.of(node(scene, "lever").getProperties()))
                .containsExactly(
                        Map.entry("opens", new NodeRef(node(scene, "gate").getId())),
                        Map.entry("on", true),
                        Map.entry("glow", new Rgba(255, 0, 0, 128)),
                        Map.entry("big", 5e9),
                        Map.entry("say", "two\nlines"),
                        Map.entry("sound", new AssetPath("click.ogg")),
                        Map.entry("loot.1", 7),
                        Map.entry("loot.2", "gem"));
    }

    @Test
    void anObjectInheritsFromItsClassThenItsTileThenItsTemplate() throws IOException {
        Files.writeString(folder.resolve("game.tiled-project"), """
                {"folders": ["sources"], "propertyTypes": [
                 {"name": "Stats", "type": "class", "members": [{"name": "speed", "type": "float", "value": 1}, \
                {"name": "hp", "type": "int", "value": 1}]},
                 {"name": "bat", "type": "class", "members": [
                  {"name": "a", "type": "string", "value": "class"}, {"name": "b", "type": "string", "value": "class"},
                  {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"speed": 3}}]}]}""");
        Files.createDirectories(sources.resolve("t"));
        Files.writeString(
                sources.resolve("t/set.tsx"),
                Tmx.tsx("set", "../art.png", SHEET)
                        .replace(
                                "</tileset>",
                                "<tile id='4' type='bat'><properties><property name='b' value='tile'/>"
                                        + "<property name='c' value='tile'/></properties></tile></tileset>"));
        Files.writeString(sources.resolve("t/bat.tj"), """
                {"type": "template", "tileset": {"firstgid": 1, "source": "set.tsx"}, "object": {"name": "Bat", \
                "gid": 5, "width": 8, "height": 8,
                 "properties": [{"name": "c", "type": "string", "value": "template"}, {"name": "d", \
                "type": "string", "value": "template"}]}}""");
        Node bat = node(
                imported(withObjects("<object id='1' template='t/bat.tj' x='8' y='8'><properties><property "
                        + "name='d' value='own'/></properties></object>")),
                "Bat");
        assertThat(Values.of(bat.getProperties()))
                .isEqualTo(Map.of(
                        "a", "class", "b", "tile", "c", "template", "d", "own", "stats.speed", 3.0, "stats.hp", 1));
        assertThat(bat.getTags()).containsExactly("Things", "bat");
        assertThat(Nodes.component(bat, Sprite.class).orElseThrow().getTileset())
                .hasToString("tilesets/set.tileset");
    }

    @Test
    void aClassThatContainsItselfIsRefused() throws IOException {
        Files.writeString(sources.resolve("p.tiled-project"), """
                {"propertyTypes": [{"name": "A", "members": [{"name": "a", "type": "class", \
                "propertyType": "A", "value": {}}]}]}""");
        assertThatThrownBy(() -> imported(withObjects("<object id='1' type='A'/>")))
                .hasMessageContainingAll("p.tiled-project:1", "may contain itself");
    }

    @Test
    void aTemplateThatIncludesItselfIsRefusedWithItsPlace() throws IOException {
        Files.writeString(sources.resolve("a.tx"), "<template>\n<object template='a.tx'/></template>");
        assertThatThrownBy(() -> imported(withObjects("<object id='1' template='a.tx'/>")))
                .hasMessageContainingAll("a.tx:2: ", "includes itself");
    }

    @Test
    void aClassInTheProjectsTableBecomesItsPrefab() throws IOException {
        DocumentResource settings = new TestProject(project).files().load(ProjectFiles.SETTINGS);
        ClassPrefab row = ModelFactory.eINSTANCE.createClassPrefab();
        row.setClassName("coin");
        row.setScene(new AssetPath("scenes/coin.scene"));
        ((Project) settings.document()).getPrefabs().add(row);
        settings.write();
        Node coin = node(
                imported(withObjects("<object id='1' type='coin' gid='1' x='0' y='16' width='16' height='16'/>")),
                "coin");
        assertAt(coin, 8, 8);
        assertThat(Nodes.component(coin, Instance.class).orElseThrow().getScene())
                .isEqualTo(row.getScene());
        assertThat(Nodes.component(coin, Sprite.class)).isEmpty();
        assertThat(coin.getScaleX()).isOne();
    }
}

package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.Values;
import org.tilewright.format.Import;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Instance;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;

/** A map in JSON becomes what the same map in XML does, and worlds place their maps. */
class TiledJsonTest extends Importing {
    private static final String JSON = """
            {"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
             "tilesets": [{"firstgid": 1, "name": "art", "image": "art.png", "tilewidth": 8, "tileheight": 8,
               "tiles": [{"id": 1, "type": "lava", "animation": [{"tileid": 2, "duration": 50}],
                 "objectgroup": {"type": "objectgroup", "objects": [{"x": 0, "y": 4, "width": 8, "height": 4}]}}],
               "wangsets": [{"name": "S", "type": "corner", "colors": [{"name": "sand"}],
                 "wangtiles": [{"tileid": 0, "wangid": [0, 1, 0, 1, 0, 0, 0, 0]}]}]}],
             "layers": [{"type": "group", "id": 1, "name": "G", "visible": false, "mode": "add", "layers": [
               {"type": "tilelayer", "id": 2, "name": "A", "width": 2, "height": 1, "data": [2147483650, 0]},
               {"type": "imagelayer", "id": 3, "name": "Sky", "image": "art.png", "repeatx": true, "parallaxx": 0.5},
               {"type": "objectgroup", "id": 4, "name": "O", "objects": [
                 {"id": 1, "x": 1, "y": 2, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 4}],
                  "properties": [{"name": "on", "type": "bool", "value": true},
                    {"name": "at", "type": "class", "value": {"x": 1.5}},
                    {"name": "all", "type": "list", "value": [{"type": "int", "value": 3}]}]},
                 {"id": 2, "width": 8, "height": 8, "text": {"text": "Hi", "halign": "center"}},
                 {"id": 3, "width": 8, "height": 8, "ellipse": true}]}]}]}""";

    private static final String XML = """
            <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="art" tilewidth="8" tileheight="8"><image source="art.png"/>
             <tile id="1" type="lava"><animation><frame tileid="2" duration="50"/></animation>
              <objectgroup><object y="4" width="8" height="4"/></objectgroup></tile>
             <wangsets><wangset name="S" type="corner"><wangcolor name="sand"/>
              <wangtile tileid="0" wangid="0,1,0,1,0,0,0,0"/></wangset></wangsets></tileset>
            <group id="1" name="G" visible="0" mode="add">
             <layer id="2" name="A" width="2" height="1"><data encoding="csv">2147483650,0</data></layer>
             <imagelayer id="3" name="Sky" repeatx="1" parallaxx="0.5"><image source="art.png"/></imagelayer>
             <objectgroup id="4" name="O"><object id="1" x="1" y="2"><polygon points="0,0 4,0 0,4"/><properties>
              <property name="on" type="bool" value="true"/>
              <property name="at" type="class">
               <properties><property name="x" type="float" value="1.5"/></properties></property>
              <property name="all" type="list"><item type="int" value="3"/></property></properties></object>
              <object id="2" width="8" height="8"><text halign="center">Hi</text></object>
              <object id="3" width="8" height="8"><ellipse/></object></objectgroup></group></map>""";

    @Test
    void bothFormsGiveTheSameFiles() throws IOException {
        Scene scene = imported(Files.writeString(sources.resolve("map.tmj"), XML));
        Map<String, String> fromXml = Folders.contents(project);
        project = folder.resolve("other/b/project");
        imported(Files.writeString(sources.resolve("map.tmj"), "\uFEFF" + JSON.replace("\n", "\r\n")));
        assertThat(Folders.contents(project))
                .containsAllEntriesOf(Map.of(
                        "scenes/map.scene",
                        fromXml.get("scenes/map.scene"),
                        "tilesets/art.tileset",
                        fromXml.get("tilesets/art.tileset")));
        Node sky = Nodes.find(scene.getRoot(), "G/Sky").orElseThrow();
        assertThat(Nodes.component(sky, RepeatingImage.class).orElseThrow())
                .extracting(RepeatingImage::isRepeatX, RepeatingImage::isRepeatY)
                .containsExactly(true, false);
        assertThat(sky.getParallaxX()).isEqualTo(0.5);
        assertThat(Nodes.parent(sky).orElseThrow().getBlend()).isEqualTo(BlendMode.ADD);
        assertThat(TestProject.tilemap(scene, "G/A").isCollidable())
                .as("a hidden layer collides")
                .isFalse();
    }

    @Test
    void propertiesAndTilesAreReadAsTiled1Point0ListsThem() throws IOException {
        Scene scene = imported(Files.writeString(sources.resolve("old.json"), """
                {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [],
                 "properties": {"speed": 2, "name": "a\\u0001b"}, "propertytypes": {"speed": "float"},
                 "tilesets": [{"firstgid": 1, "name": "art", "image": "art.png", "tilewidth": 8, "tileheight": 8,
                  "tiles": {"1": {"type": "lava"}}, "tileproperties": {"1": {"hot": true}, \
                "2": {"solid": true}}}]}"""));
        assertThat(Values.of(scene.getRoot().getProperties())).isEqualTo(Map.of("speed", 2.0, "name", "ab"));
        assertThat(new ProjectFiles(project)
                        .load(new AssetPath("tilesets/art.tileset"), Tileset.class)
                        .getSheets()
                        .getFirst()
                        .getTiles())
                .extracting(tile -> tile.getTags() + " " + Values.of(tile.getProperties()))
                .containsExactly("[lava] {hot=true}", "[] {solid=true}");
        assertThat(notes).singleElement().asString().contains("control characters");
    }

    @Test
    void jsonCutShortAnywhereIsRefusedWithItsPlace() {
        for (int length = 1; length < JSON.length(); length += 7) {
            String cut = JSON.substring(0, length);
            assertThatThrownBy(() -> imported(Files.writeString(sources.resolve("map.tmj"), cut)))
                    .hasMessageStartingWith(
                            sources.resolve("map.tmj") + ":" + cut.split("\n", -1).length + ": not valid JSON: ");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[2147483650, 0]|[1]|:8: expected 2 x 1 = 2 cells but found 1",
                "[2147483650, 0]|[1, 0.5]|:8: \"data\": expected a whole number",
                "\"visible\": false|\"visible\": \"no\"|:7: <group> has visible"
            })
    void aWrongValueIsRefusedWithItsLine(String from, String to, String message) {
        assertThatThrownBy(() -> imported(Files.writeString(sources.resolve("map.tmj"), JSON.replace(from, to))))
                .hasMessageContaining("map.tmj" + message);
    }

    @Test
    void otherJsonAndJsonNestedPastTheLimitAreRefused() {
        assertThatThrownBy(() -> imported(Files.writeString(sources.resolve("a.json"), "{\"name\": 1}")))
                .hasMessageContaining("not a Tiled map");
        assertThatThrownBy(() -> imported(Files.writeString(sources.resolve("a.json"), "[".repeat(100_000))))
                .hasMessageContainingAll("nesting depth", "256");
    }

    @Test
    void aWorldPlacesListedAndMatchedMapsAtOneScale() throws IOException {
        map(1, 1).layer("A", 1).write(sources.resolve("town.tmx"));
        map(1, 1).with("tilewidth", 16).layer("A", 1).write(sources.resolve("x2y-1.tmx"));
        Import.Outcome outcome = Import.run(
                List.of(
                        Files.writeString(sources.resolve("land.world"), """
                {"maps": [{"fileName": "town.tmx", "x": -8, "y": 16}, {"fileName": "gone.tmx"}],
                 "patterns": [{"regexp": "x(\\\\d+)y(-?\\\\d+)", "multiplierX": 32, "multiplierY": 24, \
                "offsetX": 8}]}"""),
                        map(1, 1).write(sources.resolve("extra.tmx"))),
                project,
                new NullProgressMonitor());
        assertThat(outcome.scenes()).extracting(AssetPath::stem).containsExactly("town", "x2y-1", "extra", "land");
        assertThat(outcome.notes()).singleElement().asString().contains("gone.tmx, which is missing");
        assertThat(outcome.collidable()).containsEntry(outcome.scenes().getFirst(), List.of("town/A"));
        assertThat(new ProjectFiles(project)
                        .load(outcome.scenes().getLast(), Scene.class)
                        .getRoot()
                        .getChildren())
                .extracting(node -> List.of(
                        node.getX(),
                        node.getY(),
                        node.getScaleX(),
                        Nodes.component(node, Instance.class)
                                .orElseThrow()
                                .getScene()
                                .stem()))
                .containsExactly(List.of(-1.0, -2.0, 1.0, "town"), List.of(9.0, 3.0, 2.0, "x2y-1"));
    }

    @Test
    void aWorldsPatternThatWouldRunForYearsIsRefused() throws IOException {
        map(1, 1).write(sources.resolve("a".repeat(60) + ".tmx"));
        assertThatThrownBy(() -> imported(Files.writeString(
                        sources.resolve("a.world"), "{\"patterns\": [{\"regexp\": \"(.*a){20}(b)\"}]}")))
                .hasMessageContaining("a.world:1: the pattern must");
    }

    @Test
    void anEmptyFileIsSaidToBeEmpty() {
        assertThatThrownBy(() -> imported(Files.writeString(sources.resolve("a.tmx"), "")))
                .hasMessageEndingWith("a.tmx:1: the file is empty");
    }
}

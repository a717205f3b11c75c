package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.ProjectNames;
import org.tilewright.assets.ScriptTiles;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.assist.Completion;
import org.tilewright.lua.assist.Finding;
import org.tilewright.lua.assist.Findings;
import org.tilewright.lua.assist.Hint;
import org.tilewright.lua.assist.Hover;
import org.tilewright.lua.assist.Navigation;
import org.tilewright.lua.assist.Outline;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.types.Library;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;

/** With the engine's own declarations. */
class CompleteTest {
    @TempDir
    Path folder;

    private TestProject project;

    @BeforeEach
    void makeProject() throws IOException {
        project = new TestProject(folder.resolve("my game"));
        Node hero = Nodes.create("Héro");
        hero.getTags().add("friend");
        project.addScene(
                "cave",
                hero,
                TestProject.layer("Ground", project.addTileset("art", TileSheet.clashing(16, 4, 2)), CellGrid.EMPTY));
        Files.writeString(
                Files.createDirectory(project.files().folder().resolve("sounds"))
                        .resolve("jump.wav"),
                "");
        Files.writeString(project.files().folder().resolve("scenes/broken.scene"), "<");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(project.files().folder().resolve("a.lua"), text);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            find('H => Héro
            node:hasTag(' => friend
            input.axis2('M => Move
            scene.load('c => cave
            node:setTilemap{ tileset = ' => tilesets/art.tileset
            node:tilemap():path(node, node, { dia => diagonal
            node:setBody{ type = 'k => kinematic
            raycast(node, node).node.pos:len => length
            input.key('Esc => Escape
            node:getComponent('Rig => RigidBody
            node:getComponent('RigidBody').fric => friction
            node:getComponent('Sprite').tex => texture
            node:send('upd => update
            """)
    void proposesFromTheProjectAndTheApi(String line, String first) throws IOException {
        Path script = write("\uFEFFfunction update(node)\r\n" + line + "\r\nend\r\n");
        assertThat(Call.of("complete", script + ":2:" + (line.length() + 1))
                        .results()
                        .getFirst())
                .startsWith(first + "\t");
    }

    @Test
    void aKeyIsCheckedInAnyCapitalsAsTheGameReadsIt() {
        assertThat(Findings.in(
                        ProjectNames.luaProject(project.files()),
                        new Chunk(new AssetPath("a.lua"), "print(input.key('space'), input.key('Escpae'))")))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .endsWith("Did you mean 'Escape'?");
    }

    @Test
    void anAsepriteFilesTagsAreProposedAsAnimations() throws IOException {
        new AsepriteFile(8, 8, 32)
                .layer("A")
                .tag("run", 0, 0, 0, 0)
                .write(project.files().folder().resolve("hero.aseprite"));
        Files.writeString(project.files().folder().resolve("broken.aseprite"), "not a picture");

        assertThat(Call.of("complete", write("find('Hero'):setSprite{ playing = '") + ":1:36")
                        .results())
                .singleElement()
                .asString()
                .startsWith("run\t");
    }

    @Test
    void aScriptOutsideAnyProjectStillHasTheApi() throws IOException {
        assertThat(Call.of("complete", Files.writeString(folder.resolve("b.lua"), "findT") + ":1:6")
                        .results())
                .startsWith("findTagged\tfindTagged(tag: Tag): Node[]");
    }

    @Test
    void aPlaceThatIsNotThereIsExplained() throws IOException {
        Path script = write("x = 1\n");
        Call.of("complete", script).assertFailed(2, "scripts/hero.lua:12:9");
        Call.of("complete", script + ":0:1").assertFailed(2, "scripts/hero.lua:12:9");
        Call.of("complete", script + ":9:1").assertFailed(1, "a.lua: there is no line 9: the last is 2");
        Call.of("complete", script + ":1:7").assertFailed(1, "a.lua:1: there is no column 7: the last is 6");
        Call.of("complete", folder.resolve("gone.lua") + ":1:1").assertFailed(1, "gone.lua: no such file");
    }

    @Test
    void theDefinitionFileHasTheEnginesApi() {
        String file = String.join("\n", Call.of("complete", "--definitions").results());
        assertThat(file)
                .startsWith("---@meta")
                .contains(
                        "function Tilemap_:path(from, to, options) end",
                        "---@class PathOptions",
                        "---@alias KeyName 'A'|");
        assertThat(new Chunk(new AssetPath("a.lua"), file).faults).isEmpty();
    }

    @Test
    void aTileNumberHasThePictureOfItsTileset() {
        Assets assets = new Assets(project.files());
        AssetPath script = new AssetPath("a.lua");
        Pixels sheet = assets.image(new AssetPath("textures/art.png")).orElseThrow();
        assertThat(ScriptTiles.picture(assets, script, new Hover.Tile(5, "Ground"))
                        .orElseThrow()
                        .argb())
                .isEqualTo(sheet.crop(16, 16, 16, 16).argb());
        assertThat(ScriptTiles.picture(assets, script, new Hover.Tile(8, "Ground")))
                .isEmpty();
    }

    @Test
    void noExampleOfTheApiHasAnErrorAndEachCanBeCutAtEveryToken() {
        LuaProject scripts = ProjectNames.luaProject(project.files());
        assertThat(scripts.library().engine()).hasSizeGreaterThan(100);
        String start = "local node = find('Ground') local tm = node:tilemap()\n";
        for (ApiEntry entry : scripts.library().engine()) {
            assertSound(scripts, new Chunk(new AssetPath("a.lua"), start + entry.example()), start.length());
        }
    }

    @Test
    void noSampleScriptHasAProblemAndEachCanBeCutAtEveryToken() throws IOException {
        int checked = 0;
        try (Stream<Path> samples = Files.list(Checkout.resolve("samples"))) {
            for (Path sample : samples.filter(Files::isDirectory).toList()) {
                LuaProject scripts = ProjectNames.luaProject(new ProjectFiles(sample));
                for (AssetPath path : scripts.paths()) {
                    assertThat(Findings.in(scripts, path))
                            .as("%s in %s", path, sample)
                            .isEmpty();
                    assertSound(scripts, scripts.script(path).orElseThrow(), 0);
                    checked++;
                }
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void theStandardLibraryIsDeclaredAsTheGameHasIt() throws IOException {
        Library library = Library.installed();
        Path scene = project.files().folder().resolve("scenes/cave.scene");
        Call.of(
                        "script",
                        write(library.standard().stream()
                                .map(entry -> "do " + entry.example() + " end\n")
                                .collect(Collectors.joining())),
                        "--scene",
                        scene)
                .results();
        List<String> present = Call.of("script", write("""
            for name in pairs(_G) do print(name) end
            for _, module in ipairs { 'math', 'string', 'table', 'coroutine', 'bit32', 'os' } do
              for name in pairs(_G[module]) do print(module .. '.' .. name) end
            end
            """), "--scene", scene).results();
        assertThat(present).contains("pairs", "math.floor");
        assertThat(Findings.in(
                        ProjectNames.luaProject(project.files()),
                        new Chunk(
                                new AssetPath("a.lua"),
                                present.stream()
                                        .map(name -> "_ = " + name + "\n")
                                        .collect(Collectors.joining()))))
                .isEmpty();
    }

    private static void assertSound(LuaProject scripts, Chunk whole, int from) {
        assertThat(Findings.in(scripts, whole)).as(whole.text()).noneMatch(Finding::error);
        for (int token = whole.tokens.before(from) + 1; token < whole.tokens.count(); token++) {
            int cut = whole.tokens.end(token);
            Chunk chunk = new Chunk(whole.path(), whole.text().substring(0, cut));
            assertThat(Completion.at(scripts, chunk, cut))
                    .allMatch(proposal -> proposal.edit().span().touches(cut));
            assertThat(Findings.in(scripts, chunk))
                    .allMatch(finding -> finding.span().end() <= cut);
            assertThat(Navigation.references(scripts, chunk, cut))
                    .allMatch(site -> site.span().length() >= 0);
            assertThat(Hover.at(scripts, chunk, cut).stream())
                    .allMatch(hover -> hover.span().end() <= cut);
            assertThat(Hint.at(scripts, chunk, cut).stream()).allMatch(hint -> hint.start() <= cut);
            assertThat(Outline.of(chunk)).allMatch(item -> item.whole().end() <= cut);
        }
    }
}

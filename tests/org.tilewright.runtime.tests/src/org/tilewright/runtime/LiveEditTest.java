package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.tiles.terrain.LayerEditor;

/** What reaches a game while it runs. */
class LiveEditTest extends PlaygroundTest {
    private void save(Game game, String path, String lua) throws IOException {
        game.reload(play.write(path, lua));
    }

    @Test
    void aSavedScriptKeepsItsDataAndTakesWhatTheEditChanged() throws IOException {
        String lua = """
            local speed, ticks, bag, way = %d, 0, { size = %<d, items = {} }, vec2(0, 0)
            score = 0
            function start(node) print('start'); every(1 / 60, function() ticks = ticks + 1 end) end
            function update(node)
              score = score + 1; way.x = way.x + 1; table.insert(bag.items, 1); node.x = node.x + speed
              print('%s', ticks, score, #bag.items, way.x, bag.size, node.x)
            end
            """;
        play.scripted("a", lua.formatted(1, "old") + "function lateUpdate() print('late') end");
        Game game = play.game();
        game.tick();
        save(game, "scripts/a.lua", lua.formatted(10, "new"));
        game.tick();
        save(game, "scripts/a.lua", lua.formatted(10, "newer"));
        game.tick();
        assertThat(play.complaints).isEmpty();
        assertThat(play.printed)
                .containsExactly(
                        "start",
                        "old\t1\t1\t1\t1\t1\t1",
                        "late",
                        "new\t2\t2\t2\t2\t10\t11",
                        "newer\t3\t3\t3\t3\t10\t21");
    }

    @Test
    void aSavedModuleReachesAllThatUseItAndKeepsItsData() throws IOException {
        String module = "local M = { count = 0 }; M.__index = M; function M.next() M.count = M.count + 1; return '%s' "
                + ".. M.count end; return M";
        play.write("lib/counter.lua", module.formatted("old"));
        play.write("lib/outer.lua", "return { next = require('lib.counter').next }");
        play.scripted("a", """
            local next = require('lib.outer').next
            function start() made = setmetatable({}, require('lib.counter')) end
            function update() print(next(), made.next()) end
            """);
        Game game = play.game();
        game.tick();
        save(game, "lib/counter.lua", module.formatted("new"));
        game.tick();
        assertThat(play.printed).containsExactly("old1\told2", "new3\tnew4");
    }

    @Test
    void aModulesGlobalsAreEveryScripts() throws IOException {
        play.write("lib/helpers.lua", "function double(n) return 2 * n end");
        Game game = play.run("require('lib/helpers'); assert(double(2) == 4)");
        save(game, "lib/helpers.lua", "function double(n) return n + n + 1 end");
        play.run(game, "assert(double(2) == 5 and print and math.pi)");
    }

    @Test
    void aSaveThatDoesNotParseLeavesTheOldCodeRunning() throws IOException {
        play.scripted("a", "function update() print('old') end");
        Game game = play.game();
        game.tick();
        save(game, "scripts/a.lua", "function update(");
        game.tick();
        assertThat(play.printed).containsExactly("old", "old");
        assertThat(play.complaints).singleElement().asString().startsWith("scripts/a.lua:1: ");
    }

    @Test
    void mendingAScriptStartsItAgainWithoutDoublingItsTimers() throws IOException {
        String lua = "every(1 / 60, function() print('timer') end); function start() %s('start') end";
        play.scripted("a", lua.formatted("prnt"));
        Game game = play.game();
        Playground.tick(game, 2);
        save(game, "scripts/a.lua", lua.formatted("print"));
        Playground.tick(game, 2);
        assertThat(play.printed).containsExactly("start", "timer", "timer");
    }

    @Test
    void aLayerIsReplacedUnderABodyThatStaysStill() throws IOException {
        Game game = play.run("tm:fillRect(0, 5, 20, 5, SOLID); body(3, -4.5); step(60); game.state.y = find('Body').y");
        LayerEditor editor = game.assets().editor(play.ground);
        editor.fill(new CellRect(0, 5, 9, 1), Cell.of(1, Cell.place(1, 0)), false);

        assertThat(game.replaceLayer(Nodes.of(play.ground).getId(), editor.content()))
                .isTrue();
        assertThat(game.replaceLayer(play.hero.getId(), editor.content())).isFalse();

        play.run(game, """
            step(); assert(find('Body').grounded); near(find('Body').y, game.state.y, 1e-5)
            assert(tm:get(8, 5) == SOLID and not tm:get(9, 5) and not raycast(vec2(12, 0), vec2(12, -9)))
            """);
    }

    @Test
    void aTilesetEditCollidesAndASavedOneIsReadAgain() throws IOException {
        play.project.files().load(play.tilesetPath).write();
        Game game = play.run("tm:fillRect(0, 5, 20, 5, SOLID); body(3, -4.5); step(9); assert(tm:solid(0, 5))");
        Tileset edited = EcoreUtil.copy(play.tileset);
        edited.getSheets().getFirst().getTiles().getFirst().setCollision(CollisionShape.NONE);

        game.reload(play.tilesetPath, edited);
        play.run(game, "step(40); assert(not tm:solid(0, 5) and find('Body').y < -7)");
        game.reload(play.tilesetPath);
        play.run(game, "assert(tm:solid(0, 5) and raycast(vec2(9, 0), vec2(9, -9)))");
    }

    @Test
    void aSavedImageIsReadAgain() throws IOException {
        AssetPath image = new AssetPath("textures/art.png");
        Game game = play.game();
        assertThat(game.assets().image(image).orElseThrow().width()).isEqualTo(128);
        TileSheet.clashing(16, 2, 2).write(play.project.files().fileOf(image));
        game.reload(image);
        assertThat(game.assets().image(image).orElseThrow().width()).isEqualTo(32);
    }

    @ParameterizedTest
    @ValueSource(strings = {"node:addTag('player')", "camera.follow(node)"})
    void playStartsWithThePlayerAtAPlace(String claim) throws IOException {
        play.scripted("a", "function start(node) node.pos = vec2(1, 1); node:setBody{}; %s end".formatted(claim));
        Game game = play.game();
        game.startAt(new Vector2d(30, -7));
        play.run(game, "step(); near(find('a').x, 30); near(find('a').y, -7); step(30); assert(find('a').y < -9)");
    }

    @Test
    void outlinesAreTheShapesInView() throws IOException {
        Game game = play.run(
                "tm:fillRect(2, 5, 4, 5, LEDGE); tm:set(90, 5, SOLID); body(3, -1, { width = 2, trigger = true "
                        + "}); body(80, 0)");
        List<Outline> outlines = game.outlines(new Box(0, -10, 10, 0));
        assertThat(outlines).extracting(Outline::role).containsExactly(CollisionRole.ONE_WAY, CollisionRole.AREA);
        assertThat(Box.around(outlines.getFirst().points())).isEqualTo(new Box(2, -6, 5, -5));
        assertThat(Box.around(outlines.getLast().points()).width()).isCloseTo(2, within(1e-5));
    }

    @Test
    void anEditCanPointALocalAtAnotherNode() throws IOException {
        String lua = "local target = find('%s'); function update() print(target) end";
        play.scripted("a", lua.formatted("Hero"));
        Game game = play.game();
        game.tick();
        save(game, "scripts/a.lua", lua.formatted("Cam"));
        game.tick();
        assertThat(play.printed).containsExactly("Node Hero", "Node Cam");
    }
}

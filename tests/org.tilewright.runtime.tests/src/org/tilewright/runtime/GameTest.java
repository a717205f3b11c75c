package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Script;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TypedProperties;

/** The loop, and what scripts do in it. */
class GameTest extends PlaygroundTest {
    @Test
    void callbacksRunInOrderAroundPhysics() throws IOException {
        play.scripted("a", """
            function start(node) node:setBody{}; print('start') end
            function fixedUpdate(node, dt) print('fixed', node.vy < 0, 1 / dt) end
            function update(node) print('update', node.vy < 0) end
            function lateUpdate(node) print('late', time() * 60) end
            """);
        play.run("print('top'); step()");
        assertThat(play.printed).containsExactly("top", "start", "fixed\tfalse\t60", "update\ttrue", "late\t1");
    }

    @Test
    void eachNodeHasItsOwnGlobalsAndParams() throws IOException {
        String lua = "defaults = { speed = 4 }; local twice = 2 * params.speed; function add(node, n) sum = (sum or "
                + "twice) + n; return sum end";
        play.scripted("a", lua);
        Nodes.component(play.scripted("a", lua), Script.class)
                .orElseThrow()
                .getProperties()
                .add(TypedProperties.of("speed", 10));
        play.run("local all = findAll('a'); print(all[1]:send('add', 1), all[1]:send('add', 1), "
                + "all[2]:send('add', 1), sum)");
        assertThat(play.printed).containsExactly("9\t10\t21\tnil");
    }

    @Test
    void findingFollowsAddingRenamingAndDestroying() throws IOException {
        play.run("""
            assert(not find('A'))
            local a = scene.add{ name = 'A', parent = node, x = 1 }
            assert(find('A') == a and node:children()[1] == a and a.worldPos.x == -49)
            a.name = 'B'; a:addTag('x'); assert(not find('A') and find('B') == a and findTagged('x')[1] == a)
            destroy(node); assert(not find('B') and not a.alive and #findTagged('x') == 0)
            """);
    }

    @Test
    void timersAndTweensKeepToTheTickAndWaitWhilePaused() throws IOException {
        play.run("""
            local once, often, done = 0, 0, false
            after(0.5, function() once = once + 1 end)
            local timer = every(0.1, function() often = often + 1 end)
            tween(node, 1, { x = 50 }, { done = function() done = true end })
            step(29); assert(once == 0); step(); assert(once == 1 and often == 5); near(node.x, 0)
            game.pause(); step(100); assert(often == 5 and time() == 0.5); game.pause(false)
            timer:cancel(); step(30)
            assert(once == 1 and often == 5 and node.x == 50 and done)
            """);
    }

    @Test
    void animationsLoopOrEndOnTheirLastFrame() throws IOException {
        play.hero
                .getComponents()
                .addAll(play.scripted("a", "function onAnimationEnd(node, name) print(name, time() * 60) end")
                        .getComponents());
        play.run("""
            local sprite = node:getComponent('Sprite')
            for i = 1, 24 do node:play('walk'); step(); assert(sprite.frame == 2 + math.floor(i / 6) % 3) end
            node:play('die'); assert(node.animation == 'die'); step(60)
            assert(sprite.frame == 4 and not node.animation)
            node:setSprite{ playing = 'die' }; step(60)
            """);
        assertThat(play.printed).containsExactly("die\t42", "die\t102");
    }

    @Test
    void aSpawnedSceneRunsItsScriptsFromTheNextTick() throws IOException {
        play.project.addScene("bat", play.scripted("wing", "function start(node) print(node.worldPos) end"));
        play.run("local bat = spawn('bat', vec2(3, 4)); spawn('scenes/bat.scene'); print(bat.name); step()");
        assertThat(play.printed).containsExactly("bat", "(3, 4)", "(0, 0)");
    }

    @Test
    void stateOutlivesASceneAndPlayingLeavesTheLoadedOneAlone() throws IOException {
        Game game = play.run("""
            game.state.lives = 3; node.x = 1; tm:set(0, 0, 1); every(0.1, function() error('an old timer ran') end)
            scene.restart(); step(20)
            assert(not node.alive and find('Hero').x == -50 and not find('Ground'):tilemap():get(0, 0))
            scene.load('coin'); step()
            assert(game.state.lives == 3 and not find('Hero'))
            game.quit(); step(5)
            """);
        assertThat(game.scenePath().path()).isEqualTo("scenes/coin.scene");
        assertThat(game.isOver()).isTrue();
        assertThat(game.ticks()).isEqualTo(21);
        assertThat(play.hero.getX()).isEqualTo(-50);
        assertThat(play.ground.getCells().isEmpty()).isTrue();
    }

    @Test
    void aCameraSwitchesItsProjectionAndTurnsTheOthersOff() throws IOException {
        play.run("""
            find('Cam'):setCamera{ projection = 'perspective' }; node:setCamera{ active = true }
            local cam = find('Cam'):getComponent('Camera')
            assert(cam.projection == 'perspective' and not cam.active)
            cam.projection = '2d'; cam.orthoHeight = 12; cam.active = true
            assert(cam.projection == 'orthographic' and not node:getComponent('Camera').active)
            find('MapEye'):setCamera{ target = 'minimap', width = 256, height = 256, hz = 10,
              projection = 'orthographic', orthoHeight = 80 }
            assert(find('MapEye'):getComponent('Camera').hz == 10 and cam.active)
            """);
    }

    @Test
    void anErrorStopsThatScriptOnlyAndIsToldOnceWithItsTraceback() throws IOException {
        play.write("lib/deep.lua", "local M = {}\nfunction M.fail(it)\n  return it.size.x\nend\nreturn M");
        String lua = "local deep = require('lib.deep')\nfunction update(node)\n  print('bad'); deep.fail({})\nend";
        play.scripted("bad", lua);
        play.scripted("bad", lua);
        play.scripted("good", "function update() print('good') end");
        assertThat(play.failure("step(3)")).isEqualTo("""
            lib/deep.lua:3: attempt to index field 'size' (a nil value)
            \tlib/deep.lua:3: in function 'fail'
            \tscripts/bad.lua:3: in the function of line 2""");
        assertThat(play.printed).containsExactly("bad", "bad", "good", "good", "good");
    }

    @Test
    void aSyntaxErrorNamesALongPathWholeAndAFileAsWindowsSavesItRuns() throws IOException {
        play.write("saved.lua", "\uFEFFlocal s = [[é\r\n😀]]\r\nreturn s\r\n");
        play.run("assert(require('saved') == 'é\\n😀')");
        String name = "énemies of the " + "very ".repeat(20) + "last level";
        play.scripted(name, "local a = 1\r\nlocal b = = 2");
        assertThat(play.failure("step()")).startsWith("scripts/" + name + ".lua:2: unexpected symbol");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while true do end",
                "while true do pcall(function() while true do end end) end",
                "while true do xpcall(function() while true do end end, function() end) end",
                "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
                "load('while true do end', 'test.lua', 't', {})()",
                "local function again() return again() end again()",
                "string.rep('a', 40):find(string.rep('a*', 40) .. 'b')"
            })
    void aRunawayScriptIsStoppedWithItsLine(String lua) throws IOException {
        play.attempt(play.game(), lua, 0.05);
        assertThat(play.complaints)
                .singleElement()
                .asString()
                .startsWith("test.lua:1: stopped after running for 0.05 s");
    }

    @Test
    @Tag("long")
    void aCallbackGetsFiveSecondsAndItsCallerGoesOn() throws IOException {
        play.scripted("stuck", "function spin()\n  while true do end\nend");
        play.scripted("caller", "function start() find('stuck'):send('spin'); print('after') end");
        assertThat(play.failure("step()")).startsWith("scripts/stuck.lua:2: stopped after running for 5 s");
        assertThat(play.printed).containsExactly("after");
    }

    @Test
    void endlessRecursionIsAnErrorWithALine() throws IOException {
        assertThat(play.failure("local function down() return 1 + down() end down()"))
                .startsWith("test.lua:1: stack overflow");
    }

    @Test
    void scriptsReachNoJavaProcessOrOutsideFile() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.lua"), "return 1");
        Files.createSymbolicLink(play.project.files().folder().resolve("link.lua"), outside);
        play.run("""
            assert(not (io or luajava or debug or package or dofile or loadfile or string.dump))
            assert(not (os.execute or os.exit or os.getenv or os.remove))
            for _, name in ipairs{ '../outside', 'link', 'java.lang.System', 'org.luaj.vm2.lib.jse.LuajavaLib',
              'debug' } do
              assert(not pcall(require, name), name)
            end
            """);
    }

    @Test
    void oneGamesStringLibraryIsNotAnothers() throws IOException {
        Game first = play.run("function string.shout(s) return s:upper() end");
        play.run("assert(not ('a').shout)");
        play.run(first, "assert(('a'):shout() == 'A')");
    }

    @Test
    void aSpritesComponentHasTheKeysThatSetSpriteTakes() throws IOException {
        play.run("""
    local sprite = node:getComponent('Sprite')
    assert(sprite.columns == 0)
    sprite.columns = 4; node:setSprite{ rows = 2 }
    assert(sprite.columns == 4 and sprite.rows == 2)
    """);
    }
}

package org.tilewright.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.Pixels;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;
import org.tilewright.runtime.Presentation;

/** What scripts and settings do with cameras. */
class CamerasInPlayTest extends Playing {
    @Test
    void aFollowerWaitsForTheDeadZoneAndThenCatchesUpSmoothly() throws Exception {
        start("""
                function start(node) camera.follow(node, { deadZone = vec2(1, 1), smoothing = 0.5 }) end
                function update(node) if input.justPressed('Jump') then node.x = node.x + 0.9 end end
                """);
        tick(1);
        tick(30, "down Space", "up Space");
        assertThat(place("Eye").x).isEqualTo(8);
        tick(30, "down Space", "up Space");
        assertThat(place("Eye").x).isCloseTo(8 + 0.8 * (1 - 1 / Math.E), within(1e-9));
    }

    @Test
    void aCamerasOwnSettingsFollowFromTheFirstTickAndKeepTheViewInsideTheLimits() throws Exception {
        camera.setFollow(new NodeRef(hero.getId()));
        camera.setLimits(new NodeRef(map.getId()));
        camera.setSmoothing(5);
        start("function start(node) node.x, node.y = 100, -1 end");
        tick(1);
        assertThat(place("Eye")).isEqualTo(new Vector2d(12, -2));
        assertThat(picture().at(31, 0)).isEqualTo(cell(15, 0));
    }

    @Test
    void aShakeMovesTheViewButNotTheCameraAndDiesDown() throws Exception {
        start("function start() camera.shake(1, 0.5) end");
        Set<Vector2dc> centres = new HashSet<>();
        for (int i = 0; i < 20; i++) {
            tick(1);
            centres.add(new Presentation(game).frame(1).view().centre());
        }
        assertThat(centres).hasSize(20).allMatch(centre -> centre.distance(8, -8) < 1.5);
        assertThat(place("Eye")).isEqualTo(new Vector2d(8, -8));
        tick(12);
        assertThat(new Presentation(game).frame(1).view().centre()).isEqualTo(new Vector2d(8, -8));
    }

    @Test
    void makingACameraActiveTurnsTheOthersOffAndItsProjectionCanBeSwitched() throws Exception {
        start("""
                function start(node)
                  node.x, node.z, find('Map').z = 4, 2, 1
                  node:setCamera{ projection = 'perspective', fovY = 90, active = true }
                  print(find('Eye'):getComponent('Camera').active)
                end
                function update(node)
                  local cam = node:getComponent('Camera')
                  if input.justPressed('Jump') then
                    cam.projection, cam.orthoHeight = '2d', 4
                    print(cam.projection)
                  end
                end
                """);
        tick(1);
        assertThat(picture().at(0, 0)).isEqualTo(cell(2, 7));
        tick(1, "down Space");
        assertThat(picture().at(0, 0)).isEqualTo(cell(0, 6));
        assertThat(printed).containsExactly("false", "orthographic");
    }

    @Test
    void aScriptMakesAMinimapWithoutLosingTheGamesView() throws Exception {
        start("""
                function start()
                  scene.add{ name = 'MapEye', x = 1, y = -1 }
                  find('MapEye'):setCamera{ active = true, target = 'minimap', width = 8, height = 8, hz = 10,
                    projection = 'orthographic', orthoHeight = 2 }
                  local hud = scene.add{ name = 'Hud' }
                  hud:setScreenLayer()
                  scene.add{ parent = hud, x = 7, y = -1 }:setSprite{ target = 'minimap' }
                end
                """);
        tick(1);
        Pixels seen = picture();
        assertThat(List.of(seen.at(0, 0), seen.at(24, 0), seen.at(31, 7)))
                .containsExactly(cell(4, 6), cell(0, 0), cell(1, 1));
    }

    @Test
    void screenAndWorldAgreeWithThePicture() throws Exception {
        start("""
                function start()
                  local at = camera.screenToWorld(vec2(4, 12))
                  local back = camera.worldToScreen(at)
                  print(at.x, at.y, back.x, back.y)
                end
                """);
        tick(1);
        assertThat(printed).containsExactly("5\t-9\t4\t12");
        assertThat(picture().at(4, 12)).isEqualTo(cell(5, 9));
    }

    @Test
    void betweenTicksMovesAreShownOnTheWayAndJumpsAreNot() throws Exception {
        start("""
                function start(node) camera.follow(node) end
                function update(node) node.x = node.x + (input.action('Jump') and 5 or 0.5) end
                """);
        Presentation presentation = new Presentation(game);
        List<Double> shown = new ArrayList<>();
        for (String event : List.of("up Space", "up Space", "down Space")) {
            presentation.remember();
            tick(1, event);
            Presentation.Frame frame = presentation.frame(0.5);
            shown.add(frame.pose()
                    .apply(Placement.of(
                            Nodes.find(game.scene().getRoot(), "Hero").orElseThrow()))
                    .origin()
                    .x);
            assertThat(frame.view().centre().x()).isEqualTo(shown.getLast());
        }
        assertThat(shown).containsExactly(8.5, 8.75, 14.0);
    }

    @Test
    void aScriptLightsAMaterialAndSetsAUniform() throws Exception {
        scene.setAmbient(Rgba.ofArgb(0xFF000000));
        Files.writeString(
                folder.resolve("flat.frag"),
                "uniform vec4 ink; uniform float level; void main() { gl_FragColor = vec4(ink.rg, level, 1.0); }");
        start("""
                function start(node)
                  local map = find('Map')
                  map:setMaterial{ lit = true, shader = 'flat.frag' }
                  map:setUniform('ink', '#00ff00')
                  map:setUniform('level', 1)
                  node.x, node.y = 8.125, -8.125
                  find('Eye'):setCamera{ pixelSnap = false }
                  node:setLight{ radius = 2, color = '#ffff00' }
                end
                """);
        tick(1);
        assertThat(List.of(picture().at(16, 8), picture().at(0, 0))).containsExactly(0xFF00FF00, 0xFF000000);
    }
}

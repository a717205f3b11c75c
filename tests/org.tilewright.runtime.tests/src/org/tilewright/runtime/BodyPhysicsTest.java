package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.IgnoredPair;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;

/** Bodies against each other, and rays. */
class BodyPhysicsTest extends PlaygroundTest {
    @Test
    void aBodyFallsUndampedAndUpright() throws IOException {
        play.run("local it = body(0, 0); it.vx = 3; step(60); near(it.vy, -20); near(it.vx, 3); near(it.x, 3); "
                + "near(it.rotation, 0, 0)");
    }

    @Test
    void frictionMixesAsTheRootOfTheProduct() throws IOException {
        play.run("""
            body(0, -1, { type = 'static', width = 100, friction = 0.8 })
            local it = body(0, 0, { friction = 0.2 })
            step(20); it.vx = 10; step(); local first = it.vx; step(30)
            near(first - it.vx, 0.4 * 20 / 2, 0.05)
            """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lift.vx, lift.vy = dx, dy", "lift.pos = lift.pos + vec2(dx, dy) / 60"})
    void aMovingPlatformCarriesAHero(String move) throws IOException {
        play.run("""
            local lift = body(0, 0, { type = 'kinematic', width = 4 })
            local it = body(0, 1)
            walk(it, 0, 10)
            for _, way in ipairs{ { 3, 0 }, { -3, 2 }, { 0, -4 }, { 2, 3 } } do
              local dx, dy = way[1], way[2]
              for i = 1, 60 do
                %s; walk(it, 0, 1)
                assert(it.grounded); near(it.x, lift.x, 0.02); near(it.y, lift.y + 1, 0.04)
              end
            end
            near(lift.x, 2); near(lift.y, 1)
            """.formatted(move));
    }

    @ParameterizedTest
    @ValueSource(strings = {"static", "kinematic"})
    void aChildsTriggerStaysOnItsMovingParent(String type) throws IOException {
        play.run("""
            local it = body(0, 0)
            local sword = scene.add{ x = 1, parent = it }
            sword:setBody{ type = '%s', trigger = true }
            it.vx = 5; step(60)
            near(sword.x, 1, 1e-9); near(sword.y, 0, 1e-9); assert(it.y < -9)
            """.formatted(type));
    }

    @ParameterizedTest
    @CsvSource({"dynamic, 5", "kinematic, 5", "dynamic, 115"})
    void aTriggerReportsWhatPassesAndBlocksNothing(String type, int speed) throws IOException {
        play.scripted("coin", """
            function start(node) node.x = 8; node:setBody{ type = 'static', radius = 0.1, trigger = true } end
            function onTriggerEnter(node, other) print('in', other.name) end
            function onTriggerExit(node, other) print('out', other.name) end
            """);
        play.run("""
            local it = body(-1, 0, { type = '%s', radius = 0.1, gravityScale = 0 })
            it.vx = %d; step(150); near(it.vx, %<d)
            """.formatted(type, speed));
        assertThat(play.printed).containsExactly("in\tBody", "out\tBody");
    }

    @Test
    void aFastBodyMeetsAnotherDynamicOne() throws IOException {
        play.run("""
            physics.gravity = vec2(0, 0)
            local shot, target = body(0, 9, { radius = 0.1 }), body(9.2, 9, { width = 0.2 })
            shot.vx = 100; step(20)
            assert(target.vx > 1 and shot.x < target.x)
            """);
    }

    @Test
    void aScriptMayDestroyAndMakeBodiesInACollision() throws IOException {
        play.scripted("trap", """
            function start(node) node:setBody{ type = 'static' } end
            function onCollisionEnter(node, other, hit) print(hit.normal.y); destroy(other)
            scene.add{ name = 'Dust', y = 50 }:setBody{} end
            function onCollisionExit(node, other) print(other.alive) end
            """);
        play.run("body(0, 2); step(60); assert(not find('Body') and #findAll('Dust') == 1)");
        assertThat(play.printed).containsExactly("-1", "false");
    }

    @Test
    void theMatrixAndMasksLetLayersPass() throws IOException {
        IgnoredPair pair = ModelFactory.eINSTANCE.createIgnoredPair();
        pair.setFirst(3);
        play.project
                .files()
                .load(ProjectFiles.SETTINGS, Project.class)
                .getIgnoredPairs()
                .add(pair);
        play.run("""
            tm:fillRect(0, 5, 20, 5, SOLID)
            local held, ignored, masked = body(2, -3, { physicsLayer = 2 }), body(5, -3, { physicsLayer = 3 }),
              body(8, -3, { physicsMask = 2 })
            step(60)
            assert(held.grounded and ignored.y < -9 and masked.y < -9)
            """);
    }

    @Test
    void aRayFindsTheNearestThingThatItMayMeet() throws IOException {
        play.run("""
            tm:fillRect(90, 0, 90, 9, SOLID); tm:set(3, 8, LEDGE)
            local crate = body(10, -2.5, { type = 'static', physicsLayer = 2 })
            body(5, -2.5, { type = 'static', trigger = true })
            local from, to = vec2(0, -2.5), vec2(500, -2.5)
            local hit = raycast(from, to)
            assert(hit.node == crate and not hit.cell); near(hit.point.x, 9.5, 1e-4); near(hit.distance, 9.5)
            near(hit.normal.x, -1)
            near(raycast(from, to, { triggers = true }).point.x, 4.5)
            hit = raycast(from, to, { mask = 1 })
            assert(hit.node.name == 'Ground' and hit.cell.x == 90 and hit.cell.y == 2)
            near(raycast(crate, to).point.x, 90)
            crate.x = 20; near(raycast(from, to).point.x, 19.5)
            assert(raycast(vec2(3.5, 0), vec2(3.5, -20)) and not raycast(vec2(3.5, -20), vec2(3.5, 0)))
            assert(not raycast(from, from))
            """);
    }
}

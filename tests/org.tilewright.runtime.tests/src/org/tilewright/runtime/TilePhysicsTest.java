package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.GridShape;

/** Bodies against tiles. A floor in row 20 has its top at y = -20. */
class TilePhysicsTest extends PlaygroundTest {
    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aBodyRestsWhereItsArtDoes(String shape) throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID)
            local it = body(5.5, -17, { shape = '%s', height = 2 })
            step(120)
            near(it.y, -20 + (it:getComponent('RigidBody').shape == 'circle' and 0.5 or 1), 0.011)
            near(it.x, 5.5, 1e-4)
            assert(it.grounded and not it.onWall and not it.onCeiling)
            """.formatted(shape));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aBodySlidesAcrossChunksAndSurfacesWithoutACatch(String shape) throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID); tm:fillRect(40, 20, 45, 20, ICE)
            for _, way in ipairs{ 1, -1 } do
              local it = body(50 - 48 * way, -19.5, { shape = '%s', friction = 0 })
              step(10); it.vx = 9 * way
              for i = 1, 620 do step(); near(it.vx, 9 * way); near(it.y, -19.5, 0.02) end
              destroy(it)
            end
            """.formatted(shape));
    }

    @Test
    void aBoxSlidesUpARampOfSeveralTilesAcrossAChunkBorder() throws IOException {
        play.run("""
            tm:fillRect(0, 36, 99, 39, SOLID)
            for i = 0, 9 do tm:set(27 + i, 35 - i, RAMP); tm:fillRect(28 + i, 35 - i, 50, 35 - i, SOLID) end
            physics.gravity = vec2(1, -1)
            local it = body(27.5, -34.48, { friction = 0 })
            step(30); it.vx, it.vy = 4, 4
            for i = 1, 100 do step(); near(it.vx, 4, 0.02); near(it.vy, 4, 0.02) end
            """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aHeroClimbsStandsOnAndDescendsASlopeWithoutLeavingIt(String shape) throws IOException {
        play.run("""
            tm:fillRect(0, 36, 99, 39, SOLID)
            for i = 0, 7 do tm:set(27 + i, 35 - i, RAMP); tm:fillRect(28 + i, 35 - i, 60, 35 - i, SOLID) end
            local it = body(24, -35, { shape = '%s', width = 0.8, height = 1.5 })
            local function grounded(i) assert(it.grounded, 'in the air at ' .. tostring(it.pos)) end
            walk(it, 0, 40); walk(it, 6, 70, grounded); near(it.x, 31, 0.3)
            walk(it, 0, 2)
            local rest = it.pos
            walk(it, 0, 120, grounded); near(distance(it, rest), 0, 0.005)
            walk(it, 6, 80, grounded); assert(it.x > 38)
            walk(it, -8, 130, grounded); assert(it.x < 23)
            """.formatted(shape));
    }

    @Test
    void aHeroWalksAtItsSpeedAndJumpsItsHeight() throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID)
            local it = body(5, -19.5)
            walk(it, 0, 5); walk(it, 6, 60); near(it.x, 11)
            it.vy = 10
            local top = it.y
            walk(it, 0, 70, function() top = math.max(top, it.y) end)
            near(top, -17, 0.1); assert(it.grounded)
            """);
    }

    @Test
    void aHeroPressedAgainstAWallFallsFreely() throws IOException {
        play.run("""
            tm:fillRect(10, 0, 11, 39, SOLID)
            local it, free = body(9.5, -2), body(5, -2)
            walk(it, 6, 100)
            near(it.y, free.y); assert(it.onWall and not it.grounded)
            """);
    }

    @Test
    void withoutGravityAHeroSlidesAlongEveryWallAndFitsAGapOfItsSize() throws IOException {
        play.run("""
            physics.gravity = vec2(0, 0)
            tm:fillRect(0, 20, 99, 21, SOLID); tm:fillRect(8, 18, 99, 18, SOLID)
            local it = body(5, -19.5)
            for i = 1, 120 do it.vx, it.vy = 4, -4; step() end
            near(it.x, 13, 0.05)
            """);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 32})
    void aBallDroppedOnAJointBouncesStraightUp(int x) throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID); tm:set(5, 20, ICE)
            local it = body(%d, -15, { radius = 0.3, bounce = 0.8 })
            local fastest = 0
            for i = 1, 200 do step(); near(it.x, %<d, 1e-3); fastest = math.max(fastest, it.vy) end
            near(fastest, 0.8 * math.sqrt(2 * 20 * 4.7), 0.5)
            """.formatted(x));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SOLID", "LEDGE"})
    void aFastBodyDoesNotTunnel(String tile) throws IOException {
        play.run("""
            tm:fillRect(0, 32, 99, 32, %s)
            for i = 1, 40 do
              local it = body(2 * i, -1 - i / 7, { shape = i %% 2 == 0 and 'box' or 'circle', width = 0.1,
                height = 0.1, radius = 0.05 })
              it.vy = -25 * i
            end
            step(90)
            for _, it in ipairs(findAll('Body')) do near(it.y, -31.95, 0.02) end
            """.formatted(tile));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aLedgeIsPassedFromBelowStoodOnAndDroppedThrough(String shape) throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID); tm:fillRect(0, 17, 9, 17, LEDGE)
            local it = body(5, -19.5, { shape = '%s' })
            step(5); it.vy = 10.5; step(90)
            near(it.y, -19.5, 0.02)
            it.vy = 13; step(90)
            near(it.y, -16.5, 0.02); assert(it.grounded)
            it.dropThrough = true; walk(it, 0, 90)
            near(it.y, -19.5, 0.02); assert(not it.dropThrough)
            it.dropThrough = 5; step(30)
            near(it.y, -19.5, 0.02)
            """.formatted(shape));
    }

    @Test
    void aLedgeIsNoWallAndIsUpwardsHoweverItIsTurned() throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 21, SOLID); tm:fillRect(8, 19, 9, 19, LEDGE, { rot = 180 })
            local walker = body(5, -19.5)
            walk(walker, 6, 80); near(walker.x, 13, 0.2); near(walker.y, -19.5)
            local faller = body(9, -16)
            step(60); near(faller.y, -18.5)
            """);
    }

    @ParameterizedTest
    @CsvSource({"45, true", "30, false"})
    void aOneWaySlopeHoldsOnlyWithinItsAngle(double angle, boolean holds) throws IOException {
        play.tile(9).setOneWayAngle(angle);
        play.run("""
            for i = 0, 5 do tm:set(5 + i, 20 - i, STEEP) end
            local it = body(8.3, -15, { radius = 0.2 })
            walk(it, 0, 90)
            assert(it.y > -19 == %s, it.y)
            """.formatted(holds));
    }

    @Test
    void anAreaReportsEnterAndExitOnceByNameWithItsCell() throws IOException {
        play.scripted("probe", """
            function start(node) node.pos = vec2(2, -19.5); node:setBody{} end
            function fixedUpdate(node) node.vx = 6 end
            function onTriggerEnter(node, other, hit) print('in', other.name, hit.area, hit.cell.x, hit.cell.y) end
            function onTriggerExit(node, other, hit) print('out', hit.area) end
            """);
        play.run("tm:fillRect(0, 20, 99, 21, SOLID); tm:fillRect(28, 17, 36, 19, SPIKES); step(420)");
        assertThat(play.printed).containsExactly("in\tGround\tspikes\t28\t19", "out\tspikes");
    }

    @Test
    void aHitNamesItsCellEvenWhenTheBodyBouncesOff() throws IOException {
        play.scripted("ball", """
            function start(node) node.pos = vec2(33.5, -19)
            node:setBody{ radius = 0.3, bounce = 1, gravityScale = 0 }; node.vy = 31 end
            function onCollisionEnter(node, other, hit)
              print(hit.cell.x, hit.cell.y, hit.normal.y); other:tilemap():set(hit.cell.x, hit.cell.y, nil)
            end
            """);
        play.run("tm:fillRect(20, 10, 40, 10, SOLID); step(40); assert(not tm:get(33, 10))");
        assertThat(play.printed).containsExactly("33\t10\t-1");
    }

    @Test
    void aChangedTileCollidesByTheNextTickAndJoltsNothing() throws IOException {
        play.run("""
            tm:fillRect(0, 20, 99, 20, SOLID)
            local still, falling = body(5.5, -19.5), body(9.5, -19.5, { width = 0.8 })
            step(60)
            local rest = still.pos
            for i = 1, 30 do
              tm:set(7, 20, i % 2 == 0 and SOLID or nil); step()
              assert(still.grounded); near(distance(still, rest), 0, 1e-4); near(still.vy, 0, 1e-3)
            end
            tm:set(9, 20, nil); step()
            assert(falling.vy < 0 and not falling.grounded)
            tm:set(20, 5, SOLID)
            near(raycast(vec2(20.5, 0), vec2(20.5, -30)).point.y, -5)
            """);
    }

    @Test
    void aMovedAndScaledLayerCollidesWhereItIsDrawn() throws IOException {
        play.run("""
            tm:fillRect(0, 5, 20, 5, SOLID)
            local layer = find('Ground')
            layer.pos = vec2(100, 3); layer.scale = vec2(-2, 2)
            local it = body(90, 0)
            step(90); near(it.y, -6.5)
            """);
    }

    @Test
    void aLayerThatIsNotCollidableIsWarnedOfByNameUnlessItHasABody() throws IOException {
        play.ground.setCollidable(false);
        assertThat(play.failure("tm:fillRect(0, 5, 9, 5, SOLID); local it = body(3, -3); step(60); assert(it.y < -9)"))
                .contains("\"Ground\"", "not Collidable");
        play.complaints.clear();
        play.run("tm:fillRect(0, 5, 9, 5, SOLID); find('Ground'):setBody{}; local it = body(3, -3); step(60); "
                + "near(it.y, -4.5); near(find('Ground').y, 0)");
    }

    @Seeded(3)
    void aHeroCrossesAnyHillsBothWaysWithoutLeavingTheGround(Random random) throws IOException {
        play.run("""
            local roll, row = rng(%d), 20
            for x = 0, 99 do
              local way = (x < 4 or x > 95) and 0 or roll(row > 8 and -1 or 0, row < 32 and 1 or 0)
              if way > 0 then tm:set(x, row, RAMP, { flipX = true }) end
              if way < 0 then tm:set(x, row - 1, RAMP) end
              tm:fillRect(x, math.max(row, row + way), x, 39, SOLID)
              row = row + way
            end
            for _, shape in ipairs{ 'box', 'circle', 'capsule' } do
              local it = body(2, -19.2, { shape = shape, width = 0.75, height = 1.5, radius = 0.4 })
              local function grounded() assert(it.grounded, shape .. ' in the air at ' .. tostring(it.pos)) end
              walk(it, 0, 30)
              walk(it, 8, 715, grounded); near(it.x, 95, 2.5)
              local far = it.x
              walk(it, -8, 680, grounded); near(far - it.x, 88.5, 2.5)
              destroy(it)
            end
            """.formatted(random.nextInt()));
    }

    @ParameterizedTest
    @EnumSource(names = {"SQUARE", "ISOMETRIC", "HEX_POINTY", "HEX_FLAT"})
    void fastBodiesStayInsideAWallOnEveryGrid(GridShape shape) throws IOException {
        play.tileset.getGrid().setShape(shape);
        play.tileset.getGrid().setSideLength(8);
        play.run("""
            physics.gravity = vec2(0, 0)
            tm:fillRect(24, 24, 38, 38, SOLID); tm:fillRect(25, 25, 37, 37, nil)
            local middle = tm:worldAt(31, 31)
            for i = 1, 16 do
              local it = body(middle.x, middle.y, { shape = i % 2 == 0 and 'box' or 'circle', width = 0.3,
                height = 0.3, radius = 0.15, bounce = 1, friction = 0, physicsLayer = 2, physicsMask = 1 })
              it.vx, it.vy = 5 * i * math.cos(i), 5 * i * math.sin(i)
            end
            step(300)
            for _, it in ipairs(findAll('Body')) do
              local x, y = tm:cellAt(it)
              assert(x and x > 24 and x < 38 and y > 24 and y < 38, tostring(it.pos))
            end
            """);
    }

    @Test
    void aHeroJumpsAndStopsOnASlope() throws IOException {
        play.run("""
            for i = 0, 12 do tm:set(5 + i, 35 - i, RAMP); tm:fillRect(5 + i, 36 - i, 5 + i, 39, SOLID) end
            local it = body(10, -28, { shape = 'capsule', width = 0.8, height = 1.5 })
            walk(it, 0, 60); walk(it, 6, 20)
            local y = it.y
            walk(it, 0, 10); near(it.y, y, 0.01)
            it.vy = 10; walk(it, 0, 30); near(it.y, y + 2.4, 0.1)
            walk(it, 0, 60); near(it.y, y, 0.3); assert(it.grounded)
            """);
    }

    @Seeded(4)
    void raysMeetTheTilesAsTheyAreAfterEachEdit(Random random) throws IOException {
        int shift = random.nextInt(-12, 13);
        play.ground.setCollisionOffsetX(shift);
        play.run("local roll, shift = rng(%d), %d".formatted(random.nextInt(1000), shift) + """

    for i = 1, 400 do
      tm:set(roll(22, 41), roll(24, 39), roll(3) > 1 and SOLID or nil)
      local x, y = roll(22, 41), 23
      while y < 40 and not tm:solid(x, y) do y = y + 1 end
      local hit = raycast(vec2(x + shift + 0.5, -23), vec2(x + shift + 0.5, -41))
      assert(y == 40 and not hit or hit.cell.y == y and math.abs(hit.point.y + y) < 0.01)
    end
    """);
    }
}

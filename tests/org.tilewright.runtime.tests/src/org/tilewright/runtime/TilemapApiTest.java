package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.Cell;

/** Tile layers as scripts see them. */
class TilemapApiTest extends PlaygroundTest {
    @Test
    void aScriptBuildsALayerOnAnyNode() throws IOException {
        play.scripted("builder", """
            function start(node)
              node:setTilemap{ cols = 12, rows = 8, tile = 2.0, tileset = 'tilesets/art.tileset' }
              local map = node:tilemap()
              map:fill(5); map:fill(-1)
              map:fillRect(11, 7, 0, 6, 16)
              map:set(5, 5, 1, { rot = 90 })
              map:autotile(0, 0, 11, 7)
            end
            """);
        play.run("""
            step()
            local map = find('builder'):tilemap()
            print(map:size()); print(map:tileSize(), map:tileset()); print(map:at(5, 5))
            print(map:get(0, 0), map:get(3, 6), map:get(3, 7), map:terrain(3, 7))
            """);
        assertThat(play.printed)
                .containsExactly("12\t8", "2\ttilesets/art.tileset", "1\t90\tfalse", "nil\t30\t31\tGrass");
    }

    @Test
    void emptyHasThreeSpellingsAndOffTheMapIsHarmless() throws IOException {
        play.run("""
            tm:fillRect(-5, 0, 2, 0, 0); assert(tm:get(0, 0) == 0 and tm:get(2, 0) == 0)
            tm:set(0, 0, nil); tm:set(1, 0, -7); tm:set(2, 0, EMPTY_TILE); tm:set(100, 0, 1); tm:set(-1, 0, 1)
            for x = -1, 100 do assert(tm:get(x, 0) == nil) end
            assert(not tm:solid(nil, nil) and not tm:hasTag(1e12, 0, 'ice') and not tm:tags(-1, 0)
              and not tm:worldAt(-1, 0))
            assert(table.concat({ tm:bounds() }, ' ') == '0 0 99 39')
            """);
    }

    @Test
    void mirroringComesBeforeTurning() throws IOException {
        play.run("tm:set(0, 0, 2, { flipY = true }); print(tm:at(0, 0)); tm:set(0, 0, 2, { rot = -90, flipX = "
                + "true }); print(tm:at(0, 0))");
        assertThat(play.printed).containsExactly("2\t180\ttrue", "2\t270\ttrue");
    }

    @Test
    void cellsAndPlacesGoThroughTheNodesTransform() throws IOException {
        play.run("""
            local layer = find('Ground')
            layer.pos = vec2(10, 5); layer.rotation = 90; layer.scale = 2
            tm:set(3, 2, ICE)
            node.worldPos = tm:worldAt(3, 1); near(node.x, 13); near(node.y, 12)
            local x, y = tm:cellAt(node.worldPos)
            assert(x == 3 and y == 1 and tm:hasTag(x, y + 1, 'ice') and not tm:cellAt{ x = 0, y = 0 })
            local tile, owner, col, row = layer.parent:tileAt(tm:worldAt(3, 2))
            assert(tile == ICE and owner == layer and col == 3 and row == 2 and layer.parent:tilemap() == tm)
            """);
    }

    @Test
    void aTileSaysWhatItIs() throws IOException {
        play.run("""
            for x = 1, 6 do tm:set(x, 0, x) end
            assert(tm:tile('brick') == 1 and tm:tile(0, 1, 2) == 17 and not tm:tile('none') and not tm:tile(0, 8, 0))
            assert(tm:solid(1, 0) and not tm:solid(3, 0) and tm:oneWay(3, 0) and tm:area(4, 0) == 'spikes'
              and tm:tags(5, 0)[1] == 'mud')
            assert(tm:property(1, 0, 'damage') == 0 and tm:property(4, 0, 'damage') == 2)
            tm:setProperty(4, 0, 'damage', 'lots'); assert(tm:property(4, 0, 'damage') == 'lots')
            tm:setProperty(4, 0, 'damage', nil); assert(tm:property(4, 0, 'damage') == 2)
            """);
    }

    @Test
    void settingATerrainRetilesItsNeighbours() throws IOException {
        play.run("""
            tm:setTerrain(5, 5, 'Grass'); assert(tm:get(5, 5) == 16 and tm:property(5, 5, 'damage') == -1)
            tm:setTerrain(6, 5, 'Grass'); assert(tm:get(5, 5) == 18 and tm:get(6, 5) == 24)
            tm:setTerrain(6, 5, nil); assert(tm:get(5, 5) == 16 and not tm:get(6, 5) and not tm:terrain(6, 5))
            """);
    }

    /** Reading a tile has it chosen at once, which is the plain way. */
    @Seeded(6)
    void terrainGetsTheSameTilesWhetherOrNotAScriptReadsThemMeanwhile(Random random) throws IOException {
        Terrains.addRule(Terrains.add(play.tileset, "Half", TerrainMode.EDGES, List.of()), Cell.place(0, 5), 0, 0);
        Terrains.addRule((RuleTerrain) play.tileset.getTerrains().getLast(), Cell.place(1, 5), 4, 0);
        RuleTerrain dual = Terrains.add(play.tileset, "Dual", TerrainMode.DUAL, List.of());
        for (int i = 1; i < 16; i++) {
            Terrains.addRule(
                    dual, Cell.place(i % 8, 6 + i / 8), (i & 1 | (i & 2) << 1 | (i & 4) << 2 | (i & 8) << 3) << 1, 0);
        }
        String strokes = """
    local roll = rng(%d)
    for i = 1, 300 do
      local x, y, what = roll(26, 38), roll(26, 38), roll(20)
      if what == 20 then tm:set(x, y, roll(14, 20))
      else tm:setTerrain(x, y, what < 14 and 'Grass' or ({ 'Half', 'Half', 'Dual' })[what - 13]) end
      %%s
    end
    for y = 24, 39 do for x = 24, 40 do print(tm:terrain(x, y), tm:at(x, y)) end end
    """.formatted(random.nextInt(1000));
        play.run(strokes.formatted("tm:get(x, y)"));
        List<String> plain = List.copyOf(play.printed);
        play.printed.clear();
        play.run(strokes.formatted(""));

        assertThat(play.printed)
                .isEqualTo(plain)
                .anyMatch(line -> line.startsWith("Half"))
                .anyMatch(line -> line.startsWith("Grass"));
    }

    @Test
    void resizingKeepsCellsInTheirPlaces() throws IOException {
        play.run("""
            tm:set(1, 1, 1); tm:set(50, 1, 1)
            local place = tm:worldAt(1, 1)
            tm:resize{ cols = 10, rows = 10, offsetX = 2, offsetY = 3 }
            assert(table.concat({ tm:bounds() }, ' ') == '-2 -3 7 6' and tm:get(1, 1) == 1 and tm:worldAt(1,
              1) == place)
            tm:resize{ cols = 100 }; assert(not tm:get(50, 1))
            """);
    }

    @Test
    void aPathGoesRoundWallsWaterAndMudAndCanBeWalked() throws IOException {
        play.run("""
            tm:fillRect(5, 0, 5, 9, SOLID); tm:set(5, 2, WATER); tm:set(5, 4, MUD); tm:set(5, 6, nil)
            local goal = scene.add{ x = 9.5, y = -2.5 }
            node.pos = vec2(1.5, -2.5)
            local function gap(options)
              local path, reached = tm:path(node, goal, options)
              assert(reached and path[1] == node.pos and path[#path] == goal.pos)
              for _, at in ipairs(path) do if at.x == 5.5 then return select(2, tm:cellAt(at)) end end
            end
            assert(gap() == 2 and gap{ avoid = { 'water' } } == 4 and gap{ avoid = { 'water' },
              cost = { mud = 9 } } == 6)
            for i = 1, 200 do
              local path = tm:path(node, goal, { avoid = { 'water' }, cost = { mud = 3 }, diagonal = false })
              if #path > 1 then node:moveTowards(path[2], 0.25) end
            end
            assert(distance(node, goal) <= 0.5)
            """);
    }

    @Test
    void aWalledOffPathEndsAsNearAsItCan() throws IOException {
        play.run("""
            local walls = scene.add{}
            walls:setTilemap{ cols = 100, rows = 40, tileset = 'art' }
            walls:tilemap():fillRect(5, 0, 5, 39, SOLID)
            local path, reached = tm:path(vec2(0.5, -0.5), vec2(9.5, -7.5), { layers = { walls } })
            assert(not reached and path[#path] == vec2(4.5, -7.5))
            assert(tm:path(vec2(-3, 0), vec2(1, -1)) == nil)
            """);
    }

    @Test
    void aNavigationShapeIsCrossedOnlyWhereItLeads() throws IOException {
        play.run("""
            tm:fillRect(5, 0, 5, 39, SOLID); tm:set(5, 3, BRIDGE)
            assert(select(2, tm:path(vec2(0.5, -0.5), vec2(9.5, -0.5))))
            tm:set(5, 3, BRIDGE, { rot = 90 })
            assert(not select(2, tm:path(vec2(0.5, -0.5), vec2(9.5, -0.5))))
            """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        tm:set(0, 0, 1, { rot = 45 })    | rot must be a multiple of 90, not 45
        tm:set(0.5, 0, 1)                | x must be a whole number, not 0.5
        return tm:set(0, 0, 64)          | tile must be the number of a tile
        tm:fill(1, { flip = true })      | one of rot, flipX, flipY, not 'flip'
        tm.get(0, 0)                     | call it with a colon
        tm:setTerrain(0, 0, 'Sand')      | one of [Grass], not 'Sand'
        tm:path(node, 3)                 | to must be a node, a vec2
        node:setBody{ shape = 'star' }   | expected one of [box, circle, capsule]
        node.x = 0 / 0                   | x must be a number, not nan
        node.vx = 1                      | Hero has no body
        node:play('fly')                 | one of [walk, die]
        input.action('Fire')             | one of Jump, Move
        tween(node, 0, {opacity=2}) step() | opacity cannot be 2
        scene.load('nowhere')            | a scene in the project
        storage.set('a', { print })      | a string, a number, a boolean or a table of those
        """)
    void aWrongArgumentIsNamedWithItsLineAndWhatIsAccepted(String lua, String message) throws IOException {
        assertThat(play.failure("\n" + lua)).startsWith("test.lua:2: ").contains(message);
    }
}

package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.InputAction;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;

/** Actions, and recording them. */
class InputTest extends PlaygroundTest {
    private static final String JUMPS = """
        function update()
          print((input.justPressed('Jump') and 'p' or '') .. (input.action('Jump') and 'h' or '')
            .. (input.justReleased('Jump') and 'r' or ''))
        end
        """;

    @Test
    void eachPressBetweenTwoTicksGetsATick() throws IOException {
        play.scripted("a", JUMPS);
        Game game = play.game();
        List.of(true, false, true, false).forEach(down -> game.input().set("Space", down));
        Playground.tick(game, 4);
        assertThat(play.printed).containsExactly("ph", "phr", "r", "");
    }

    @Test
    void anActionLastsWhileAnyOfItsKeysIsHeld() throws IOException {
        play.scripted("a", JUMPS);
        Game game = replay("0 down space\n2 down PadA\n3 up Space\n4 up PadA\n");
        assertThat(play.printed).containsExactly("ph", "h", "ph", "h", "r");
        assertThat(game.ticks()).isEqualTo(5);
    }

    @Test
    void sticksAreAnalogueBeyondTheirDeadZone() throws IOException {
        play.scripted("a", "function update() print(input.axis2('Move')) end");
        replay("\uFEFF0 axis LeftStickUp 0.1\r\n1 axis LeftStickUp 0.6 # half\r\n2 down A\r\n");
        assertThat(play.printed).containsExactly("0\t0", "0\t0.5", "-1\t0.5");
    }

    @Test
    void aProjectsActionReplacesADefaultAndAnUnknownKeyIsWarnedOf() throws IOException {
        InputAction jump = ModelFactory.eINSTANCE.createInputAction();
        jump.setName("Jump");
        jump.setButtons("Z, Spase");
        play.project
                .files()
                .load(ProjectFiles.SETTINGS, Project.class)
                .getActions()
                .add(jump);
        play.scripted("a", JUMPS);
        replay("0 down Space\n1 down Z\n");
        assertThat(play.printed).containsExactly("", "ph");
        assertThat(play.complaints).singleElement().asString().contains("Jump names Spase");
    }

    @Test
    void downAndJumpDropsAHeroThroughALedge() throws IOException {
        play.scripted("a", """
            function start(node)
              find('Ground'):tilemap():fillRect(0, 5, 9, 5, 3); node.pos = vec2(3, -4.5); node:setBody{}
            end
            function update(node)
              local _, my = input.axis2('Move')
              if node.grounded and my < -0.5 and input.justPressed('Jump') then node.dropThrough = true end
            end
            """);
        play.run(replay("10 down Space\n11 up Space\n60 end"), "near(find('a').y, -4.5)");
        play.run(replay("9 down S\n10 down Space\n60 end"), "assert(find('a').y < -8)");
    }

    @Test
    void aWrongLineIsNamed() {
        assertThatThrownBy(() -> replay("0 down Space\n1 down Spase")).hasMessageContaining(":2: Spase is not one of");
    }

    @Seeded(3)
    void aRecordingReplaysToTheSameState(Random random) throws IOException {
        play.scripted("a", """
            local crates, marks = {}, {}
            function start(node)
              find('Ground'):tilemap():fillRect(0, 9, 99, 9, 1)
              for i = 1, 12 do
                local it = scene.add{ x = 40 + math.random() * 5, y = -i * storage.get('gap#é') }
                it:setBody{ rotates = true }; crates[it] = true; marks[{ i }] = true
                marks[function() return i end] = true
              end
            end
            function update()
              for it in pairs(crates) do
                if input.justPressed('Jump') then it.vy = math.random(9) end
                it.vx = it.vx + input.axis1('Move') * math.random()
              end
              for key in pairs(marks) do game.state.sum = ((game.state.sum or 0) * 31 + (type(key) == 'table'
                and key[1] or key())) % 1000003 end
            end
            """);
        String report = "print(game.state.sum); for _, it in ipairs(findAll()) do print(('%.17g %.17g'):format(it.x, "
                + "it.y)) end";
        Game live = play.game();
        live.storage.isolate("{ ['gap#é'] = 0.7 }");
        InputLog log = new InputLog();
        for (int tick = 0; tick < 150; tick++) {
            log.add(tick
                    + (random.nextBoolean() ? " down " : " up ")
                    + List.of("Space", "Left", "Right").get(random.nextInt(3)));
            log.tick(live);
            live.outlines(new Box(0, -40, 100, 0));
        }
        log.write(folder.resolve("run.txt"), live.ticks());
        play.run(live, report);
        List<String> recorded = List.copyOf(play.printed);
        play.printed.clear();

        play.run(replay(Files.readString(folder.resolve("run.txt"))), report);

        assertThat(play.printed).hasSizeGreaterThan(12).isEqualTo(recorded);
    }

    private Game replay(String text) throws IOException {
        InputLog log = InputLog.read(Files.writeString(folder.resolve("input.txt"), text));
        Game game = play.game();
        while (game.ticks() < log.length()) {
            log.tick(game);
        }
        return game;
    }
}

package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.runtime.lua.Debugger.Step;
import org.tilewright.runtime.lua.Stop;

class DebuggerTest {
    private static final String SCRIPT = """
            local stats = { hits = 0, items = { 'key', 'map' } }
            local function double(value)
              local twice = value * 2
              return twice
            end
            function update(node)
              stats.hits = stats.hits + 1
              -- a comment
              local result = double(stats.hits)
              print(result)
            end
            """;

    @TempDir
    Path folder;

    private final List<String> stops = new ArrayList<>();
    private Playground world;

    @BeforeEach
    void build() throws IOException {
        world = new Playground(folder);
    }

    /** Runs some ticks, and notes each stop's stack. */
    private void play(String lua, int ticks, Function<Stop, Step> listener, Debugger.Breakpoint... breakpoints)
            throws IOException {
        world.scripted("Thing", lua);
        Game game = world.game();
        game.debug(stop -> {
                    stops.add(stop.stack().stream()
                            .map(call -> call.name() + ":" + call.line())
                            .collect(Collectors.joining(" ")));
                    return listener.apply(stop);
                })
                .set(
                        Map.of(game.codeOf(new AssetPath("scripts/Thing.lua")).orElseThrow(), List.of(breakpoints)),
                        breakpoints.length == 0);
        Playground.tick(game, ticks);
    }

    private static Debugger.Breakpoint at(int line) {
        return new Debugger.Breakpoint(line, "");
    }

    private static Function<Stop, Step> steps(Step... steps) {
        Iterator<Step> left = List.of(steps).iterator();
        return stop -> left.hasNext() ? left.next() : Step.RUN;
    }

    @Test
    void aBreakpointOnACommentStopsAtTheNextCodeOnceEachTime() throws IOException {
        play(SCRIPT, 2, steps(), at(8));
        assertThat(stops).containsExactly("update:9", "update:9");
    }

    @Test
    void stepsGoInOverAndOut() throws IOException {
        play(SCRIPT, 1, steps(Step.OVER, Step.IN, Step.OVER, Step.OUT, Step.OVER), at(7));
        assertThat(stops)
                .containsExactly(
                        "update:7", "update:9", "double:3 update:9", "double:4 update:9", "update:10", "update:11");
    }

    @Test
    void aStepPassesOverCallsCoroutinesAndOtherScripts() throws IOException {
        world.scripted("Other", "function poke()\nlocal a = 1\nend");
        play("""
                local run = coroutine.wrap(function()
                  local b = 1
                end)
                function start()
                  run()
                  find('Other'):send('poke')
                  print(1)
                end""", 1, steps(Step.OVER, Step.OVER), at(5));
        assertThat(stops).containsExactly("start:5", "start:6", "start:7");
    }

    @Test
    void steppingOutOfACallbackRunsOn() throws IOException {
        play(SCRIPT, 3, steps(Step.OUT), new Debugger.Breakpoint(10, "result == 2"));
        assertThat(stops).containsExactly("update:10");
        assertThat(world.printed).containsExactly("2", "4", "6");
    }

    @Test
    void aConditionSeesLocalsAndUpvaluesAndOneThatFailsSaysWhy() throws IOException {
        List<String> errors = new ArrayList<>();
        play(
                SCRIPT,
                3,
                stop -> {
                    errors.add(stop.error());
                    return Step.RUN;
                },
                new Debugger.Breakpoint(4, "twice == 4 and value == 2"),
                new Debugger.Breakpoint(10, "stats.hits == 3 and stats.no.such"));
        assertThat(stops).containsExactly("double:4 update:9", "update:10");
        assertThat(errors.getFirst()).isEmpty();
        assertThat(errors.getLast()).contains("condition failed", "'no'");
        assertThat(world.complaints).isEmpty();
    }

    @Test
    void variablesOpenAndLuaIsEvaluatedInTheChosenCall() throws IOException {
        Map<String, String> seen = new HashMap<>();
        play(
                SCRIPT,
                1,
                stop -> {
                    int inner = stop.stack().getFirst().handle();
                    int outer = stop.stack().getLast().handle();
                    for (Debugger.Variable each : stop.children(outer)) {
                        seen.put(each.name(), each.value());
                        stop.children(each.handle())
                                .forEach(part -> seen.put(each.name() + "." + part.name(), part.value()));
                    }
                    Stream.of("twice + 0.5", "twice = 50", "twice, nil", "1 +", "while true do end")
                            .forEach(lua ->
                                    seen.put(lua, stop.evaluate(inner, lua).value()));
                    seen.put("outer", stop.evaluate(outer, "twice").value());
                    return Step.RUN;
                },
                at(4));
        assertThat(seen)
                .containsEntry("node", "Node \"Thing\"")
                .containsEntry("node.x", "0")
                .containsEntry("stats.items", "{\"key\", \"map\"}")
                .containsEntry("twice + 0.5", "2.5")
                .containsEntry("twice, nil", "50, nil")
                .containsEntry("outer", "nil")
                .doesNotContainKey("result");
        assertThat(seen.get("1 +")).startsWith("error: ");
        assertThat(seen.get("while true do end")).contains("stopped after running");
        assertThat(world.printed).containsExactly("50");
        assertThat(world.complaints).isEmpty();
    }

    @Test
    void onlyAnErrorThatNothingCatchesStopsAndItsLocalsAreStillThere() throws IOException {
        List<String> seen = new ArrayList<>();
        play("function start()\npcall(error, 'caught')\nlocal mine = 7\nmine()\nend", 1, stop -> {
            seen.addAll(List.of(
                    stop.error(),
                    stop.evaluate(stop.stack().getFirst().handle(), "mine").value()));
            return Step.RUN;
        });
        assertThat(stops).containsExactly("start:4");
        assertThat(seen.getFirst()).startsWith("scripts/Thing.lua:4: attempt to call");
        assertThat(seen.getLast()).isEqualTo("7");
        assertThat(world.complaints).hasSize(1);
    }

    @Test
    void timeSpentStoppedDoesNotCountAsRunningAway() throws IOException {
        Game game = world.game();
        AssetPath file = world.write("slow.lua", "local a = 1\nfor i = 1, 10000 do a = a + 1 end\nprint(a)");
        game.debug(stop -> {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1200));
                    stops.add(stop.error());
                    return Step.RUN;
                })
                .set(Map.of(game.codeOf(file).orElseThrow(), List.of(at(1))), false);
        game.run(folder.resolve(file.path()), List.of(), 1);
        assertThat(stops).hasSize(1);
        assertThat(world.printed).containsExactly("10001");
    }
}

package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;
import org.tilewright.fixtures.Checkout;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Node;
import org.tilewright.runtime.lua.Sandbox;

/** The API is documented whole, and truly. */
class ReferenceTest extends PlaygroundTest {
    @Test
    void everyExampleRuns() throws IOException {
        for (ApiEntry entry : new GameApiSource().entries()) {
            assertThat(entry.description()).as(entry.signature()).endsWith(".");
            if (entry.owner().equals(ApiEntry.CALLBACKS)) {
                String given = entry.signature().contains("hit")
                        ? "node, { normal = vec2(0, 1), cell = { x = 0, y = 0 }, area = 'spikes' }"
                        : entry.signature().contains("dt") ? "0.1" : "node";
                play.run("node:setBody{}; " + entry.example() + "; " + entry.name() + "(node, " + given + ")");
            } else if (!entry.example().isEmpty()) {
                play.run("node:setBody{}; params = { speed = 1 }; " + entry.example() + "; step(2)");
            } else {
                assertThat(entry.signature())
                        .as("only a table's key has no example")
                        .doesNotMatch("(node|tm|\\w+(?=\\()).*");
            }
        }
    }

    @Test
    void everyGlobalIsLuasOwnOrDocumented() throws IOException {
        Game game = play.game();
        Set<String> own = Stream.of(new Sandbox().globals().keys())
                .map(LuaValue::tojstring)
                .collect(Collectors.toSet());
        List<String> documented = game.reference().stream()
                .map(it -> it.owner().equals(ApiEntry.GLOBALS) ? it.name() : it.owner())
                .toList();
        assertThat(Stream.of(game.lua.globals().keys()).map(LuaValue::tojstring).filter(name -> !own.contains(name)))
                .contains("find", "storage")
                .isSubsetOf(documented);
    }

    @Test
    void everyExampleInTheGuidesRuns() throws IOException {
        for (String page : List.of("docs/scripting.md", "docs/physics.md")) {
            List<MatchResult> blocks = Pattern.compile("(?s)```lua\n(.*?)```")
                    .matcher(Files.readString(Checkout.resolve(page)))
                    .results()
                    .filter(block -> !block.group(1).contains("_is_tile_bound"))
                    .toList();
            assertThat(blocks).isNotEmpty();
            for (MatchResult block : blocks) {
                if (block.group(1).contains("selection")) {
                    play.run(block.group(1));
                } else {
                    Node node = play.scripted("guide", block.group(1));
                    node.getComponents().addAll(EcoreUtil.copyAll(play.hero.getComponents()));
                    play.run("tm:fillRect(0, 1, 99, 1, SOLID); find('guide'):setBody{}; step(90)");
                    EcoreUtil.remove(node);
                }
            }
        }
    }
}

package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Component;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.tree.Nodes;
import org.tilewright.runtime.lua.Binding;

/** Plugins' modules and behaviours, contributed through the registry as theirs are. */
public class BehaviourTest extends PlaygroundTest {
    /** Tells the node's script of each call, and fails when asked to. */
    public static final class Herald implements Behaviour {
        @Override
        public void start(Game game, Component component) {
            game.send(Nodes.of(component), "heard", "start");
        }

        @Override
        public void tick(Game game, Component component) {
            if (Nodes.of(component).getTags().contains("fail")) {
                throw new IllegalStateException("as asked");
            }
            game.send(Nodes.of(component), "heard", "tick");
        }

        @Override
        public void stop(Game game, Component component) {
            game.send(Nodes.of(component), "heard", "stop");
        }
    }

    /** Has one function. */
    public static final class Dice implements LuaModule {
        @Override
        public void declare(Binding<Game> module, Game game) {
            module.function("sides(): integer", "How many a die has.", "print(dice.sides())", in -> 6);
        }
    }

    @BeforeEach
    void addAMarker() throws IOException {
        play.scripted("a", "function heard(node, what) print(what) end")
                .getComponents()
                .add(ModelFactory.eINSTANCE.createMarker());
    }

    @Test
    void aBehaviourHearsOfItsComponentsLife() throws IOException {
        play.run("step(2); destroy(find('a')); step(2)");
        assertThat(play.printed).containsExactly("start", "tick", "tick", "stop");
    }

    @Test
    void oneThatThrowsIsNamedOnceAndTheGameGoesOn() throws IOException {
        assertThat(play.failure("find('a'):addTag('fail'); step(3); print(time() * 60)"))
                .contains("Herald", "org.tilewright.runtime", "as asked");
        assertThat(play.printed).containsExactly("start", "3");
    }

    @Test
    void aModuleIsBoundAndDocumented() throws IOException {
        play.run("assert(dice.sides() == 6)");
        assertThat(new GameApiSource().entries())
                .extracting(ApiEntry::signature)
                .contains("dice.sides(): integer");
    }
}

package org.tilewright.runtime;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;

/** The modules {@code scene}, {@code game}, {@code physics} and {@code input}. */
final class ModuleApi {
    private ModuleApi() {}

    static void declare(Api api) {
        scene(api, api.module("scene"));
        Binding<Game> it = api.module("game");
        LuaValue[] state = {new LuaTable()};
        it.field(
                "state: table",
                "Yours to fill. It outlives a scene.",
                "game.state.coins = 0",
                game -> state[0],
                (game, value) -> state[0] = value.table());
        it.procedure(
                "pause(paused: boolean?)",
                "Stops physics, timers and `fixedUpdate`. `update` goes on, with a `dt` of 0.",
                "game.pause(); game.pause(false)",
                in -> api.game.paused = in.at(0).flagOr(true));
        it.field("paused: boolean", "Whether it is paused.", "game.pause(not game.paused)", game -> game.paused);
        it.procedure("quit()", "Ends the game after this tick.", "game.quit()", in -> api.game.over = true);
        api.module("physics")
                .field(
                        "gravity: vec2",
                        "Starts at (0, -20) in each scene. Set it whole.",
                        "physics.gravity = vec2(0, -30)",
                        game -> api.of(game.stage().physics.gravity()),
                        (game, value) -> game.stage().physics.setGravity(Api.position(value)));
        input(api, api.module("input"));
    }

    private static void scene(Api api, Binding<Game> it) {
        TableType fields = it.table("NodeOptions")
                .key("name: string?", "What `find` knows it by.")
                .key("x: number?", "To the right of its parent.")
                .key("y: number?", "Above its parent.")
                .key("z: number?", "In front of its parent.")
                .key("parent: Node?", "The root unless told.");
        it.function(
                "add(options: NodeOptions?): Node",
                "Makes a node.",
                "scene.add{ name = 'Crate', x = 2, y = -1 }",
                in -> {
                    Arg options = in.at(0).options(fields);
                    Node parent = options.get("parent").isNil()
                            ? api.stage().scene.getRoot()
                            : Api.node(options.get("parent"));
                    if (!api.stage().has(parent)) {
                        throw options.get("parent").wrong("a node that is in the scene");
                    }
                    Node node = Nodes.create("Node");
                    options.keys().stream()
                            .filter(key -> !key.equals("parent"))
                            .forEach(key -> ComponentApi.set(node, options.get(key)));
                    parent.getChildren().add(node);
                    api.stage().adopt(node, api.stage().path);
                    return api.of(node);
                });
        it.procedure(
                "load(name: SceneName)",
                "Changes to another scene after this tick.",
                "scene.load('coin')",
                in -> api.game.nextScene = api.scene(in.at(0)));
        it.procedure(
                "restart()",
                "Starts this scene afresh after this tick.",
                "scene.restart()",
                in -> api.game.nextScene = api.stage().path);
    }

    private static void input(Api api, Binding<Game> it) {
        Input input = api.game.input();
        Function<Binding.Args, Input.Action> action =
                in -> Optional.ofNullable(input.actions.get(in.at(0).text()))
                        .orElseThrow(() -> in.at(0).wrong("one of " + String.join(", ", input.actions.keySet())));
        it.function(
                "action(action: ActionName): boolean",
                "Whether an action is held.",
                "print(input.action('Jump'))",
                in -> input.isDown(action.apply(in).all()));
        it.function(
                "justPressed(action: ActionName): boolean",
                "Whether it was pressed since the last tick.",
                "if input.justPressed('Jump') then node.vy = 9 end",
                in -> input.wasPressed(action.apply(in).all()));
        it.function(
                "justReleased(action: ActionName): boolean",
                "Whether it was let go since the last tick.",
                "print(input.justReleased('Jump'))",
                in -> input.wasReleased(action.apply(in).all()));
        it.function(
                "axis1(action: ActionName): number",
                "From -1 for left to 1 for right.",
                "node.vx = 6 * input.axis1('Move')",
                in -> input.axis(action.apply(in).left(), action.apply(in).right()));
        it.function(
                "axis2(action: ActionName): number, number",
                "The same, and then from -1 for down to 1 for up.",
                "local mx, my = input.axis2('Move')",
                in -> {
                    Input.Action keys = action.apply(in);
                    return Values.all(input.axis(keys.left(), keys.right()), input.axis(keys.down(), keys.up()));
                });
        it.words("KeyName", Input.KEYS, "A key, or a button of the mouse or the gamepad, in any capitals.");
        it.function(
                "key(name: KeyName): boolean",
                "Whether a key, or a button of the mouse or the gamepad, is held.",
                "print(input.key('Escape'))",
                in -> {
                    if (!Input.isKey(in.at(0).text())) {
                        throw in.at(0).wrong("one of " + String.join(" ", Input.KEYS));
                    }
                    return input.isDown(List.of(in.at(0).text()));
                });
        it.function(
                "mouse(): vec2",
                "The pointer, in pixels from the top-left corner of the picture.",
                "print(input.mouse())",
                in -> api.of(input.mouse));
    }
}

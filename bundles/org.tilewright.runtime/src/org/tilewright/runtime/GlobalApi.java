package org.tilewright.runtime;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2d;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.Node;
import org.tilewright.model.NodeProperty;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.NodeRef;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Maths;
import org.tilewright.runtime.lua.Sandbox;

/** The global functions that find, make and remove nodes. */
final class GlobalApi {
    private GlobalApi() {}

    static void declare(Api api, Binding<Game> it) {
        it.function(
                "find(name: string): Node?",
                "The first node with a name.",
                "print(find('Hero').x)",
                in -> named(api, in.at(0).text()).findFirst().map(api::of));
        it.function(
                "findAll(name: string?): Node[]",
                "Every node with a name, or every node at all.",
                "print(#findAll('Coin'))",
                in -> (in.at(0).isNil() ? all(api) : named(api, in.at(0).text()))
                        .map(api::of)
                        .toList());
        it.function("findTagged(tag: string): Node[]", "Every node with a tag.", "print(#findTagged('enemy'))", in -> {
            String tag = in.at(0).text();
            return all(api).filter(node -> node.getTags().contains(tag))
                    .map(api::of)
                    .toList();
        });
        it.function(
                "spawn(scene: string, pos: position?): Node",
                "Adds a copy of a scene's root. Its scripts start with the next tick.",
                "spawn('coin', vec2(3, -2))",
                in -> api.of(spawn(api, api.scene(in.at(0)), in.at(1))));
        it.procedure("destroy(node: Node)", "Removes a node and its descendants at once.", "destroy(node)", in -> {
            Node node = Api.node(in.at(0));
            if (node == api.stage().scene.getRoot()) {
                throw in.at(0).wrong("a node other than the root");
            }
            api.stage().destroy(node);
        });
        it.function(
                "raycast(from: position, to: position, options: table?): Hit?",
                "The first thing on a line. Options: `ignore` (a node), `mask` (physics layers) and `triggers`.",
                "local hit = raycast(node, vec2(node.x, -99), { ignore = node })",
                in -> raycast(api, in));
        it.function(
                "distance(a: position, b: position): number",
                "How far apart two places are.",
                "print(distance(node, vec2(0, 0)))",
                in -> Api.position(in.at(0)).distance(Api.position(in.at(1))));
        it.function(
                "rng(seed: number): function",
                "A function like `math.random`, with a sequence of its own.",
                "local roll = rng(7); print(roll(1, 6))",
                in -> Maths.generator(in.at(0).number()));
        it.procedure(
                "print(...)",
                "Writes a line, with tabs between the values.",
                "print('at', node.pos)",
                in -> api.game.printed.accept(
                        IntStream.rangeClosed(1, in.values().narg())
                                .mapToObj(i -> Formats.text(in.values().arg(i)))
                                .collect(Collectors.joining("\t"))));
        it.function(
                "require(name: string): any",
                "Runs a Lua file of the project once, and gives what it returned.",
                "local util = require('scripts.util')",
                in -> require(api, in.at(0)));
        it.field(
                "EMPTY_TILE: integer",
                "No tile, as are nil and any negative number.",
                "tm:set(0, 0, EMPTY_TILE)",
                game -> -1);
    }

    private static Stream<Node> all(Api api) {
        return Stage.below(api.stage().scene.getRoot());
    }

    private static Stream<Node> named(Api api, String name) {
        return all(api).filter(node -> node.getName().equals(name));
    }

    private static Node spawn(Api api, AssetPath path, Arg place) {
        Node root = EcoreUtil.copy(api.document(path, Scene.class).getRoot());
        Optional<Vector2d> at = place.isNil() ? Optional.empty() : Optional.of(Api.position(place));
        String copy = Ids.random();
        Nodes.subtree(root).forEach(node -> node.setId(Ids.derived(copy, node.getId())));
        for (EObject part : Features.tree(root)) {
            if (part instanceof NodeProperty link && link.getValue() != null) {
                link.setValue(new NodeRef(Ids.derived(copy, link.getValue().id())));
            }
        }
        api.stage().scene.getRoot().getChildren().add(root);
        at.ifPresent(point -> NodeApi.place(root, point));
        api.stage().adopt(root, path);
        return root;
    }

    private static Optional<LuaValue> raycast(Api api, Binding.Args in) {
        Arg options = in.at(2).options("ignore", "mask", "triggers");
        Vector2d from = Api.position(in.at(0));
        Optional<Node> ignored =
                options.get("ignore").isNil() ? in.at(0).as(Node.class) : Optional.of(Api.node(options.get("ignore")));
        api.stage().flush();
        return api.stage()
                .physics
                .raycast(
                        from,
                        Api.position(in.at(1)),
                        options.get("mask").isNil() ? -1 : options.get("mask").whole(0, 0xFFFF),
                        options.get("triggers").flagOr(false),
                        node -> !ignored.equals(Optional.of(node)))
                .map(hit -> {
                    LuaValue table = api.of(hit);
                    table.set("distance", from.distance(hit.point()));
                    return table;
                });
    }

    private static LuaValue require(Api api, Arg name) {
        String stem = name.text().replaceFirst("\\.lua$", "").replaceAll("(?<=\\w)\\.(?=\\w)", "/");
        AssetPath path = api.file(name, stem, "a Lua file", "%s.lua", "scripts/%s.lua");
        LuaValue known = api.modules.putIfAbsent(path, LuaValue.NIL);
        if (known == null) {
            try {
                Sandbox lua = api.game.lua;
                known = lua.closure(lua.compile(api.game.assets.files().fileOf(path), path.path()), lua.environment())
                        .call(name.value());
            } finally {
                api.modules.remove(path);
            }
            known = known.isnil() ? LuaValue.TRUE : known;
            api.modules.put(path, known);
        }
        if (known.isnil()) {
            throw new LuaError("require: " + path + " requires itself");
        }
        return known;
    }
}

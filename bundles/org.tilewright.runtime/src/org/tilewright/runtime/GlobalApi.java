package org.tilewright.runtime;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector2d;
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
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.physics.Ray;

/** The global functions that find, make and remove nodes. */
final class GlobalApi {
    private GlobalApi() {}

    static void declare(Api api, Binding<Game> it) {
        nodes(api, it);
        others(api, it);
    }

    private static void nodes(Api api, Binding<Game> it) {
        it.function(
                "find(name: NodeName): Node?",
                "The first node with a name.",
                "print(find('Hero').x)",
                in -> api.stage().named(in.at(0).text()).stream().findFirst().map(api::of));
        it.function(
                "findAll(name: NodeName?): Node[]",
                "Every node with a name, or every node at all.",
                "print(#findAll('Coin'))",
                in -> (in.at(0).isNil() ? all(api) : api.stage().named(in.at(0).text()).stream())
                        .map(api::of)
                        .toList());
        it.function("findTagged(tag: Tag): Node[]", "Every node with a tag.", "print(#findTagged('enemy'))", in -> {
            String tag = in.at(0).text();
            return all(api).filter(node -> node.getTags().contains(tag))
                    .map(api::of)
                    .toList();
        });
        it.function(
                "spawn(scene: SceneName, pos: position?): Node",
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
    }

    private static void others(Api api, Binding<Game> it) {
        TableType ray = it.table("RayOptions")
                .key(
                        "ignore: Node?",
                        "What the ray passes through. A node that it starts from is ignored unless this is set.")
                .key(
                        "mask: integer?",
                        "The physics layers that it meets: the sum of 1 for layer 1, 2 for layer 2, 4 for layer "
                                + "3 and so on.")
                .key("triggers: boolean?", "Whether trigger bodies stop it.");
        it.function(
                "raycast(from: position, to: position, options: RayOptions?): Hit?",
                "The first body or tile on a line.",
                "local hit = raycast(node, vec2(node.x, -99), { ignore = node })",
                in -> raycast(api, in, in.at(2).options(ray)));
        it.function(
                "distance(a: position, b: position): number",
                "How far apart two places are.",
                "print(distance(node, vec2(0, 0)))",
                in -> Api.position(in.at(0)).distance(Api.position(in.at(1))));
        it.function(
                "rng(seed: number): fun(low: integer?, high: integer?): number",
                "A function like `math.random`, with a sequence of its own.",
                "local roll = rng(7); print(roll(1, 6))",
                in -> Maths.generator(in.at(0).number()));
        it.procedure(
                "print(...)",
                "Writes a line, with tabs between the values.",
                "print('at', node.pos)",
                in -> api.game.printed.accept(Formats.line(in.values())));
        it.function(
                "require(name: ModuleName): any",
                "Runs a Lua file of the project once, and gives what it returned.",
                "local util = require('scripts.util')",
                in -> api.game.modules.require(in.at(0)));
        it.field(
                "params: table<string, any>",
                "In a node's script, the values of its `defaults` table, as the Inspector has set them for that node.",
                "defaults = { speed = 4 }; node.vx = params.speed",
                game -> null);
        it.field(
                "EMPTY_TILE: integer",
                "No tile, as are nil and any negative number.",
                "tm:set(0, 0, EMPTY_TILE)",
                game -> -1);
    }

    private static Stream<Node> all(Api api) {
        return Stage.below(api.stage().scene.getRoot());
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

    private static Optional<LuaValue> raycast(Api api, Binding.Args in, Arg options) {
        Vector2d from = Api.position(in.at(0));
        Optional<Node> ignored =
                options.get("ignore").isNil() ? in.at(0).as(Node.class) : Optional.of(Api.node(options.get("ignore")));
        api.stage().flush();
        return api.stage()
                .physics
                .raycast(new Ray(
                        from,
                        Api.position(in.at(1)),
                        options.get("mask").isNil() ? -1 : options.get("mask").whole(0, 0xFFFF),
                        options.get("triggers").flagOr(false),
                        node -> !ignored.equals(Optional.of(node))))
                .map(hit -> {
                    LuaValue table = api.of(hit);
                    table.set("distance", from.distance(hit.point()));
                    return table;
                });
    }
}

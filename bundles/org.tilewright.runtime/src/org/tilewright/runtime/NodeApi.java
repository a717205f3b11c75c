package org.tilewright.runtime;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.model.Node;
import org.tilewright.model.Sprite;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Values;
import org.tilewright.runtime.physics.NodeBody;

/** What every node has. */
final class NodeApi {
    private NodeApi() {}

    /** Puts a node at a place in the world. */
    static void place(Node node, Vector2dc world) {
        Vector2d local = new Vector2d(world);
        Nodes.parent(node)
                .ifPresent(parent ->
                        Placement.of(parent).toWorld().invert(new Matrix3x2d()).transformPosition(local));
        if (local.isFinite()) {
            node.setX(local.x);
            node.setY(local.y);
        }
    }

    static void declare(Api api) {
        api.nodes.operator(
                "__tostring", in -> Values.one("Node " + ((Node) in.checkuserdata(1, Node.class)).getName()));
        transform(api, api.nodes);
        looks(api.nodes);
        tree(api, api.nodes);
        body(api, api.nodes);
    }

    private static void transform(Api api, Binding<Node> it) {

        it.field("name: string", "Its name.", "node.name = 'Player'", Node::getName, (node, value) -> {
            ComponentApi.set(node, value);
            api.stage().renamed();
        });
        it.field(
                "x: number",
                "To the right of its parent.",
                "node.x = node.x + 1",
                Node::getX,
                (node, value) -> moved(api, node).setX(value.number(-Api.FAR, Api.FAR)));
        it.field(
                "y: number",
                "Above its parent.",
                "node.y = -2",
                Node::getY,
                (node, value) -> moved(api, node).setY(value.number(-Api.FAR, Api.FAR)));
        it.field("z: number", "Depth: greater is in front.", "node.z = 1", Node::getZ, ComponentApi::set);
        it.field(
                "pos: vec2",
                "A copy of x and y. Set it whole.",
                "node.pos = node.pos + vec2(1, 0)",
                node -> api.of(new Vector2d(node.getX(), node.getY())),
                (node, value) -> {
                    Vector2d place = Api.position(value);
                    moved(api, node).setX(place.x);
                    node.setY(place.y);
                });
        it.field(
                "worldPos: vec2",
                "Its place in the world.",
                "node.worldPos = tm:worldAt(2, 1)",
                node -> api.of(Placement.of(node).origin()),
                (node, value) -> place(moved(api, node), Api.position(value)));
        it.field(
                "rotation: number",
                "Degrees anticlockwise.",
                "node.rotation = 90",
                Node::getRotation,
                (node, value) -> moved(api, node).setRotation(value.number(-Api.FAR, Api.FAR)));
        it.field(
                "scale: vec2",
                "It can be set to one number.",
                "node.scale = 2",
                node -> api.of(new Vector2d(node.getScaleX(), node.getScaleY())),
                (node, value) -> {
                    Vector2d scale = value.value().type() == LuaValue.TNUMBER
                            ? new Vector2d(value.number())
                            : Api.position(value);
                    ComponentApi.set(moved(api, node), new Arg("node", "scaleX", LuaValue.valueOf(scale.x)));
                    ComponentApi.set(node, new Arg("node", "scaleY", LuaValue.valueOf(scale.y)));
                });
    }

    private static void looks(Binding<Node> it) {
        it.field(
                "visible: boolean",
                "A hidden node still runs and collides.",
                "node.visible = false",
                Node::isVisible,
                (node, value) -> node.setVisible(value.flag()));
        it.field("opacity: number", "From 0 to 1.", "node.opacity = 0.5", Node::getOpacity, ComponentApi::set);
        it.field(
                "flipX: boolean",
                "Mirrors its sprite, if it has one.",
                "node.flipX = node.vx < 0",
                node -> Nodes.component(node, Sprite.class).map(Sprite::isFlipX).orElse(false),
                (node, value) ->
                        Nodes.component(node, Sprite.class).ifPresent(sprite -> sprite.setFlipX(value.flag())));
        it.field(
                "tint: string",
                "A colour that its art is multiplied by, as `#rrggbb` or `#rrggbbaa`.",
                "node.tint = '#ff8080'",
                Node::getTint,
                ComponentApi::set);
        it.field(
                "animation: AnimationName?",
                "What its sprite is playing.",
                "print(node.animation)",
                node -> Nodes.component(node, Sprite.class).flatMap(SpriteAnimations::current));
    }

    private static void tree(Api api, Binding<Node> it) {
        it.method(
                "moveTowards(target: position, maxDistance: number): boolean",
                "Moves in a straight line, and says if it arrived.",
                "node:moveTowards(vec2(5, -1), 0.1)",
                (node, in) -> {
                    Vector2d from = Placement.of(node).origin();
                    Vector2d to = Api.position(in.at(0));
                    double most = in.at(1).number(0, Api.FAR);
                    boolean arrives = from.distance(to) <= most;
                    place(moved(api, node), arrives ? to : from.lerp(to, most / from.distance(to)));
                    return arrives;
                });
        it.field(
                "parent: Node?",
                "Nil for the root.",
                "print(node.parent.name)",
                node -> Nodes.parent(node).map(api::of));
        it.field(
                "alive: boolean",
                "False once it is destroyed, or its scene has ended.",
                "print(node.alive)",
                node -> api.stage().has(node));
        it.method(
                "children(): Node[]",
                "Its children, in order.",
                "print(#node:children())",
                (node, in) -> Nodes.children(node).stream().map(api::of).toList());
        it.method(
                "hasTag(tag: Tag): boolean",
                "Whether it has a tag.",
                "print(node:hasTag('enemy'))",
                (node, in) -> node.getTags().contains(in.at(0).text()));
        it.action(
                "addTag(tag: Tag)",
                "Adds a tag.",
                "node:addTag('hurt')",
                (node, in) -> node.getTags().add(in.at(0).text()));
        it.action(
                "removeTag(tag: Tag)",
                "Removes a tag.",
                "node:removeTag('hurt')",
                (node, in) -> node.getTags().remove(in.at(0).text()));
        it.method(
                "property(name: PropertyName): any",
                "One of its properties. A link gives its node.",
                "print(node:property('health'))",
                (node, in) -> api.property(node.getProperties(), in.at(0).text()));
        it.method(
                "send(name: FunctionName, ...): any",
                "Calls a function of its script, if there is one, with the node first.",
                "node:send('hurt', 2)",
                (node, in) -> {
                    Varargs results = api.stage()
                            .scripts
                            .call(
                                    node,
                                    Formats.lua(in.at(0).text()),
                                    () -> in.values().subargs(2));
                    api.game.lua.checkTime();
                    return results;
                });
    }

    private static void body(Api api, Binding<Node> it) {
        Function<Node, Optional<NodeBody>> maybe = node -> api.stage().physics.bodyOf(node);
        BiConsumer<Node, Consumer<NodeBody>> write = (node, change) -> {
            if (api.stage().has(node)) {
                change.accept(maybe.apply(node)
                        .orElseThrow(() -> new LuaError(node.getName() + " has no body; give it one with setBody")));
            }
        };
        it.field(
                "vx: number",
                "Its body's speed to the right. Set each tick, it makes the body walk.",
                "node.vx = 6",
                node -> maybe.apply(node).map(NodeBody::vx).orElse(0.0),
                (node, value) -> write.accept(node, body -> body.setVx(value.number(-Api.FAR, Api.FAR))));
        it.field(
                "vy: number",
                "Its body's speed upwards.",
                "node.vy = 9",
                node -> maybe.apply(node).map(NodeBody::vy).orElse(0.0),
                (node, value) -> write.accept(node, body -> body.setVy(value.number(-Api.FAR, Api.FAR))));
        it.field(
                "grounded: boolean",
                "Whether it stands on something no steeper than 50 degrees.",
                "print(node.grounded)",
                node -> maybe.apply(node).filter(NodeBody::isGrounded).isPresent());
        it.field(
                "onWall: boolean",
                "Whether it touches something steeper.",
                "print(node.onWall)",
                node -> maybe.apply(node).filter(NodeBody::isOnWall).isPresent());
        it.field(
                "onCeiling: boolean",
                "Whether it touches something above it.",
                "print(node.onCeiling)",
                node -> maybe.apply(node).filter(NodeBody::isOnCeiling).isPresent());
        it.field(
                "dropThrough: boolean|number",
                "Set to some seconds, or true for a quarter, it falls through one-way tiles.",
                "node.dropThrough = true",
                node -> maybe.apply(node).filter(body -> body.dropping() > 0).isPresent(),
                (node, value) -> write.accept(
                        node,
                        body -> body.dropThrough(
                                value.value().isboolean() ? value.flag() ? 0.25 : 0 : value.number(0, Api.FAR))));
    }

    private static Node moved(Api api, Node node) {
        api.stage().physics.moved(node);
        return node;
    }
}

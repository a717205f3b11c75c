package org.tilewright.runtime;

import java.util.Optional;
import org.joml.Vector2d;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;

/** The module {@code camera}, and {@code node:setCamera}. */
final class CameraApi {
    private CameraApi() {}

    static void declare(Api api) {
        ComponentApi.options(api, "CameraOptions", ModelPackage.Literals.CAMERA);
        api.nodes.action(
                "setCamera(options: CameraOptions)",
                "Makes it a camera, or changes that. Setting `active` turns the others off.",
                "node:setCamera{ projection = 'orthographic', orthoHeight = 12, active = true }",
                (node, in) -> setCamera(api, node, in.at(0)));
        Binding<Game> it = api.module("camera");
        it.function(
                "worldToScreen(pos: position): vec2",
                "The pixel that shows a node, or a place at depth 0.",
                "print(camera.worldToScreen(node))",
                in -> api.of(in.at(0)
                        .as(Node.class)
                        .map(node -> api.stage()
                                .lookout
                                .toPicture(Placement.of(node))
                                .transformPosition(new Vector2d()))
                        .orElseGet(() -> api.stage().lookout.toPicture().transformPosition(Api.position(in.at(0))))));
        it.function(
                "screenToWorld(pixel: position): vec2",
                "The place at depth 0 that a pixel shows.",
                "print(camera.screenToWorld(input.mouse()))",
                in -> api.of(api.stage().lookout.toPicture().invert().transformPosition(Api.position(in.at(0)))));
        TableType following = it.table("FollowOptions")
                .key("deadZone: vec2?", "How far the target may stray from the middle, each way.")
                .key("smoothing: number?", "The seconds in which the camera covers two thirds of the way.")
                .key("limits: Tilemap|Node?", "The view stays inside this layer, or this node's shape.");
        it.procedure(
                "follow(target: Node?, options: FollowOptions?)",
                "Keeps a node in view, or with nil stops doing so.",
                "camera.follow(node, { deadZone = vec2(1, 2), smoothing = 0.2, limits = tm })",
                in -> api.stage()
                        .lookout
                        .follow(
                                in.at(0).isNil()
                                        ? Optional.empty()
                                        : Optional.of(following(
                                                Api.node(in.at(0)), in.at(1).options(following)))));
        it.procedure(
                "shake(strength: number, seconds: number?)",
                "Shakes the view by some units, fading over 0.3 s unless told.",
                "camera.shake(0.2)",
                in -> api.stage()
                        .lookout
                        .shake(
                                in.at(0).number(0, Api.FAR),
                                Math.max(Stage.TICK, in.at(1).numberOr(0.3))));
    }

    /** The target is set first, since a camera that has one must not turn the game's own camera off. */
    private static void setCamera(Api api, Node node, Arg options) {
        if (!options.get("target").isNil()) {
            ComponentApi.fill(
                    api,
                    node,
                    Camera.class,
                    ModelFactory.eINSTANCE::createCamera,
                    new Arg(
                            options.owner(),
                            options.name(),
                            Values.table("target", options.get("target").value())));
        }
        ComponentApi.fill(api, node, Camera.class, ModelFactory.eINSTANCE::createCamera, options);
    }

    private static Lookout.Following following(Node target, Arg options) {
        Arg deadZone = options.get("deadZone");
        Optional<Node> limits = Optional.of(options.get("limits"))
                .filter(given -> !given.isNil())
                .map(given -> given.as(LiveLayer.class)
                        .map(live -> Nodes.of(live.layer))
                        .or(() -> given.as(Node.class))
                        .orElseThrow(() -> given.wrong("a tilemap or a node")));
        return new Lookout.Following(
                target,
                deadZone.isNil() ? new Vector2d() : Api.position(deadZone).absolute(),
                Math.max(0, options.get("smoothing").numberOr(0)),
                limits);
    }
}

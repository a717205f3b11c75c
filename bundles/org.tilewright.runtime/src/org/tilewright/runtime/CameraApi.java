package org.tilewright.runtime;

import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.grid.Box;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;

/** The module {@code camera}, and {@code node:setCamera}. */
final class CameraApi {
    private CameraApi() {}

    static void declare(Api api) {
        ComponentApi.options(api, "CameraOptions", ModelPackage.Literals.CAMERA);
        api.nodes.action(
                "setCamera(options: CameraOptions)",
                "Makes it a camera, or changes that. Setting `active` turns the others off.",
                "node:setCamera{ projection = 'orthographic', orthoHeight = 12, active = true }",
                (node, in) ->
                        ComponentApi.fill(api, node, Camera.class, ModelFactory.eINSTANCE::createCamera, in.at(0)));
        module(api, api.module("camera"));
    }

    private static void module(Api api, Binding<Game> it) {
        it.function(
                "worldToScreen(pos: position): vec2",
                "The pixel that shows a place at depth 0.",
                "print(camera.worldToScreen(node))",
                in -> api.of(toScreen(api.game).transformPosition(Api.position(in.at(0)))));
        it.function(
                "screenToWorld(pixel: position): vec2",
                "The place at depth 0 that a pixel shows.",
                "print(camera.screenToWorld(input.mouse()))",
                in -> api.of(toScreen(api.game).invert().transformPosition(Api.position(in.at(0)))));
        TableType following = it.table("FollowOptions")
                .key("deadZone: vec2?", "How far the target may stray from the middle, each way.")
                .key("smoothing: number?", "The seconds in which the camera covers two thirds of the way.")
                .key("limits: Tilemap?", "The view stays inside this layer.");
        it.procedure(
                "follow(target: Node?, options: FollowOptions?)",
                "Keeps a node in view.",
                "camera.follow(node, { deadZone = vec2(1, 2), smoothing = 0.2, limits = tm })",
                in -> {
                    Arg options = in.at(1).options(following);
                    Box limits = Box.NONE;
                    if (!options.get("limits").isNil()) {
                        LiveLayer layer = TilemapApi.layer(api, options.get("limits"));
                        limits = layer.space()
                                .geometry()
                                .boxAround(layer.layer.getBounds())
                                .transformed(layer.space().gridToWorld());
                    }
                    api.stage()
                            .lookout
                            .follow(
                                    in.at(0).isNil()
                                            ? Optional.empty()
                                            : Optional.of(new Lookout.Following(
                                                    Api.node(in.at(0)),
                                                    options.get("deadZone").isNil()
                                                            ? new Vector2d()
                                                            : Api.position(options.get("deadZone"))
                                                                    .absolute(),
                                                    Math.max(
                                                            0,
                                                            options.get("smoothing")
                                                                    .numberOr(0)),
                                                    limits)));
                });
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

    private static Matrix3x2d toScreen(Game game) {
        Vector3d view = game.stage().lookout.view(game.assets);
        double scale = game.settings().getHeight() / view.z;
        return new Matrix3x2d()
                .translation(game.settings().getWidth() / 2.0, game.settings().getHeight() / 2.0)
                .scale(scale, -scale)
                .translate(-view.x, -view.y);
    }
}

package org.tilewright.runtime;

import java.util.Optional;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.tilewright.assets.Assets;
import org.tilewright.model.Camera;
import org.tilewright.model.Lens;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.grid.Box;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** Where a scene is seen from: its active camera, or else the middle of its tile layers. */
final class Lookout {
    private static final double DEFAULT_HEIGHT = 12;

    private final Stage stage;
    private final double aspect;
    private final Vector2d shaken = new Vector2d();
    private final Random random = new Random(0);
    private Optional<Following> following = Optional.empty();
    private double shake;
    private double calming;

    /**
     * @param deadZone how far the target may stray from the middle, each way
     * @param smoothing the seconds in which the camera covers about two thirds of the way
     * @param limits what the view stays inside, unless it is empty
     */
    record Following(Node target, Vector2dc deadZone, double smoothing, Box limits) {}

    Lookout(Stage stage, Project settings) {
        this.stage = stage;
        aspect = (double) settings.getWidth() / settings.getHeight();
    }

    Optional<Camera> camera() {
        return Stage.below(stage.scene.getRoot())
                .flatMap(node -> Nodes.component(node, Camera.class).stream())
                .filter(Camera::isActive)
                .findFirst();
    }

    /** Turns every other camera off. */
    void activate(Camera camera) {
        Stage.below(stage.scene.getRoot())
                .forEach(node -> Nodes.component(node, Camera.class).ifPresent(each -> each.setActive(each == camera)));
    }

    void follow(Optional<Following> value) {
        following = value;
        if (value.isPresent() && camera().isEmpty()) {
            Node node = Nodes.create("Camera", ModelFactory.eINSTANCE.createCamera());
            stage.scene.getRoot().getChildren().add(node);
            stage.adopt(node, stage.path);
            NodeApi.place(node, Placement.of(value.get().target).origin());
        }
    }

    /** What the camera follows. */
    Optional<Node> target() {
        return following.map(Following::target);
    }

    void shake(double strength, double seconds) {
        shake = strength;
        calming = strength / (seconds * Game.RATE);
    }

    void advance() {
        shaken.set(random.nextDouble(-1, 1), random.nextDouble(-1, 1)).mul(shake);
        shake = Math.max(0, shake - calming);
        following.filter(it -> stage.has(it.target)).ifPresent(it -> camera().ifPresent(camera -> chase(it, camera)));
    }

    private void chase(Following how, Camera camera) {
        Vector2d at = Placement.of(Nodes.of(camera)).origin();
        Vector2d way = Placement.of(how.target).origin().sub(at);
        way.sub(new Vector2d(way).min(how.deadZone).max(how.deadZone.negate(new Vector2d())));
        at.fma(1 - StrictMath.exp(-Stage.TICK / how.smoothing), way);
        if (!how.limits.isEmpty()) {
            double height = heightOf(camera);
            at.set(
                    inside(at.x, how.limits.minX(), how.limits.maxX(), height * aspect),
                    inside(at.y, how.limits.minY(), how.limits.maxY(), height));
        }
        NodeApi.place(Nodes.of(camera), at);
    }

    private static double inside(double middle, double min, double max, double size) {
        return max - min <= size ? (min + max) / 2 : Math.clamp(middle, min + size / 2, max - size / 2);
    }

    /** A perspective camera that is not in front of depth 0 stands where it sees as much as an orthographic one. */
    private static double distanceOf(Camera camera) {
        double z = Placement.of(Nodes.of(camera)).z();
        return z > 0 ? z : camera.getOrthoHeight() / 2 / Math.tan(Math.toRadians(camera.getFovY() / 2));
    }

    private static double heightOf(Camera camera) {
        return camera.getProjection() == Lens.ORTHOGRAPHIC
                ? camera.getOrthoHeight()
                : 2 * distanceOf(camera) * Math.tan(Math.toRadians(camera.getFovY() / 2));
    }

    /** The middle of the view, and its height at depth 0 as z. */
    Vector3d view(Assets assets) {
        Optional<Camera> camera = camera();
        if (camera.isPresent()) {
            return new Vector3d(Placement.of(Nodes.of(camera.get())).origin().add(shaken), heightOf(camera.get()));
        }
        Box all = Nodes.layers(stage.scene.getRoot()).stream()
                .filter(layer -> !layer.getBounds().isEmpty())
                .map(layer -> {
                    LayerSpace space = assets.space(layer);
                    return space.geometry().boxAround(layer.getBounds()).transformed(space.gridToWorld());
                })
                .reduce(Box.NONE, Box::union);
        return all.isEmpty()
                ? new Vector3d(shaken, DEFAULT_HEIGHT)
                : new Vector3d(
                        all.minX() + all.width() / 2 + shaken.x,
                        all.minY() + all.height() / 2 + shaken.y,
                        Math.max(all.height(), all.width() / aspect));
    }

    Matrix4d worldToClip(Vector3dc view) {
        Matrix4d matrix = new Matrix4d().scaling(2 / (view.z() * aspect), 2 / view.z(), 0);
        camera().filter(it -> it.getProjection() == Lens.PERSPECTIVE).ifPresent(it -> matrix.m23(-1 / distanceOf(it)));
        return matrix.translate(-view.x(), -view.y(), 0);
    }
}

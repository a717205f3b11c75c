package org.tilewright.runtime;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CameraView;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.NodeShapes;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.NodeRef;

/** Where a scene is seen from: its active camera, or else the middle of its tile layers. It moves those that follow. */
final class Lookout {
    private final Stage stage;
    private final Assets assets;
    private final Vector2d shaken = new Vector2d();
    private final Random random = new Random(0);
    private Optional<Following> following = Optional.empty();
    private boolean begun;
    private double shake;
    private double calming;

    /**
     * @param deadZone how far the target may stray from the middle, each way
     * @param smoothing the seconds in which the camera covers about two thirds of the way
     * @param limits the node whose box the view stays inside
     */
    record Following(Node target, Vector2dc deadZone, double smoothing, Optional<Node> limits) {}

    Lookout(Stage stage, Assets assets) {
        this.stage = stage;
        this.assets = assets;
    }

    Optional<Camera> camera() {
        return Cameras.active(stage.scene.getRoot());
    }

    /** Turns every other camera off. One with a target is never the view, and takes no part in this. */
    void activate(Camera camera) {
        if (camera.getTarget().isEmpty()) {
            Cameras.all(stage.scene.getRoot()).stream()
                    .filter(each -> each.getTarget().isEmpty())
                    .forEach(each -> each.setActive(each == camera));
        }
    }

    /** Replaces what the active camera follows. A scene without one gets one that shows art at its own size. */
    void follow(Optional<Following> value) {
        following = value;
        camera().ifPresent(camera -> camera.eUnset(ModelPackage.Literals.CAMERA__FOLLOW));
        if (value.isPresent() && camera().isEmpty()) {
            Camera camera = ModelFactory.eINSTANCE.createCamera();
            camera.setOrthoHeight(Cameras.picture(assets).height() / stage.scene.getPixelsPerUnit());
            Node node = Nodes.create("Camera", camera);
            stage.scene.getRoot().getChildren().add(node);
            stage.adopt(node, stage.path);
            NodeApi.place(node, Placement.of(value.get().target).origin());
        }
    }

    /** What the camera follows. */
    Optional<Node> target() {
        return following.or(() -> camera().flatMap(this::ownFollowing)).map(Following::target);
    }

    /** A weaker shake does not cut a stronger one short. */
    void shake(double strength, double seconds) {
        if (strength >= shake || strength == 0) {
            shake = strength;
            calming = strength / (seconds * Game.RATE);
        }
    }

    void advance() {
        shaken.set(random.nextDouble(-1, 1), random.nextDouble(-1, 1)).mul(shake);
        shake = Math.max(0, shake - calming);
        List<Camera> all = Cameras.all(stage.scene.getRoot());
        Optional<Camera> active = following.flatMap(it -> camera());
        for (Camera camera : all) {
            (active.equals(Optional.of(camera)) ? following : ownFollowing(camera))
                    .filter(how -> stage.has(how.target))
                    .ifPresent(how -> chase(camera, how));
        }
        begun = true;
    }

    private Optional<Following> ownFollowing(Camera camera) {
        return named(camera, camera.getFollow())
                .map(target -> new Following(
                        target,
                        new Vector2d(camera.getDeadZoneX(), camera.getDeadZoneY()),
                        camera.getSmoothing(),
                        named(camera, camera.getLimits())));
    }

    /** Ids are those of the scene that the camera comes from. */
    private static Optional<Node> named(Camera camera, @Nullable NodeRef ref) {
        return ref != null && EcoreUtil.getRootContainer(camera) instanceof Scene scene
                ? Nodes.subtree(scene.getRoot()).stream()
                        .filter(node -> node.getId().equals(ref.id()))
                        .findFirst()
                : Optional.empty();
    }

    /** A scene starts with its cameras on their targets, and not on the way to them. */
    private void chase(Camera camera, Following how) {
        CameraView view = CameraView.of(camera);
        Vector2d way = Placement.of(how.target).origin().sub(view.centre());
        if (begun) {
            way.sub(new Vector2d(way).min(how.deadZone).max(how.deadZone.negate(new Vector2d())));
            way.mul(how.smoothing > 0 ? 1 - StrictMath.exp(-Stage.TICK / how.smoothing) : 1);
        }
        Vector2d at = way.add(view.centre());
        Box limits = how.limits
                .map(node -> NodeShapes.subtreeBox(node, assets)
                        .transformed(Placement.of(node).toWorld()))
                .orElse(Box.NONE);
        if (!limits.isEmpty()) {
            CellRect picture = Cameras.pictureOf(camera, assets);
            at.set(
                    inside(at.x, limits.minX(), limits.maxX(), view.height() * picture.width() / picture.height()),
                    inside(at.y, limits.minY(), limits.maxY(), view.height()));
        }
        NodeApi.place(Nodes.of(camera), at);
    }

    private static double inside(double middle, double min, double max, double size) {
        return max - min <= size ? (min + max) / 2 : Math.max(min + size / 2, Math.min(middle, max - size / 2));
    }

    CameraView view() {
        return camera().map(CameraView::of)
                .orElseGet(() -> Cameras.overview(stage.scene.getRoot(), assets))
                .moved(shaken);
    }

    /** From the world at depth 0 to the pixels of the game's picture. */
    Matrix3x2d toPicture() {
        CellRect picture = Cameras.picture(assets);
        return view().toPicture(picture.width(), picture.height());
    }

    /** From a node's units to the pixels of the game's picture that show it, with its depth and its parallax. */
    Matrix3x2d toPicture(Placement placed) {
        Optional<Node> screen = Cameras.screenOf(placed.node());
        if (screen.isPresent()) {
            return Cameras.screenToPicture(screen.get()).mul(placed.toWorld());
        }
        CellRect picture = Cameras.picture(assets);
        CameraView view = view();
        return new Matrix3x2d()
                .scaleAround(view.enlargement(placed.z()), picture.width() / 2.0, picture.height() / 2.0)
                .mul(view.toPicture(picture.width(), picture.height()))
                .mul(view.show(placed, stage.scene, picture.height()).toWorld());
    }
}

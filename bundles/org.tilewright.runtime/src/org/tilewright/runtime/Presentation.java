package org.tilewright.runtime;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.tilewright.assets.CameraView;
import org.tilewright.model.Camera;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Placement;

/** Says how to draw a game between two ticks. It changes nothing in the game. */
public final class Presentation {
    /** What moved by more than this share of the view's height in a tick has jumped, and is not shown on the way. */
    private static final double LEAP = 0.25;

    /** The same for the change of an axis, as a share of its length. Mirroring is such a jump. */
    private static final double TWIST = 0.5;

    private final Game game;
    private final Map<Node, Placement> earlier = new IdentityHashMap<>();
    private Optional<Before> before = Optional.empty();

    private record Before(Stage stage, Optional<Camera> camera, CameraView view) {}

    /**
     * @param time of animations, in seconds
     * @param pose where and in what colour to draw a node, given how it is
     */
    public record Frame(Scene scene, CameraView view, double time, UnaryOperator<Placement> pose) {}

    public Presentation(Game game) {
        this.game = game;
    }

    /** Call it before each tick. */
    public void remember() {
        Stage stage = game.stage();
        earlier.clear();
        // A scene's scripts put things in place in its first tick.
        if (hasBegun()) {
            Placement.inTreeOrder(stage.scene.getRoot()).forEach(placed -> earlier.put(placed.node(), placed));
        }
        before = Optional.of(new Before(stage, stage.lookout.camera(), stage.lookout.view()));
    }

    /** Whether the scene has had a tick. One that was only just loaded has not been set up by its scripts. */
    public boolean hasBegun() {
        return before.filter(it -> it.stage == game.stage()).isPresent();
    }

    /** @param share of the way from the tick before to the last one */
    public Frame frame(double share) {
        Stage stage = game.stage();
        CameraView now = stage.lookout.view();
        double leap = LEAP * now.height();
        CameraView view = before.filter(
                        it -> !earlier.isEmpty() && it.stage == stage && it.camera.equals(stage.lookout.camera()))
                .map(it -> between(it.view, now, share, leap))
                .orElse(now);
        return new Frame(
                game.scene(),
                view,
                stage.ticks * Stage.TICK,
                placed -> stage.buttons.tinted(between(placed, share, leap)));
    }

    private static CameraView between(CameraView then, CameraView now, double share, double leap) {
        double turn = Math.IEEEremainder(now.angle() - then.angle(), 2 * Math.PI);
        return share >= 1
                        || then.centre().distance(now.centre()) > leap
                        || Math.abs(then.height() - now.height()) > leap
                        || Math.abs(turn) > TWIST
                ? now
                : new CameraView(
                        then.centre().lerp(now.centre(), share, new Vector2d()),
                        now.angle() - turn * (1 - share),
                        then.height() + (now.height() - then.height()) * share,
                        now.distance(),
                        now.snaps());
    }

    private Placement between(Placement now, double share, double leap) {
        Placement then = earlier.get(now.node());
        if (then == null
                || share >= 1
                || !then.shown()
                || then.toWorld().equals(now.toWorld())
                || then.origin().distance(now.origin()) > leap) {
            return now;
        }
        Matrix3x2dc a = then.toWorld();
        Matrix3x2dc b = now.toWorld();
        Vector2d x = axis(new Vector2d(a.m00(), a.m01()), new Vector2d(b.m00(), b.m01()), share);
        Vector2d y = axis(new Vector2d(a.m10(), a.m11()), new Vector2d(b.m10(), b.m11()), share);
        Vector2d origin = then.origin().lerp(now.origin(), share);
        return now.withTransform(new Matrix3x2d(x.x, x.y, y.x, y.y, origin.x, origin.y));
    }

    private static Vector2d axis(Vector2d then, Vector2d now, double share) {
        return then.distance(now) > TWIST * now.length() ? now : then.lerp(now, share);
    }
}

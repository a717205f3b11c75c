package org.tilewright.runtime.physics;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.BodyKind;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/**
 * A node's body. An upright dynamic one is <i>steered</i> for each step before which its {@code vx} was set: it then
 * follows the ground, rides on what it stands on, and does not rub on walls.
 */
public final class NodeBody {
    /** The least upward part of the normal of what can be stood on: a slope of 50 degrees. */
    static final double GROUND = 0.64;

    /** A kinematic body that was moved further than this in a tick has jumped, and carries nothing along. */
    private static final double GLIDE = 1;

    private static final int MOST_PIECES = 32;

    final RigidBody settings;
    final Body body;
    boolean steered;

    /** Whether a script has set its speed for this step. */
    private boolean driven;

    private final Physics physics;
    private final Vector2d place = new Vector2d(Double.NaN);
    private final Vector2d scale = new Vector2d();

    /** Of the floors that it rests on, the normals of those that it would run into to the left and to the right. */
    private final Vector2d leftGround = new Vector2d();

    private final Vector2d rightGround = new Vector2d();
    /** The part of its speed in a step that is not its own. */
    private final Vec2 carried = new Vec2();

    /** Where it was when the step began. */
    private final Vec2 from = new Vec2();

    private @Nullable Body support;
    private double angle;

    /** Half of its narrower side. Moving further than that in a step, it could skip over something. */
    private double girth;

    private double dropping;
    private boolean changed = true;
    private boolean jumped;
    private boolean following;
    private boolean weightless;
    private boolean grounded;
    private boolean onWall;
    private boolean onCeiling;

    NodeBody(RigidBody settings, Physics physics, Body body) {
        this.settings = settings;
        this.physics = physics;
        this.body = body;
        body.setUserData(this);
        settings.eAdapters().add(new AdapterImpl() {
            @Override
            @NonNullByDefault({})
            public void notifyChanged(Notification change) {
                changed |= !change.isTouch();
            }
        });
    }

    Node node() {
        return Nodes.of(settings);
    }

    public double vx() {
        return body.getLinearVelocity().x;
    }

    public double vy() {
        return body.getLinearVelocity().y;
    }

    public void setVx(double value) {
        body.setLinearVelocity(new Vec2((float) value, (float) vy()));
        steered = settings.getType() == BodyKind.DYNAMIC && !settings.isRotates();
        driven = true;
    }

    public void setVy(double value) {
        driven = true;
        jumped |= value > 0 && (float) value != (float) vy();
        body.setLinearVelocity(new Vec2((float) vx(), (float) value));
    }

    public boolean isGrounded() {
        return grounded;
    }

    public boolean isOnWall() {
        return onWall;
    }

    public boolean isOnCeiling() {
        return onCeiling;
    }

    /** The seconds for which it still passes through one-way tiles. */
    public double dropping() {
        return dropping;
    }

    public void dropThrough(double seconds) {
        dropping = seconds;
    }

    /** Takes on what scripts did to the node. Just before a step, a kinematic body glides there instead. */
    void pull(boolean stepping) {
        Matrix3x2dc world = Placement.of(node()).toWorld();
        double handed = world.determinant() < 0 ? -1 : 1;
        Vector2d size = new Vector2d(
                handed * Vector2d.length(world.m00(), world.m01()), Vector2d.length(world.m10(), world.m11()));
        double turn = Math.atan2(handed * world.m01(), handed * world.m00());
        if (changed || !size.equals(scale, 1e-9)) {
            scale.set(size);
            build();
        }
        Vector2d target = new Vector2d(world.m20(), world.m21());
        boolean turned = Math.abs(Math.IEEEremainder(turn - angle, 2 * Math.PI)) > 1e-9;
        if (!turned && body.getType() == BodyType.KINEMATIC && target.distance(place) < GLIDE) {
            if (stepping
                    && (!target.equals(place, 1e-9)
                            || target.distance(body.getPosition().x, body.getPosition().y) > Settings.linearSlop)) {
                carried.set(Shapes.vec(target).subLocal(body.getPosition()).mulLocal(Physics.RATE));
                body.getLinearVelocity().addLocal(carried);
                place.set(target);
            }
        } else if (turned || !target.equals(place, 1e-9)) {
            support = target.distance(place) < GLIDE ? support : null;
            place.set(target);
            angle = turn;
            body.setTransform(Shapes.vec(place), (float) angle);
        }
    }

    private void build() {
        changed = false;
        while (body.getFixtureList() != null) {
            body.destroyFixture(body.getFixtureList());
        }
        body.setType(BodyType.valueOf(settings.getType().getName()));
        body.setFixedRotation(!settings.isRotates());
        body.setLinearDamping((float) settings.getDamping());
        for (Shape shape : Shapes.of(settings, scale)) {
            FixtureDef definition = new FixtureDef();
            definition.shape = shape;
            definition.density = 1;
            definition.friction = (float) settings.getFriction();
            definition.restitution = (float) settings.getBounce();
            definition.isSensor = settings.isTrigger();
            definition.filter = physics.filter(settings.getPhysicsLayer(), settings.getPhysicsMask());
            body.createFixture(definition);
        }
        Box box = Shapes.around(body);
        girth = Math.min(box.width(), box.height()) / 2;
    }

    /** Comes after every body has been pulled, since it needs the speed of its support. */
    void beforeStep(double gravity) {
        Body under = support;
        double pull = -gravity * settings.getGravityScale();
        following = steered && !jumped && dropping <= 0 && pull > 0;
        steered |= driven && pull == 0 && settings.getType() == BodyKind.DYNAMIC && !settings.isRotates();
        weightless = pull == 0;
        from.set(body.getPosition());
        body.setBullet(body.getLinearVelocity().length() / Physics.RATE > girth);
        body.setGravityScale((float) settings.getGravityScale());
        if (following && under != null) {
            carried.set(under.getLinearVelocity());
            Vector2d ground = vx() < 0 ? leftGround : rightGround;
            // Gravity presses it squarely on the ground, so that none of it is along the slope.
            Vector2d speed = new Vector2d(vx(), -vx() * ground.x / ground.y).fma(-pull / Physics.RATE, ground);
            body.setLinearVelocity(Shapes.vec(speed).addLocal(carried));
            body.setGravityScale(0);
        } else {
            following = false;
        }
        forgetContacts();
    }

    private void forgetContacts() {
        grounded = false;
        onWall = false;
        onCeiling = false;
        support = null;
    }

    /** Whether it slides freely on a surface, as a steered body does on all but a floor that it has just landed on. */
    boolean slidesOn(double normalY) {
        return steered && (following || weightless || normalY <= GROUND);
    }

    /** Runs a test at places along the last step that lie close enough to leave no gap, and then where it ended. */
    void sweep(Runnable test) {
        Vec2 at = body.getPosition();
        float x = at.x;
        float y = at.y;
        int pieces = (int) Math.min(MOST_PIECES, Math.ceil(Vector2d.length(x - from.x, y - from.y) / (2 * girth)));
        for (int i = 1; i < pieces; i++) {
            at.set(from.x + (x - from.x) * i / pieces, from.y + (y - from.y) * i / pieces);
            test.run();
        }
        at.set(x, y);
        test.run();
    }

    /** Whether it went further than its own size in the last step. */
    boolean hasLeapt() {
        return Vector2d.length(body.getPosition().x - from.x, body.getPosition().y - from.y) > 2 * girth;
    }

    /** Whether it walked on the ground in this step. */
    boolean isFollowing() {
        return following;
    }

    /** Notes something that blocks it.  */
    void rests(Vector2dc normal, Body other, boolean bouncy) {
        onCeiling |= normal.y() < -GROUND;
        onWall |= Math.abs(normal.y()) <= GROUND;
        grounded |= normal.y() > GROUND;
        if (normal.y() > GROUND && !bouncy) {
            if (support == null || normal.x() > leftGround.x) {
                leftGround.set(normal);
            }
            if (support == null || normal.x() < rightGround.x) {
                rightGround.set(normal);
            }
            support = other;
        }
    }

    /** Moves the node to where the step left the body. */
    void push() {
        body.getLinearVelocity().subLocal(carried);
        carried.setZero();
        dropping = Math.max(0, dropping - 1.0 / Physics.RATE);
        steered = false;
        driven = false;
        jumped = false;
        Node node = node();
        Vector2d target = new Vector2d(place);
        if (body.getType() == BodyType.DYNAMIC) {
            if (!Shapes.vec(place).equals(body.getPosition())) {
                place.set(target.set(body.getPosition().x, body.getPosition().y));
            }
        } else if (vx() == 0 && vy() == 0) {
            return;
        } else {
            // It goes along with a parent that has moved, besides its own way.
            place.add(vx() / Physics.RATE, vy() / Physics.RATE);
            target = Placement.of(node).origin().add(vx() / Physics.RATE, vy() / Physics.RATE);
        }
        Matrix3x2dc parent =
                Nodes.parent(node).map(it -> Placement.of(it).toWorld()).orElseGet(Matrix3x2d::new);
        Vector2d local = parent.invert(new Matrix3x2d()).transformPosition(target);
        if (local.isFinite() && local.distance(node.getX(), node.getY()) > 1e-9) {
            node.setX(local.x);
            node.setY(local.y);
        }
        if ((float) angle != body.getAngle()) {
            node.setRotation(
                    node.getRotation() + Math.signum(parent.determinant()) * Math.toDegrees(body.getAngle() - angle));
            angle = body.getAngle();
        }
    }
}

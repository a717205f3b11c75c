package org.tilewright.runtime.physics;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.IgnoredPair;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Tilemap;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** The physics of one scene. One thread owns it. */
public final class Physics {
    /** Steps in a second. */
    public static final int RATE = 60;

    static {
        // The tables and approximations are off by enough to make a resting body creep.
        Settings.SINCOS_LUT_ENABLED = false;
        Settings.FAST_ATAN2 = false;
    }

    private final Assets assets;
    private final List<IgnoredPair> ignored;
    private final Contacts contacts = new Contacts(this::report);
    private final Map<Node, NodeBody> bodies = new LinkedHashMap<>();
    private final Map<Node, TileBody> layers = new LinkedHashMap<>();
    private final Set<Node> moved = new LinkedHashSet<>();
    private Map<Touch, Hit> touches = new LinkedHashMap<>();
    private final World world =
            new World(
                    new Vec2(0, -20),
                    new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE),
                    new Broadphase()) {
                /**
                 * A new contact starts disabled, so a fast body would pass before the continuous solver looked at it.
                 */
                @Override
                @NonNullByDefault({})
                public Contact popContact(Fixture one, int oneIndex, Fixture other, int otherIndex) {
                    Contact contact = super.popContact(one, oneIndex, other, otherIndex);
                    if (contact != null) {
                        contact.setEnabled(true);
                    }
                    return contact;
                }
            };

    public Physics(Assets assets, List<IgnoredPair> ignored) {
        this.assets = assets;
        this.ignored = ignored;
        world.setAllowSleep(false);
        world.setContactListener(contacts);
        // JBox2D's sensors see only dynamic bodies, so triggers are tested apart.
        world.setContactFilter(new ContactFilter() {
            @Override
            @NonNullByDefault({})
            public boolean shouldCollide(Fixture one, Fixture other) {
                return !one.isSensor() && !other.isSensor() && meet(one.getFilterData(), other.getFilterData());
            }
        });
    }

    public Vector2d gravity() {
        return Shapes.vector(world.getGravity());
    }

    public void setGravity(Vector2dc value) {
        world.setGravity(Shapes.vec(value));
    }

    public static boolean isSolid(Tilemap layer) {
        return TileBody.isSolid(layer);
    }

    Filter filter(int layer, int mask) {
        Filter filter = new Filter();
        filter.categoryBits = 1 << layer - 1;
        filter.maskBits = mask;
        for (IgnoredPair pair : ignored) {
            if (pair.getFirst() == layer || pair.getSecond() == layer) {
                filter.maskBits &= ~(1 << pair.getFirst() + pair.getSecond() - layer - 1);
            }
        }
        return filter;
    }

    static boolean meet(Filter one, Filter other) {
        return (one.maskBits & other.categoryBits) != 0 && (other.maskBits & one.categoryBits) != 0;
    }

    /** Takes in a node that is new, or has a new component. */
    public void adopt(Node node) {
        Optional<Tilemap> layer = Nodes.component(node, Tilemap.class);
        if (layer.isPresent()) {
            Optional.ofNullable(bodies.remove(node)).ifPresent(it -> world.destroyBody(it.body));
            layers.computeIfAbsent(node, it -> new TileBody(layer.get(), assets, this, world));
        } else {
            Nodes.component(node, RigidBody.class)
                    .ifPresent(settings -> bodies.computeIfAbsent(node, it -> {
                                BodyDef definition = new BodyDef();
                                definition.position =
                                        Shapes.vec(Placement.of(node).origin());
                                return new NodeBody(settings, this, world.createBody(definition));
                            })
                            .pull(false));
        }
    }

    public void remove(Node node) {
        Optional.ofNullable(bodies.remove(node)).ifPresent(it -> world.destroyBody(it.body));
        Optional.ofNullable(layers.remove(node)).ifPresent(TileBody::clear);
    }

    public Optional<NodeBody> bodyOf(Node node) {
        return Optional.ofNullable(bodies.get(node));
    }

    /** Notes that a script moved a node, for rays that are cast before the next step. */
    public void moved(Node node) {
        if (!bodies.isEmpty()) {
            moved.add(node);
        }
    }

    /** Advances by a tick, and gives all that then touches. */
    public Map<Touch, Hit> step() {
        moved.clear();
        touches = new LinkedHashMap<>();
        if (bodies.isEmpty()) {
            // Empties the list of new fixtures, which each one that goes is searched for in.
            world.getContactManager().findNewContacts();
            return touches;
        }
        layers.values().forEach(TileBody::refresh);
        bodies.values().forEach(it -> it.pull(true));
        for (NodeBody each : bodies.values()) {
            each.beforeStep(world.getGravity().y);
            Box reach = Shapes.around(each.body).grown(Settings.maxTranslation);
            layers.values().forEach(layer -> layer.cover(reach));
        }
        world.step(1f / RATE, 8, 3);
        // JBox2D's contacts are those from before it moved anything.
        world.getContactManager().collide();
        for (NodeBody each : bodies.values()) {
            if (each.isFollowing() && Footing.regain(each, contacts)) {
                for (ContactEdge near = each.body.getContactList(); near != null; near = near.next) {
                    near.contact.update(contacts);
                }
            }
        }
        for (Contact each = world.getContactList(); each != null; each = each.getNext()) {
            if (each.isTouching() && each.isEnabled()) {
                note(each);
            }
        }
        bodies.values().forEach(NodeBody::push);
        for (NodeBody each : bodies.values()) {
            boolean looking = each.settings.isTrigger() || each.hasLeapt();
            each.sweep(() -> {
                if (looking) {
                    overlaps(each);
                }
                layers.values().forEach(layer -> layer.areasAround(each.body, hit -> both(each.node(), true, hit)));
            });
        }
        return touches;
    }

    private void note(Contact contact) {
        Vector2d normal = report(contact);
        Body first = contact.getFixtureA().getBody();
        NodeBody second = (NodeBody) contact.getFixtureB().getBody().getUserData();
        second.rests(normal, first, contact.getRestitution() > 0);
        if (first.getUserData() instanceof NodeBody own) {
            own.rests(normal.negate(new Vector2d()), second.body, contact.getRestitution() > 0);
        }
    }

    /** Returns its normal. */
    private Vector2d report(Contact contact) {
        Vector2d normal = contacts.normal(contact);
        both(
                ((NodeBody) contact.getFixtureB().getBody().getUserData()).node(),
                false,
                hit(contact.getFixtureA(), contacts.point(contact), normal));
        return normal;
    }

    static Hit hit(Fixture fixture, Vector2dc point, Vector2dc normal) {
        return fixture.getUserData() instanceof Edge edge
                ? edge.hit(point, normal)
                : new Hit(((NodeBody) fixture.getBody().getUserData()).node(), point, normal, Optional.empty(), "");
    }

    private void both(Node node, boolean trigger, Hit hit) {
        touches.putIfAbsent(new Touch(node, hit.other(), trigger, hit.area()), hit);
        touches.putIfAbsent(
                new Touch(hit.other(), node, trigger, hit.area()),
                new Hit(node, hit.point(), hit.normal().negate(new Vector2d()), hit.cell(), hit.area()));
    }

    private void overlaps(NodeBody own) {
        Body body = own.body;
        for (Fixture other : Footing.near(body, Shapes.around(body))) {
            if ((own.settings.isTrigger() || other.isSensor())
                    && Shapes.overlap(body, other.getShape(), other.getBody().getTransform())) {
                both(own.node(), true, hit(other, Shapes.vector(body.getPosition()), new Vector2d()));
            }
        }
    }

    /** Hears of a line in the world. A trigger has the role of an area. */
    public interface Outlines {
        void add(Node node, CollisionRole role, List<Vector2dc> points, boolean closed);
    }

    /**
     * Tells of the shapes in and near a part of the world. It makes no fixtures, which would change the order of
     * contacts.
     */
    public void outline(Box view, Outlines into) {
        layers.values().forEach(layer -> layer.outline(view, into));
        bodies.values().stream()
                .filter(each -> !Shapes.around(each.body).intersection(view).isEmpty())
                .forEach(each -> {
                    for (Fixture part = each.body.getFixtureList(); part != null; part = part.getNext()) {
                        into.add(
                                each.node(),
                                part.isSensor() ? CollisionRole.AREA : CollisionRole.SOLID,
                                Shapes.outline(part),
                                true);
                    }
                });
    }

    /** The first thing on a ray. */
    public Optional<Hit> raycast(Ray ray) {
        layers.values().forEach(TileBody::refresh);
        moved.forEach(node ->
                Placement.inTreeOrder(node).forEach(it -> bodyOf(it.node()).ifPresent(own -> own.pull(false))));
        moved.clear();
        return ray.cast(world, layers.values());
    }
}

package org.tilewright.runtime.physics;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.contacts.Contact;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Decides which of JBox2D's contacts block. It runs inside a step, so it calls no script. */
@NonNullByDefault({})
final class Contacts implements ContactListener {
    /** Below this an edge is level with a body's feet, and cannot be a wall to it. */
    private static final double LIP = 0.01;

    private static final Vector2dc UP = new Vector2d(0, 1);

    /** Those with one-way edges that a body has started through, until it is clear of them. */
    private final Set<Contact> passing = new HashSet<>();

    private final WorldManifold manifold = new WorldManifold();
    private final Consumer<Contact> bounced;

    Contacts(Consumer<Contact> bounced) {
        this.bounced = bounced;
    }

    /** From the first fixture to the second. */
    Vector2d normal(Contact contact) {
        contact.getWorldManifold(manifold);
        return Shapes.vector(manifold.normal);
    }

    /** The middle of the contact whose {@link #normal} was last asked for. */
    Vector2d point(Contact contact) {
        return Shapes.vector(manifold.points[0])
                .lerp(Shapes.vector(manifold.points[contact.getManifold().pointCount - 1]), 0.5);
    }

    /** JBox2D puts an edge first in its contacts. */
    @Override
    public void beginContact(Contact contact) {
        if (contact.getFixtureA().getUserData() instanceof Edge edge
                && edge.isOneWay()
                && !edge.isUnder(contact.getFixtureB().getBody(), normal(contact))) {
            passing.add(contact);
        }
    }

    @Override
    public void endContact(Contact contact) {
        passing.remove(contact);
    }

    @Override
    public void preSolve(Contact contact, Manifold before) {
        Vector2d normal = normal(contact);
        NodeBody second = (NodeBody) contact.getFixtureB().getBody().getUserData();
        boolean wall = Math.abs(normal.y) <= NodeBody.GROUND;
        if (contact.getFixtureA().getUserData() instanceof Edge edge) {
            if (edge.isOneWay() && second.dropping() > 0) {
                passing.add(contact);
            }
            boolean through = edge.isOneWay() && (passing.contains(contact) || !edge.holds(normal));
            contact.setEnabled(!through && !(wall && edge.depth(second.body, UP) < LIP));
        }
        contact.resetFriction();
        if (second.slidesOn(normal.y)
                || contact.getFixtureA().getBody().getUserData() instanceof NodeBody first
                        && first.slidesOn(-normal.y)) {
            contact.setFriction(0);
        }
    }

    /** What bounces has often parted again by the end of the step. */
    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        if (contact.getRestitution() > 0) {
            bounced.accept(contact);
        }
    }
}

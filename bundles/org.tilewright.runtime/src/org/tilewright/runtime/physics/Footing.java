package org.tilewright.runtime.physics;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.TimeOfImpact;
import org.jbox2d.common.Sweep;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.tilewright.model.grid.Box;

/** Keeps a walking body on ground that falls away under it. */
final class Footing {
    /** How far the steepest ground drops for each unit across. */
    private static final double STEEPEST = 1.2;

    private static final double SLACK = 0.03;

    private Footing() {}

    /** The fixtures of other bodies in an area that a body can meet. */
    static List<Fixture> near(Body body, Box area) {
        List<Fixture> found = new ArrayList<>();
        body.getWorld()
                .queryAABB(
                        other -> {
                            if (other.getBody() != body
                                    && Physics.meet(
                                            other.getFilterData(),
                                            body.getFixtureList().getFilterData())) {
                                found.add(other);
                            }
                            return true;
                        },
                        Shapes.aabb(area));
        return found;
    }

    /** Lowers a body that has just left the ground back onto it, if that is near, and says whether it did. */
    static boolean regain(NodeBody walker, Contacts contacts) {
        Body body = walker.body;
        for (ContactEdge each = body.getContactList(); each != null; each = each.next) {
            Contact contact = each.contact;
            double side = contact.getFixtureB().getBody() == body ? 1 : -1;
            if (contact.isTouching() && contact.isEnabled() && side * contacts.normal(contact).y > NodeBody.GROUND) {
                return false;
            }
        }
        float reach = (float) ((Math.abs(walker.vx()) * STEEPEST + Math.max(0, walker.vy())) / Physics.RATE + SLACK);
        float share = 1;
        for (Fixture other : near(body, Shapes.around(body).grown(reach))) {
            boolean floor = !(other.getUserData() instanceof Edge edge)
                    || edge.outward().y() > NodeBody.GROUND && (!edge.isOneWay() || edge.isUnder(body, edge.outward()));
            for (Fixture own = body.getFixtureList(); floor && !other.isSensor() && own != null; own = own.getNext()) {
                share = Math.min(share, impact(own, other, reach));
            }
        }
        if (share < 1) {
            body.setTransform(body.getPosition().sub(new Vec2(0, share * reach)), body.getAngle());
            body.getLinearVelocity().y = Math.min(0, body.getLinearVelocity().y);
        }
        return share < 1;
    }

    /** The share of a drop after which a fixture lands on another, or 1. */
    private static float impact(Fixture own, Fixture other, float drop) {
        TimeOfImpact.TOIInput input = new TimeOfImpact.TOIInput();
        input.proxyA.set(other.getShape(), 0);
        input.proxyB.set(own.getShape(), 0);
        still(input.sweepA, other.getBody());
        still(input.sweepB, own.getBody());
        input.sweepB.c.y -= drop;
        input.tMax = 1;
        TimeOfImpact.TOIOutput output = new TimeOfImpact.TOIOutput();
        own.getBody().getWorld().getPool().getTimeOfImpact().timeOfImpact(output, input);
        return output.state == TimeOfImpact.TOIOutputState.TOUCHING && output.t > 0 ? output.t : 1;
    }

    private static void still(Sweep sweep, Body body) {
        sweep.set(body.m_sweep);
        sweep.c0.set(sweep.c);
        sweep.a0 = sweep.a;
    }
}

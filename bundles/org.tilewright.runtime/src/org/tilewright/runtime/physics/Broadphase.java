package org.tilewright.runtime.physics;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;

/**
 * JBox2D's tree of boxes. Its own test of whether a shape is still in its box is backwards, so it moves all in every
 * step.
 */
@NonNullByDefault({})
final class Broadphase implements BroadPhaseStrategy {
    /** A box reaches this many times as far ahead as JBox2D would have it, so that it lasts for more steps. */
    private static final float FORESIGHT = 3;

    private final DynamicTree tree = new DynamicTree();

    @Override
    public boolean moveProxy(int id, AABB box, Vec2 way) {
        AABB own = tree.getFatAABB(id);
        if (own.lowerBound.x <= box.lowerBound.x
                && own.lowerBound.y <= box.lowerBound.y
                && box.upperBound.x <= own.upperBound.x
                && box.upperBound.y <= own.upperBound.y) {
            return false;
        }
        return tree.moveProxy(id, box, way.length() < Settings.aabbExtension ? way.mul(FORESIGHT) : way);
    }

    @Override
    public int createProxy(AABB box, Object data) {
        return tree.createProxy(box, data);
    }

    @Override
    public void destroyProxy(int id) {
        tree.destroyProxy(id);
    }

    @Override
    public Object getUserData(int id) {
        return tree.getUserData(id);
    }

    @Override
    public AABB getFatAABB(int id) {
        return tree.getFatAABB(id);
    }

    @Override
    public void query(TreeCallback callback, AABB box) {
        tree.query(callback, box);
    }

    @Override
    public void raycast(TreeRayCastCallback callback, RayCastInput ray) {
        tree.raycast(callback, ray);
    }

    @Override
    public int computeHeight() {
        return tree.computeHeight();
    }

    @Override
    public int getHeight() {
        return tree.getHeight();
    }

    @Override
    public int getMaxBalance() {
        return tree.getMaxBalance();
    }

    @Override
    public float getAreaRatio() {
        return tree.getAreaRatio();
    }

    @Override
    public int getInsertionCount() {
        return tree.getInsertionCount();
    }

    @Override
    public void drawTree(DebugDraw draw) {
        tree.drawTree(draw);
    }
}

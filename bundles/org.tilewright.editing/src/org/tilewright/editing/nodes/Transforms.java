package org.tilewright.editing.nodes;

import org.eclipse.emf.ecore.EAttribute;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Placement;

/** Moves nodes by their place in the world. */
final class Transforms {
    /** Values are kept to this many parts of a unit, so that files do not fill with rounding noise. */
    private static final double PARTS = 1e6;

    private Transforms() {}

    static double tidy(double value) {
        return Math.clamp(Math.rint(value * PARTS) / PARTS, -1e9, 1e9) + 0.0;
    }

    static void set(Node node, EAttribute attribute, double value) {
        if (Double.isFinite(value)) {
            Overrides.set(
                    node,
                    attribute,
                    Math.clamp(tidy(value), AttributeText.min(attribute), AttributeText.max(attribute)));
        }
    }

    /** From the world to the units in which a node's position is given. */
    static Matrix3x2d worldToParent(Node node) {
        return Nodes.parent(node)
                .map(parent -> Placement.of(parent).toWorld().invert(new Matrix3x2d()))
                .orElseGet(Matrix3x2d::new);
    }

    static void moveTo(Node node, Vector2dc world) {
        Vector2d local = worldToParent(node).transformPosition(world, new Vector2d());
        set(node, ModelPackage.Literals.NODE__X, local.x);
        set(node, ModelPackage.Literals.NODE__Y, local.y);
    }

    /** Gives a node, under whatever parent it now has, the place in the world that it had. Shear cannot be kept. */
    static void restore(Node node, Placement was) {
        Matrix3x2d local = worldToParent(node).mul(was.toWorld());
        double scaleX = Math.hypot(local.m00, local.m01) * (node.getScaleX() < 0 ? -1 : 1);
        moveTo(node, was.origin());
        set(
                node,
                ModelPackage.Literals.NODE__Z,
                was.z()
                        - Nodes.parent(node)
                                .map(parent -> Placement.of(parent).z())
                                .orElse(0.0));
        if (scaleX != 0) {
            double turn = Math.toDegrees(Math.atan2(local.m01 / scaleX, local.m00 / scaleX)) - node.getRotation();
            set(node, ModelPackage.Literals.NODE__ROTATION, node.getRotation() + Math.IEEEremainder(turn, 360));
            set(node, ModelPackage.Literals.NODE__SCALE_X, scaleX);
            set(node, ModelPackage.Literals.NODE__SCALE_Y, local.determinant() / scaleX);
        }
    }
}

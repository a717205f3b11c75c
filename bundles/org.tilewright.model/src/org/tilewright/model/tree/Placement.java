package org.tilewright.model.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Node;
import org.tilewright.model.values.Rgba;

/**
 * A node with all that it inherits from its ancestors.
 *
 * @param toWorld from the node's units to the world's
 * @param color the product of tints and opacities, with straight alpha, each channel from 0 to 1
 * @param blend the node's mode, or if that is normal, that of the nearest ancestor whose is not
 * @param sorter the outermost node, this one included, that sorts this by Y
 */
public record Placement(
        Node node,
        Matrix3x2dc toWorld,
        double z,
        Vector4fc color,
        BlendMode blend,
        boolean shown,
        @Nullable Placement sorter) {
    /** Depths are sums of decimals, so those that differ by less than the inverse of this count as equal. */
    private static final double DEPTH_PRECISION = 1e6;

    /** Draw order, for a stable sort of what is in tree order. All that one node sorts by Y is together, at its z. */
    public static final Comparator<Placement> BACK_TO_FRONT = Comparator.comparingLong(placed -> {
        Placement sorter = placed.sorter;
        return Math.round((sorter == null ? placed.z : sorter.z) * DEPTH_PRECISION);
    });

    public static Placement of(Node node) {
        return Nodes.parent(node)
                .map(Placement::of)
                .orElseGet(
                        () -> new Placement(node, new Matrix3x2d(), 0, new Vector4f(1), BlendMode.NORMAL, true, null))
                .child(node);
    }

    /** A subtree, with the nodes of its instances. */
    public static List<Placement> inTreeOrder(Node root) {
        return inTreeOrder(root, node -> true);
    }

    /** Some of a subtree's nodes. Those that are passed over cost little. */
    public static List<Placement> inTreeOrder(Node root, Predicate<Node> wanted) {
        List<Placement> all = new ArrayList<>();
        visit(root, wanted, all::add);
        return all;
    }

    /** The same without a list, which in a crowded scene is much for the collector to keep. */
    public static void visit(Node root, Predicate<Node> wanted, Consumer<Placement> visitor) {
        of(root).collect(wanted, visitor);
    }

    /** A subtree in draw order: by world z, then in tree order. */
    public static List<Placement> backToFront(Node root) {
        return backToFront(root, node -> true);
    }

    /** The same, for some of its nodes. */
    public static List<Placement> backToFront(Node root, Predicate<Node> wanted) {
        List<Placement> all = inTreeOrder(root, wanted);
        all.sort(BACK_TO_FRONT);
        return all;
    }

    /** Where the node is in the world. */
    public Vector2d origin() {
        return new Vector2d(toWorld.m20(), toWorld.m21());
    }

    private void collect(Predicate<Node> wanted, Consumer<Placement> into) {
        if (wanted.test(node)) {
            into.accept(this);
        }
        for (Node each : Nodes.children(node)) {
            if (!Nodes.children(each).isEmpty()) {
                child(each).collect(wanted, into);
            } else if (wanted.test(each)) {
                into.accept(child(each));
            }
        }
    }

    private Placement child(Node child) {
        Matrix3x2d transform = new Matrix3x2d(toWorld).translate(child.getX(), child.getY());
        if (child.getRotation() != 0) {
            transform.rotate(Math.toRadians(child.getRotation()));
        }
        transform.scale(child.getScaleX(), child.getScaleY());
        Rgba tint = child.getTint();
        Vector4fc colored = tint.argb() == Rgba.WHITE.argb() && child.getOpacity() == 1
                ? color
                : new Vector4f(tint.red(), tint.green(), tint.blue(), (float) (tint.alpha() * child.getOpacity()))
                        .div(255)
                        .mul(color);
        Placement placed = new Placement(
                child,
                transform,
                z + child.getZ(),
                colored,
                child.getBlend() == BlendMode.NORMAL ? blend : child.getBlend(),
                shown && child.isVisible(),
                sorter);
        return sorter == null && child.isSortByY()
                ? new Placement(child, transform, placed.z, placed.color, placed.blend, placed.shown, placed)
                : placed;
    }

    /** The same, moved to a place in the world. */
    public Placement at(Vector2dc place) {
        return withTransform(
                new Matrix3x2d(toWorld.m00(), toWorld.m01(), toWorld.m10(), toWorld.m11(), place.x(), place.y()));
    }

    /** The same, with another transform to the world. */
    public Placement withTransform(Matrix3x2dc transform) {
        return new Placement(node, transform, z, color, blend, shown, sorter);
    }

    /** The same, with its colour multiplied. */
    public Placement tinted(Rgba tint) {
        return new Placement(
                node,
                toWorld,
                z,
                new Vector4f(tint.red(), tint.green(), tint.blue(), tint.alpha())
                        .div(255)
                        .mul(color),
                blend,
                shown,
                sorter);
    }
}

package org.tilewright.editing.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;

/**
 * Merges the trees of three scenes. A node is known by its id wherever it has moved, and the root by being the root.
 */
final class NodeMerge {
    private static final String ROOT = "";

    private final Side ours;
    private final Side base;
    private final Side theirs;
    private final ValueMerge values;
    private final Findings findings;

    /** Our nodes as the merge adds to them. */
    private final Map<String, Node> merged;

    /** A scene's tree as it was before the merge. */
    private record Side(
            SequencedMap<String, Node> nodes, Map<String, String> parents, Map<String, List<String>> children) {
        static Side of(Scene scene) {
            Side side = new Side(new LinkedHashMap<>(), new HashMap<>(), new HashMap<>());
            for (Node node : Nodes.subtree(scene.getRoot())) {
                side.nodes.put(keyOf(node), node);
                side.children.put(
                        keyOf(node),
                        node.getChildren().stream().map(NodeMerge::keyOf).toList());
                node.getChildren().forEach(child -> side.parents.put(keyOf(child), keyOf(node)));
            }
            return side;
        }

        boolean has(String key) {
            return nodes.containsKey(key);
        }

        String parent(String key) {
            return parents.getOrDefault(key, ROOT);
        }

        List<String> childrenOf(String key) {
            return children.getOrDefault(key, List.of());
        }

        boolean changedFrom(Side base, String key) {
            return !base.has(key)
                    || !parent(key).equals(base.parent(key))
                    || !Likeness.same(nodes.get(key), base.nodes.get(key));
        }
    }

    NodeMerge(Scene ours, Scene base, Scene theirs, ValueMerge values, Findings findings) {
        this.ours = Side.of(ours);
        this.base = Side.of(base);
        this.theirs = Side.of(theirs);
        this.values = values;
        this.findings = findings;
        merged = new LinkedHashMap<>(this.ours.nodes());
    }

    private static String keyOf(Node node) {
        return node.eContainer() instanceof Node ? node.getId() : ROOT;
    }

    void run() {
        // Parents come first, so a node's new parent is in its own place before the node moves under it.
        theirs.nodes().forEach(this::bringIn);
        theirs.nodes().forEach((key, node) -> {
            if (!merged.containsKey(key) && merged.containsKey(theirs.parent(key)) && hasLostChanges(key)) {
                findings.item(
                        merged.get(theirs.parent(key)),
                        ModelPackage.Literals.NODE__CHILDREN,
                        key,
                        Optional.empty(),
                        Optional.of(node));
            }
        });
        for (Node node : Nodes.subtree(merged.get(ROOT)).reversed()) {
            arrangeChildren(node);
        }
    }

    private void bringIn(String key, Node their) {
        if (ours.has(key)) {
            Node node = merged.get(key);
            values.merge(node, base.has(key) ? base.nodes().get(key) : ValueMerge.blank(node), their);
            move(key, node);
        } else if (!base.has(key) && merged.containsKey(theirs.parent(key))) {
            Node copy = ModelFactory.eINSTANCE.createNode();
            Likeness.saved(their).forEach(feature -> ValueMerge.set(copy, feature, Features.values(their, feature)));
            Features.list(merged.get(theirs.parent(key)), ModelPackage.Literals.NODE__CHILDREN)
                    .addUnique(copy);
            merged.put(key, copy);
        }
    }

    private void move(String key, Node node) {
        String wanted = theirs.parent(key);
        if (wanted.equals(ours.parent(key)) || base.has(key) && wanted.equals(base.parent(key))) {
            return;
        }
        if (base.has(key)
                && ours.parent(key).equals(base.parent(key))
                && merged.containsKey(wanted)
                && !EcoreUtil.isAncestor(node, merged.get(wanted))) {
            merged.get(wanted).getChildren().add(node);
        } else {
            findings.parent(node, theirs.nodes().get(wanted));
        }
    }

    /** Whether they changed or added anything in a subtree that we removed. */
    private boolean hasLostChanges(String key) {
        return !merged.containsKey(key)
                && (theirs.changedFrom(base, key)
                        || theirs.childrenOf(key).stream().anyMatch(this::hasLostChanges));
    }

    private boolean removedThere(String key) {
        return base.has(key) && !theirs.has(key);
    }

    /** Its children's own children have been arranged, so one that has none left holds nothing of ours. */
    private void arrangeChildren(Node node) {
        String key = keyOf(node);
        Set<Node> dropped = new HashSet<>();
        for (Node child : node.getChildren()) {
            String id = keyOf(child);
            if (removedThere(id) && child.getChildren().isEmpty() && !ours.changedFrom(base, id)) {
                dropped.add(child);
            } else if (removedThere(id) && !removedThere(key)) {
                findings.item(node, ModelPackage.Literals.NODE__CHILDREN, id, Optional.of(child), Optional.empty());
            }
        }
        node.getChildren().removeAll(dropped);
        if (Order.clashes(ours.childrenOf(key), base.childrenOf(key), theirs.childrenOf(key))) {
            findings.order(node, theirs.childrenOf(key));
        }
        List<String> order = Order.merge(
                ours.childrenOf(key),
                base.childrenOf(key),
                theirs.childrenOf(key),
                node.getChildren().stream().map(NodeMerge::keyOf).toList());
        Order.arrange(
                node,
                ModelPackage.Literals.NODE__CHILDREN,
                order.stream().map(merged::get).toList());
    }
}

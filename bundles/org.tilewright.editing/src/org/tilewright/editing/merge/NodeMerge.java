package org.tilewright.editing.merge;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;

/** Merges the trees of three scenes. */
final class NodeMerge {

    private final SceneTree ours;
    private final SceneTree base;
    private final SceneTree theirs;
    private final ValueMerge values;
    private final Findings findings;

    /** Our nodes as the merge adds to them. */
    private final Map<String, Node> merged;

    NodeMerge(Scene ours, Scene base, Scene theirs, ValueMerge values, Findings findings) {
        this.ours = SceneTree.of(ours);
        this.base = SceneTree.of(base);
        this.theirs = SceneTree.of(theirs);
        this.values = values;
        this.findings = findings;
        merged = new LinkedHashMap<>(this.ours.nodes());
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
        for (Node node : Nodes.subtree(merged.get(SceneTree.ROOT)).reversed()) {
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
        String key = SceneTree.keyOf(node);
        Set<Node> dropped = new HashSet<>();
        for (Node child : node.getChildren()) {
            String id = SceneTree.keyOf(child);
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
                node.getChildren().stream().map(SceneTree::keyOf).toList());
        Order.arrange(
                node,
                ModelPackage.Literals.NODE__CHILDREN,
                order.stream().map(merged::get).toList());
    }
}

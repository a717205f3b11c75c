package org.tilewright.editing.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;

/** A scene's tree at one moment. A node is known by its id wherever it has moved, and the root by being the root. */
record SceneTree(SequencedMap<String, Node> nodes, Map<String, String> parents, Map<String, List<String>> children) {
    static final String ROOT = "";

    static SceneTree of(Scene scene) {
        SceneTree tree = new SceneTree(new LinkedHashMap<>(), new HashMap<>(), new HashMap<>());
        for (Node node : Nodes.subtree(scene.getRoot())) {
            tree.nodes.put(keyOf(node), node);
            tree.children.put(
                    keyOf(node),
                    node.getChildren().stream().map(SceneTree::keyOf).toList());
            node.getChildren().forEach(child -> tree.parents.put(keyOf(child), keyOf(node)));
        }
        return tree;
    }

    static String keyOf(Node node) {
        return node.eContainer() instanceof Node ? node.getId() : ROOT;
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

    boolean changedFrom(SceneTree base, String key) {
        return !base.has(key)
                || !parent(key).equals(base.parent(key))
                || !Likeness.same(nodes.get(key), base.nodes.get(key));
    }
}

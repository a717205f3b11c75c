package org.tilewright.ui.widgets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;

/** Shows a node's children a page at a time, since the toolkit takes long over each row of a tree. */
final class NodePages {
    static final int SIZE = 200;

    private final Function<Node, List<Node>> children;
    private final Map<Node, Integer> pages = new WeakHashMap<>();

    /** A row that stands for the children before or after a page. */
    record Turn(Node parent, int page, String label) {}

    NodePages(Function<Node, List<Node>> children) {
        this.children = children;
    }

    /** Nodes and turns. */
    List<Object> rowsUnder(Node parent) {
        List<Node> all = children.apply(parent);
        int page = Math.min(pages.getOrDefault(parent, 0), Math.max(0, all.size() - 1) / SIZE);
        int end = Math.min(all.size(), (page + 1) * SIZE);
        List<Object> rows = new ArrayList<>(all.subList(page * SIZE, end));
        if (page > 0) {
            rows.addFirst(new Turn(parent, page - 1, "%,d before\u2026".formatted(page * SIZE)));
        }
        if (end < all.size()) {
            rows.add(new Turn(parent, page + 1, "%,d more\u2026".formatted(all.size() - end)));
        }
        return rows;
    }

    void follow(Turn turn) {
        pages.put(turn.parent, turn.page);
    }

    /** Turns to the pages that hold a node and its ancestors. Says whether any changed. */
    boolean reveal(Node node) {
        boolean turned = false;
        List<Node> lineage = Nodes.lineage(node);
        for (int i = 1; i < lineage.size(); i++) {
            int index = children.apply(lineage.get(i)).indexOf(lineage.get(i - 1));
            if (index >= 0 && pages.getOrDefault(lineage.get(i), 0) != index / SIZE) {
                pages.put(lineage.get(i), index / SIZE);
                turned = true;
            }
        }
        return turned;
    }

    /** Leaves out the nodes that their parents' pages do not hold. */
    List<Node> shownOf(List<Node> nodes) {
        Map<Node, Set<Object>> rows = new HashMap<>();
        return nodes.stream()
                .filter(node -> Nodes.parent(node)
                        .map(parent -> rows.computeIfAbsent(parent, key -> Set.copyOf(rowsUnder(key))))
                        .filter(page -> !page.isEmpty() && !page.contains(node))
                        .isEmpty())
                .toList();
    }
}

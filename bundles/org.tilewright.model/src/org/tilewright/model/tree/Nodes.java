package org.tilewright.model.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.model.Component;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.values.Ids;

/** Makes nodes and answers questions about their place in a scene. */
public final class Nodes {
    /** How far in front of the last layer a new one goes. */
    public static final double LAYER_STEP = 0.1;

    private Nodes() {}

    public static Node create(String name, Component... components) {
        Node node = ModelFactory.eINSTANCE.createNode();
        node.setId(Ids.random());
        node.setName(name);
        node.getComponents().addAll(List.of(components));
        return node;
    }

    public static Optional<Node> parent(Node node) {
        return node.eContainer() instanceof Node parent ? Optional.of(parent) : Optional.empty();
    }

    /** The node that has a component. */
    public static Node of(Component component) {
        return (Node) component.eContainer();
    }

    /** A node, then its parent, and so on to the root. */
    public static List<Node> lineage(Node node) {
        List<Node> lineage = new ArrayList<>();
        for (EObject at = node; at instanceof Node each; at = at.eContainer()) {
            lineage.add(each);
        }
        return lineage;
    }

    /** A node and its descendants, in tree order. */
    public static List<Node> subtree(Node root) {
        List<Node> nodes = new ArrayList<>();
        collect(root, nodes);
        return nodes;
    }

    private static void collect(Node node, List<Node> into) {
        into.add(node);
        for (Node child : node.getChildren()) {
            collect(child, into);
        }
    }

    public static <T extends Component> Optional<T> component(Node node, Class<T> type) {
        return node.getComponents().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** The node at a path of names below the root, such as {@code Level/Ground}. The root's name may lead it. */
    public static Optional<Node> find(Node root, String path) {
        return subtree(root).stream()
                .filter(node -> pathOf(node).equals(path) || pathOf(node).equals(root.getName() + "/" + path))
                .findFirst();
    }

    /** The names from the root down to a node, joined by slashes. */
    public static String pathOf(Node node) {
        return lineage(node).reversed().stream().map(Node::getName).collect(Collectors.joining("/"));
    }

    public static boolean isShown(Node node) {
        return lineage(node).stream().allMatch(Node::isVisible);
    }

    public static boolean isLocked(Node node) {
        return lineage(node).stream().anyMatch(Node::isLocked);
    }

    /** The tile layers in a subtree, hidden ones too, from back to front. */
    public static List<Tilemap> layers(Node root) {
        return Placement.backToFront(root).stream()
                .flatMap(placed -> component(placed.node(), Tilemap.class).stream())
                .toList();
    }
}

package org.tilewright.model.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.values.Ids;

/** Makes nodes and answers questions about their place in a scene. An instance's nodes count as being under it. */
public final class Nodes {
    private Nodes() {}

    public static Node create(String name, Component... components) {
        Node node = ModelFactory.eINSTANCE.createNode();
        node.setId(Ids.random());
        node.setName(name);
        node.getComponents().addAll(List.of(components));
        return node;
    }

    public static Optional<Node> parent(Node node) {
        return node.eContainer() instanceof Node parent
                ? Optional.of(parent)
                : Expansion.around(node).map(Expansion::instance).map(instance -> (Node) instance.eContainer());
    }

    /** The root of the scene that the node is an instance of, if it is one, and then its own children. */
    public static List<Node> children(Node node) {
        Optional<Expansion> inner = expansionOf(node);
        return inner.isEmpty()
                ? node.getChildren()
                : Stream.concat(Stream.of(inner.get().root()), node.getChildren().stream())
                        .toList();
    }

    static Optional<Expansion> expansionOf(Node node) {
        return component(node, Instance.class).flatMap(Expansion::of);
    }

    /** Whether something belongs to another scene, and is only shown here by an instance. */
    public static boolean isInstanced(EObject object) {
        return Expansion.around(object).isPresent();
    }

    /** The node that has a component. */
    public static Node of(Component component) {
        return (Node) component.eContainer();
    }

    /** The node that something is, or is a part of. */
    public static Optional<Node> around(EObject part) {
        return Stream.iterate(part, Objects::nonNull, EObject::eContainer)
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .findFirst();
    }

    /** A node, and all that it contains but other nodes. */
    public static List<EObject> parts(Node node) {
        List<EObject> parts = new ArrayList<>(List.of(node));
        for (EReference containment : node.eClass().getEAllContainments()) {
            if (containment != ModelPackage.Literals.NODE__CHILDREN) {
                Features.values(node, containment).forEach(part -> parts.addAll(Features.tree((EObject) part)));
            }
        }
        return parts;
    }

    /** A node, then its parent, and so on to the root. */
    public static List<Node> lineage(Node node) {
        List<Node> lineage = new ArrayList<>();
        for (Optional<Node> at = Optional.of(node); at.isPresent(); at = parent(at.get())) {
            lineage.add(at.get());
        }
        return lineage;
    }

    /** A node and its own descendants, not those of instances, in tree order. */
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
        for (Component component : node.getComponents()) {
            if (type.isInstance(component)) {
                return Optional.of(type.cast(component));
            }
        }
        return Optional.empty();
    }

    /** The node at a path of names below the root, such as {@code Level/Ground}. The root's name may lead it. */
    public static Optional<Node> find(Node root, String path) {
        return Placement.inTreeOrder(root).stream()
                .map(Placement::node)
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

    /** The pixels of a node's art to one of its units, which the scene that it comes from says. */
    public static double pixelsPerUnit(Node node) {
        return EcoreUtil.getRootContainer(node) instanceof Scene scene
                ? scene.getPixelsPerUnit()
                : (Double) ModelPackage.Literals.SCENE__PIXELS_PER_UNIT.getDefaultValue();
    }

    /** A subtree's own tile layers, hidden ones too, from back to front. */
    public static List<Tilemap> layers(Node root) {
        return Placement.backToFront(root).stream()
                .flatMap(placed -> component(placed.node(), Tilemap.class).stream())
                .filter(layer -> !isInstanced(layer))
                .toList();
    }
}

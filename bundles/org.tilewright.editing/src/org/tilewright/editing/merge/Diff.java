package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.xml.XmlElement;

/** Lists what differs between two versions of a document, pairing their parts as {@link Merge} does. */
public final class Diff {
    private final List<Difference> found = new ArrayList<>();

    private Diff() {}

    /** Both are only read, and must be of one kind. */
    public static List<Difference> between(Document before, Document after) {
        Diff diff = new Diff();
        diff.compare(before, after);
        if (after instanceof Scene scene) {
            diff.compareTrees(SceneTree.of((Scene) before), SceneTree.of(scene));
        }
        return diff.found;
    }

    /** Gives an old version the very chunks of a new one wherever they are equal, which makes comparing them quick. */
    public static void shareCells(Scene before, Scene after) {
        Map<String, Node> nodes = SceneTree.of(after).nodes();
        for (Tilemap old : Nodes.layers(before.getRoot())) {
            Optional.ofNullable(nodes.get(SceneTree.keyOf(Nodes.of(old))))
                    .flatMap(node -> Nodes.component(node, Tilemap.class))
                    .ifPresent(now -> {
                        old.setCells(Likeness.sharing(old.getCells(), now.getCells()));
                        old.setPainted(Likeness.sharing(old.getPainted(), now.getPainted()));
                    });
        }
    }

    private void compareTrees(SceneTree before, SceneTree after) {
        after.nodes().forEach((key, node) -> {
            if (!before.has(key)) {
                addNode(Difference.Kind.ADDED, key, after, before);
                return;
            }
            Node old = before.nodes().get(key);
            if (!before.parent(key).equals(after.parent(key))) {
                add(Difference.Kind.CHANGED, old, node, "moved here from " + Nodes.pathOf((Node) old.eContainer()));
            }
            if (!Order.agree(before.childrenOf(key), after.childrenOf(key))) {
                add(Difference.Kind.CHANGED, old, node, "its children are in another order");
            }
            compare(old, node);
        });
        before.nodes().keySet().stream()
                .filter(key -> !after.has(key))
                .forEach(key -> addNode(Difference.Kind.REMOVED, key, before, after));
    }

    /** A subtree that only one side has is one difference. */
    private void addNode(Difference.Kind kind, String key, SceneTree with, SceneTree without) {
        if (without.has(with.parent(key))) {
            Node node = with.nodes().get(key);
            boolean added = kind == Difference.Kind.ADDED;
            long below = Nodes.subtree(node).stream()
                    .skip(1)
                    .filter(each -> !without.has(each.getId()))
                    .count();
            found.add(new Difference(
                    kind,
                    Nodes.pathOf(node)
                            + (added ? ": added" : ": removed")
                            + (below == 0 ? "" : ", with " + below + (below == 1 ? " node" : " nodes") + " under it"),
                    Optional.of(node).filter(it -> !added),
                    Optional.of(node).filter(it -> added),
                    new CellSet()));
        }
    }

    private void compare(EObject before, EObject after) {
        Likeness.saved(after)
                .filter(feature ->
                        feature == ModelPackage.Literals.TILEMAP__BOUNDS || !CellMerge.FEATURES.contains(feature))
                .filter(feature -> feature instanceof EReference || !Likeness.same(before, after, feature))
                .forEach(feature -> compare(before, after, feature));
        if (after instanceof Tilemap layer) {
            found.addAll(CellDiff.between((Tilemap) before, layer));
        }
    }

    private void compare(EObject before, EObject after, EStructuralFeature feature) {
        List<Object> old = Features.values(before, feature);
        List<Object> now = Features.values(after, feature);
        if (feature instanceof EAttribute) {
            boolean printable = Stream.concat(old.stream(), now.stream())
                    .noneMatch(value -> value instanceof CellGrid || value instanceof XmlElement);
            add(
                    Difference.Kind.CHANGED,
                    before,
                    after,
                    feature.getName() + " changed"
                            + (printable
                                    ? " from " + Findings.shown(feature, old) + " to " + Findings.shown(feature, now)
                                    : ""));
            return;
        }
        var oldItems = Keys.index(old);
        var newItems = Keys.index(now);
        if (oldItems.isPresent() && newItems.isPresent()) {
            compareItems(before, after, oldItems.get(), newItems.get());
            if (!Order.agree(
                    List.copyOf(oldItems.get().keySet()),
                    List.copyOf(newItems.get().keySet()))) {
                add(Difference.Kind.CHANGED, before, after, "its " + feature.getName() + " are in another order");
            }
        } else if (!Likeness.same(before, after, feature)) {
            add(Difference.Kind.CHANGED, before, after, "its " + feature.getName() + " changed");
        }
    }

    private void compareItems(EObject before, EObject after, Map<String, EObject> old, Map<String, EObject> now) {
        now.forEach((key, item) -> {
            if (!old.containsKey(key)) {
                add(Difference.Kind.ADDED, before, after, withValue(item) + " was added");
            } else if (old.get(key).eClass() == item.eClass()) {
                compare(old.get(key), item);
            } else {
                add(Difference.Kind.CHANGED, before, after, withValue(item) + " is of another type");
            }
        });
        old.forEach((key, item) -> {
            if (!now.containsKey(key)) {
                add(Difference.Kind.REMOVED, before, after, withValue(item) + " was removed");
            }
        });
    }

    private static String withValue(EObject item) {
        EStructuralFeature value = item.eClass().getEStructuralFeature("value");
        return Places.label(item)
                + (item instanceof Property ? " (" + Findings.shown(value, Features.values(item, value)) + ")" : "");
    }

    private void add(Difference.Kind kind, EObject before, EObject after, String what) {
        found.add(new Difference(
                kind, Places.describe(after) + ": " + what, Nodes.around(before), Nodes.around(after), new CellSet()));
    }
}

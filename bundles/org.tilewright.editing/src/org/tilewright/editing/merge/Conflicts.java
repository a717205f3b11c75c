package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.History;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Conflict;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.files.Documents;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;

/** Settles the conflicts that merges have stored in a document, which {@link Document#getConflicts} lists. */
public final class Conflicts {
    // What a conflict is about, where that is no feature of the model.
    static final String PARENT = "(parent)";
    static final String ORDER = "(order)";

    private Conflicts() {}

    /** The node, component, tile or other part that a conflict is about, unless it has been removed since. */
    public static Optional<EObject> subject(Conflict conflict) {
        return conflict.eContainer() instanceof Document document
                ? Places.find(document, conflict.getPath())
                : Optional.empty();
    }

    /** Visits the cells that a conflict is about, if it is about any. */
    public static void forEachCell(Conflict conflict, GridGeometry.CellVisitor visitor) {
        int[] marks = new int[Chunk.AREA];
        conflict.getWhere().forEachChunk((chunkX, chunkY, chunk) -> {
            chunk.read(marks);
            IntStream.range(0, marks.length)
                    .filter(i -> marks[i] != 0)
                    .forEach(i -> visitor.visit(
                            chunkX << Chunk.SHIFT | i & Chunk.SIDE - 1, chunkY << Chunk.SHIFT | i >> Chunk.SHIFT));
        });
    }

    static CellSet cellsOf(Conflict conflict) {
        CellSet cells = new CellSet();
        forEachCell(conflict, (x, y) -> cells.add(new CellPoint(x, y)));
        return cells;
    }

    /** Keeps things as they are, and forgets the other side's version, as one step. */
    public static void keepOurs(History history, List<Conflict> conflicts) {
        history.edit("Keep Mine", () -> List.copyOf(conflicts).forEach(EcoreUtil::remove));
    }

    /**
     * Puts the other side's version in place of ours, as one step.
     *
     * @return those that stay, because what they are about is gone or their version no longer fits
     */
    public static List<Conflict> takeTheirs(History history, List<Conflict> conflicts) {
        List<Conflict> left = new ArrayList<>();
        history.edit(
                "Take Theirs",
                () -> List.copyOf(conflicts).forEach(conflict -> {
                    if (takeTheirs(conflict)) {
                        EcoreUtil.remove(conflict);
                    } else {
                        left.add(conflict);
                    }
                }));
        return left;
    }

    private static boolean takeTheirs(Conflict conflict) {
        Optional<EObject> subject = subject(conflict);
        if (subject.isEmpty()) {
            return false;
        }
        EObject owner = subject.get();
        EStructuralFeature feature = owner.eClass().getEStructuralFeature(conflict.getFeature());
        if (feature == null) {
            return owner instanceof Node node && rearrange(node, conflict);
        }
        if (owner instanceof Tilemap && owner.eGet(feature) instanceof CellGrid ours) {
            CellEditor cells = ours.edit();
            forEachCell(
                    conflict,
                    (x, y) -> cells.set(
                            x,
                            y,
                            conflict.getCells().get(x, y),
                            conflict.getCells().extras(x, y)));
            owner.eSet(feature, cells.toGrid());
            return true;
        }
        List<Object> values = new ArrayList<>();
        try {
            for (String text : conflict.getTheirs()) {
                values.add(
                        feature instanceof EAttribute attribute
                                ? AttributeText.parse(attribute, text)
                                : Documents.readPart(text, owner));
            }
        } catch (ProblemException | IllegalArgumentException noLongerFits) {
            return false;
        }
        if (!values.stream()
                .allMatch(value -> feature.getEType().isInstance(value) && withoutKnownIds(value, conflict))) {
            return false;
        }
        ValueMerge.adopt(
                owner,
                feature,
                conflict.getItem().isEmpty() ? values : withItem(owner, feature, conflict.getItem(), values));
        return true;
    }

    /**
     * Takes from a subtree that comes back those nodes that the scene has elsewhere. Says whether any of it is left.
     */
    private static boolean withoutKnownIds(Object value, Conflict conflict) {
        if (!(value instanceof Node root && conflict.eContainer() instanceof Scene scene)) {
            return true;
        }
        Set<String> known =
                Nodes.subtree(scene.getRoot()).stream().map(Node::getId).collect(Collectors.toSet());
        Nodes.subtree(root).stream()
                .filter(node -> known.contains(node.getId()))
                .forEach(EcoreUtil::remove);
        return !known.contains(root.getId());
    }

    private static List<Object> withItem(EObject owner, EStructuralFeature feature, String key, List<Object> item) {
        Map<String, Object> items =
                new LinkedHashMap<>(Keys.index(Features.values(owner, feature)).orElseThrow());
        item.stream().findFirst().ifPresentOrElse(value -> items.put(key, value), () -> items.remove(key));
        return List.copyOf(items.values());
    }

    private static boolean rearrange(Node node, Conflict conflict) {
        if (conflict.getFeature().equals(ORDER)) {
            Map<String, Node> children = new LinkedHashMap<>();
            node.getChildren().forEach(child -> children.put(child.getId(), child));
            Order.arrange(
                    node,
                    ModelPackage.Literals.NODE__CHILDREN,
                    Order.interleave(conflict.getTheirs(), List.copyOf(children.keySet())).stream()
                            .distinct()
                            .filter(children::containsKey)
                            .map(children::get)
                            .toList());
            return true;
        }
        Optional<Node> parent = conflict.getTheirs().stream()
                .findFirst()
                .flatMap(id -> Places.node((Document) conflict.eContainer(), id))
                .filter(found -> !EcoreUtil.isAncestor(node, found));
        parent.ifPresent(found -> found.getChildren().add(node));
        return parent.isPresent();
    }
}

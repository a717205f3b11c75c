package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.Conflict;
import org.tilewright.model.Document;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.Features;

/** Collects the conflicts of one merge, and stores them in the document once that is whole. */
final class Findings {
    private record Found(EObject owner, Conflict conflict, String what) {}

    private final List<Found> found = new ArrayList<>();

    void value(EObject owner, EStructuralFeature feature, List<Object> theirs) {
        List<String> texts = texts(feature, theirs);
        add(
                owner,
                feature.getName(),
                "",
                texts,
                feature instanceof EAttribute
                        ? feature.getName() + " is " + shown(feature, Features.values(owner, feature)) + " here and "
                                + shown(feature, theirs) + " there"
                        : "its " + feature.getName() + " were changed on both sides");
    }

    void item(EObject owner, EReference feature, String key, Optional<EObject> ours, Optional<EObject> theirs) {
        add(
                owner,
                feature.getName(),
                key,
                texts(feature, theirs.stream().map(Object.class::cast).toList()),
                Places.label(ours.or(() -> theirs).orElseThrow())
                        + (ours.isEmpty()
                                ? " was removed here and changed there"
                                : theirs.isEmpty()
                                        ? " was changed here and removed there"
                                        : " was changed on both sides"));
    }

    void parent(Node node, Node theirParent) {
        add(
                node,
                Conflicts.PARENT,
                "",
                List.of(theirParent.getId()),
                "it is elsewhere here, and was moved under " + theirParent.getName() + " there");
    }

    void order(Node node, List<String> theirs) {
        add(node, Conflicts.ORDER, "", theirs, "its children were put in different orders");
    }

    void cells(Tilemap layer, EAttribute feature, CellGrid where, CellGrid theirs) {
        Conflict conflict = add(layer, feature.getName(), "", List.of(), "");
        conflict.setWhere(where);
        conflict.setCells(theirs);
    }

    private Conflict add(EObject owner, String feature, String item, List<String> theirs, String what) {
        Conflict conflict = ModelFactory.eINSTANCE.createConflict();
        conflict.setFeature(feature);
        conflict.setItem(item);
        conflict.getTheirs().addAll(theirs);
        found.add(new Found(owner, conflict, what));
        return conflict;
    }

    private static List<String> texts(EStructuralFeature feature, List<Object> values) {
        return values.stream()
                .map(value -> value instanceof EObject part
                        ? Documents.writePart(part)
                        : AttributeText.format((EAttribute) feature, value))
                .toList();
    }

    static String shown(EStructuralFeature feature, List<Object> values) {
        String text = String.join(", ", texts(feature, values)).replaceAll("\\s+", " ");
        return values.isEmpty() ? "not set" : "\"" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "\"";
    }

    /** A conflict replaces an older one about the same thing, but for the cells that only that one has. */
    List<String> finish(Document ours) {
        Map<String, Conflict> stored = new LinkedHashMap<>();
        ours.getConflicts().forEach(each -> stored.put(Keys.of(each), each));
        for (Found each : found) {
            Conflict conflict = each.conflict();
            conflict.getPath().addAll(Places.pathOf(each.owner()));
            Optional.ofNullable(stored.put(Keys.of(conflict), conflict)).ifPresent(older -> addCells(older, conflict));
            conflict.setDescription(Places.describe(each.owner()) + ": "
                    + (conflict.getWhere().isEmpty()
                            ? each.what()
                            : Places.describe(Conflicts.cellsOf(conflict), "changed on both sides")));
        }
        Order.arrange(ours, ModelPackage.Literals.DOCUMENT__CONFLICTS, List.copyOf(stored.values()));
        return found.stream()
                .map(each -> each.conflict().getDescription())
                .distinct()
                .toList();
    }

    private static void addCells(Conflict older, Conflict into) {
        CellEditor where = into.getWhere().edit();
        CellEditor cells = into.getCells().edit();
        Conflicts.forEachCell(older, (x, y) -> {
            if (into.getWhere().get(x, y) == 0) {
                where.set(x, y, 1);
                cells.set(x, y, older.getCells().get(x, y), older.getCells().extras(x, y));
            }
        });
        into.setWhere(where.toGrid());
        into.setCells(cells.toGrid());
    }
}

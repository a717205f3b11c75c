package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;

/** Collects the conflicts of one merge. */
final class Findings {
    private final List<String> found = new ArrayList<>();

    void value(EObject owner, EStructuralFeature feature, List<Object> theirs) {
        found.add(owner + feature.getName());
    }

    void item(EObject owner, EReference feature, String key, Optional<EObject> ours, Optional<EObject> theirs) {
        found.add(owner + feature.getName());
    }

    void parent(Node node, Node theirParent) {
        found.add(node.getName());
    }

    void cells(Tilemap layer, EAttribute feature, CellGrid where, CellGrid theirs, int count) {
        found.add(feature.getName());
    }

    void order(EObject owner, EReference feature, List<String> theirs) {
        found.add(feature.getName());
    }

    List<String> finish(Document ours) {
        return found;
    }
}

package org.tilewright.editing.merge;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Component;
import org.tilewright.model.Conflict;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Sheets;

/** Names an object of a document, in a way that outlasts edits around it, and in words. */
public final class Places {
    private Places() {}

    /** As {@link Conflict#getPath} has it. */
    static List<String> pathOf(EObject object) {
        if (object instanceof Node node) {
            return List.of(node.getId());
        }
        EObject owner = object.eContainer();
        if (owner == null) {
            return List.of();
        }
        String key = Keys.index(Features.values(owner, object.eContainmentFeature())).orElseThrow().entrySet().stream()
                .filter(entry -> entry.getValue() == object)
                .findFirst()
                .orElseThrow()
                .getKey();
        return Stream.concat(
                        pathOf(owner).stream(),
                        Stream.of(object.eContainmentFeature().getName(), key))
                .toList();
    }

    static Optional<EObject> find(Document document, List<String> path) {
        int start = path.size() % 2;
        Optional<EObject> at = start == 0
                ? Optional.of(document)
                : node(document, path.getFirst()).map(EObject.class::cast);
        for (int i = start; i < path.size(); i += 2) {
            String list = path.get(i);
            String key = path.get(i + 1);
            at = at.filter(owner -> owner.eClass().getEStructuralFeature(list) instanceof EReference)
                    .flatMap(owner ->
                            Keys.index(Features.values(owner, owner.eClass().getEStructuralFeature(list))))
                    .flatMap(index -> Optional.ofNullable(index.get(key)));
        }
        return at;
    }

    static Optional<Node> node(Document document, String id) {
        return document instanceof Scene scene
                ? Nodes.subtree(scene.getRoot()).stream()
                        .filter(node -> node.getId().equals(id))
                        .findFirst()
                : Optional.empty();
    }

    /** Such as "Level/Door, the property locked". */
    public static String describe(EObject object) {
        if (object instanceof Node node) {
            return Nodes.pathOf(node);
        }
        EObject owner = object.eContainer();
        return owner == null || owner instanceof Document
                ? label(object)
                : object instanceof Component ? describe(owner) : describe(owner) + ", " + label(object);
    }

    static String label(EObject object) {
        String kind = object instanceof Property
                ? "property"
                : object.eClass()
                        .getName()
                        .replaceAll("(?<=.)(\\p{Upper})", " $1")
                        .toLowerCase(Locale.ROOT);
        if (object instanceof Terrain terrain) {
            return "the terrain " + terrain.getName();
        }
        if (object instanceof Sheet sheet) {
            return ("the sheet " + sheet.getName()).strip();
        }
        if (object instanceof Conflict conflict) {
            return "the conflict \"" + conflict.getDescription() + "\"";
        }
        if (object instanceof Tile tile && tile.eContainer() instanceof Sheet sheet) {
            return "tile " + Sheets.indexOf(sheet, tile.getAddress());
        }
        EStructuralFeature name = object.eClass().getEStructuralFeature("name");
        return ("the " + kind + " " + (name == null ? "" : object.eGet(name))).strip();
    }

    /** Such as "3 cells were erased, from 1, 2 to 4, 2". */
    public static String describe(CellSet cells, String what) {
        CellRect area = cells.bounds();
        String first = area.x() + ", " + area.y();
        return cells.size() == 1
                ? "1 cell was " + what + ", at " + first
                : cells.size() + " cells were " + what + ", from " + first + " to " + (area.right() - 1) + ", "
                        + (area.bottom() - 1);
    }
}

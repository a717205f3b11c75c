package org.tilewright.editing.merge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.model.Conflict;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Nodes;
import org.tilewright.tiles.terrain.LayerEditor;

/**
 * One thing for the user to settle: a stored conflict, or one patch of the cells in a layer's. A patch covers both the
 * tiles and the terrain painted under them.
 *
 * @param cells empty unless this is a patch
 */
public record Dispute(List<Conflict> conflicts, CellSet cells, String description) {
    /** More cells than this are settled all at once. */
    private static final int MOST_DIVIDED = 20_000;

    /** Cells this close are in one patch. Staggered grids have neighbours two rows away. */
    private static final int REACH = 2;

    /** Those of a document as it is now. They hold until it is next edited. */
    public static List<Dispute> in(Document document) {
        List<Dispute> disputes = new ArrayList<>();
        Map<List<String>, List<Conflict>> byLayer = new LinkedHashMap<>();
        for (Conflict conflict : document.getConflicts()) {
            if (conflict.getWhere().isEmpty()) {
                disputes.add(new Dispute(List.of(conflict), new CellSet(), conflict.getDescription()));
            } else {
                byLayer.computeIfAbsent(List.copyOf(conflict.getPath()), path -> new ArrayList<>())
                        .add(conflict);
            }
        }
        for (List<Conflict> conflicts : byLayer.values()) {
            CellSet all = new CellSet();
            conflicts.forEach(each -> all.add(Conflicts.cellsOf(each)));
            patchesOf(all)
                    .forEach(patch ->
                            disputes.add(new Dispute(conflicts, patch, describe(conflicts.getFirst(), patch))));
        }
        return disputes;
    }

    private static List<CellSet> patchesOf(CellSet all) {
        if (all.size() > MOST_DIVIDED) {
            return List.of(all);
        }
        NavigableSet<CellPoint> left =
                new TreeSet<>(Comparator.comparingInt(CellPoint::y).thenComparingInt(CellPoint::x));
        all.forEach(left::add);
        List<CellSet> patches = new ArrayList<>();
        while (!left.isEmpty()) {
            CellSet patch = new CellSet();
            Deque<CellPoint> edge = new ArrayDeque<>(List.of(left.removeFirst()));
            while (!edge.isEmpty()) {
                CellPoint cell = edge.pop();
                patch.add(cell);
                CellRect.spanning(cell, cell).grown(REACH).forEach((x, y) -> {
                    if (left.remove(new CellPoint(x, y))) {
                        edge.push(new CellPoint(x, y));
                    }
                });
            }
            patches.add(patch);
        }
        return patches;
    }

    static String describe(Conflict conflict, CellSet cells) {
        return Conflicts.subject(conflict).map(Places::describe).orElse("A layer that is gone") + ": "
                + Places.describe(cells, "changed on both sides");
    }

    /** The node, component, tile or other part that this is about, unless it has been removed since. */
    public Optional<EObject> subject() {
        return Conflicts.subject(conflicts.getFirst());
    }

    /** The node to point out: the one that the other side removed, or else the one that the subject is in. */
    public Optional<Node> node() {
        Conflict conflict = conflicts.getFirst();
        return subject()
                .flatMap(Nodes::around)
                .map(node -> node.getChildren().stream()
                        .filter(child -> child.getId().equals(conflict.getItem()))
                        .findFirst()
                        .orElse(node));
    }

    /** Keeps things as they are, and forgets the other side's version, as one step. */
    public static void keepOurs(OpenProject project, List<Dispute> disputes) {
        project.history()
                .edit("Keep Mine", () -> disputes.forEach(each -> Conflicts.keepOurs(project.history(), each.own())));
    }

    /**
     * Puts the other side's version in place of ours, as one step. Terrain is retiled around a patch.
     *
     * @return those that stay, because what they are about is gone or their version no longer fits
     */
    public static List<Dispute> takeTheirs(OpenProject project, List<Dispute> disputes) {
        List<Dispute> left = new ArrayList<>();
        project.history()
                .edit(
                        "Take Theirs",
                        () -> disputes.forEach(each -> {
                            Optional<EObject> subject = each.subject();
                            if (subject.isEmpty()
                                    || !Conflicts.takeTheirs(project.history(), each.own())
                                            .isEmpty()) {
                                left.add(each);
                            } else if (subject.get() instanceof Tilemap layer
                                    && !layer.getTerrainSlots().isEmpty()) {
                                LayerEditor editor = project.assets().editor(layer);
                                each.cells.forEachRect(CellRect.ALL, editor::retile);
                                editor.content().applyTo(layer);
                            }
                        }));
        return left;
    }

    /** The conflicts that are about this alone. A patch is first split off from the rest of its layer's. */
    private List<Conflict> own() {
        List<Conflict> own = new ArrayList<>();
        for (Conflict whole : conflicts) {
            if (cells.isEmpty()) {
                own.add(whole);
            } else if (whole.eContainer() instanceof Document document) {
                CellEditor rest = whole.getWhere().edit();
                CellEditor restCells = whole.getCells().edit();
                CellEditor where = CellGrid.EMPTY.edit();
                cells.forEach(cell -> {
                    where.set(cell.x(), cell.y(), whole.getWhere().get(cell.x(), cell.y()));
                    rest.set(cell.x(), cell.y(), 0);
                    restCells.set(cell.x(), cell.y(), Cell.EMPTY);
                });
                own.add(rest.toGrid().isEmpty() ? whole : EcoreUtil.copy(whole));
                if (own.getLast() != whole) {
                    own.getLast().setWhere(where.toGrid());
                    document.getConflicts().add(own.getLast());
                    whole.setWhere(rest.toGrid());
                    whole.setCells(restCells.toGrid());
                    whole.setDescription(describe(whole, Conflicts.cellsOf(whole)));
                }
            }
        }
        return own;
    }
}

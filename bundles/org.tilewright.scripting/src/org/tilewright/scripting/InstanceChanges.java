package org.tilewright.scripting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Assets;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Slot;
import org.tilewright.model.TerrainSlot;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Keeps what a script has changed inside a scene's instances as overrides, which is all that the file can hold. */
final class InstanceChanges {
    private final Set<String> lost = new LinkedHashSet<>();
    private final Assets assets;

    InstanceChanges(Assets assets) {
        this.assets = assets;
    }

    /** A copy of a scene that a script has run on, whose overrides give its instances the values that they have. */
    Scene kept(Scene played, AssetPath path) {
        Scene copy = EcoreUtil.copy(played);
        assets.expandInstances(copy.getRoot(), path);
        compare(played.getRoot(), copy.getRoot());
        return copy;
    }

    /** The paths of the nodes that gained or lost parts or children, which no override can say. */
    Set<String> lost() {
        return lost;
    }

    private void compare(Node played, Node saved) {
        Map<List<Object>, Node> children = new HashMap<>();
        Nodes.children(saved).forEach(child -> children.put(keyOf(child), child));
        boolean whole = !Nodes.isInstanced(saved) || compareValues(played, saved);
        for (Node child : Nodes.children(played)) {
            Node same = children.remove(keyOf(child));
            if (same == null) {
                whole = false;
            } else {
                compare(child, same);
            }
        }
        if (Nodes.isInstanced(saved) && !(whole && children.isEmpty())) {
            lost.add(Nodes.pathOf(saved));
        }
    }

    /** The root of an instance has its id from another scene. */
    private static List<Object> keyOf(Node node) {
        return List.of(node.getId(), node.eContainer() instanceof Scene);
    }

    /** Says whether the two have the same parts, and overrides can tell those that differ apart. */
    private static boolean compareValues(Node played, Node saved) {
        List<EObject> unmatched = new ArrayList<>(Nodes.parts(saved));
        boolean whole = true;
        for (EObject part : Nodes.parts(played)) {
            Optional<EObject> same = unmatched.stream()
                    .filter(each -> Overrides.partOf(each).equals(Overrides.partOf(part)))
                    .findFirst();
            same.ifPresent(unmatched::remove);
            whole &= same.isPresent() && override(part, same.get());
        }
        return whole && unmatched.isEmpty();
    }

    /** Cells name their sheets and terrains by slots, so they are kept only with the slots that were there. */
    private static boolean override(EObject played, EObject saved) {
        if (played instanceof Tilemap layer
                && saved instanceof Tilemap old
                && !(SheetRef.slotsOf(layer).equals(SheetRef.slotsOf(old))
                        && LayerContent.of(layer)
                                .painted()
                                .slots()
                                .equals(LayerContent.of(old).painted().slots()))) {
            return false;
        }
        if (!(saved instanceof Slot || saved instanceof TerrainSlot)) {
            played.eClass().getEAllAttributes().stream()
                    .filter(each -> !areSameCells(played.eGet(each), saved.eGet(each)))
                    .forEach(each -> Overrides.set(saved, each, played.eGet(each)));
        }
        return true;
    }

    /** Grids are compared by identity, and each copy reads an overridden one anew. */
    private static boolean areSameCells(@Nullable Object one, @Nullable Object other) {
        return one instanceof CellGrid cells
                && other instanceof CellGrid others
                && (cells == others || CellText.format(cells).equals(CellText.format(others)));
    }
}

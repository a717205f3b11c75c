package org.tilewright.editing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Features;

/** Changes to the model, as EMF announced them, which can be played backwards and forwards. */
final class Changes {
    /** A guess at the memory that one change, or one object that it holds, keeps. */
    private static final int OBJECT_BYTES = 200;

    private sealed interface Change {}

    private record Assigned(
            EObject owner,
            EStructuralFeature feature,
            @Nullable Object before,
            @Nullable Object after) implements Change {}

    /** An item that was put into a list, or else taken out of it. */
    private record Listed(EObject owner, EStructuralFeature feature, int index, Object item, boolean added)
            implements Change {}

    private final List<Change> changes = new ArrayList<>();
    private final Set<DocumentResource> files = new LinkedHashSet<>();

    void add(Notification note, DocumentResource file) {
        files.add(file);
        EObject owner = (EObject) note.getNotifier();
        EStructuralFeature feature = (EStructuralFeature) note.getFeature();
        int at = note.getPosition();
        if (!feature.isMany()) {
            changes.add(new Assigned(owner, feature, note.getOldValue(), note.getNewValue()));
            return;
        }
        switch (note.getEventType()) {
            case Notification.ADD -> changes.add(new Listed(owner, feature, at, note.getNewValue(), true));
            case Notification.REMOVE -> changes.add(new Listed(owner, feature, at, note.getOldValue(), false));
            case Notification.ADD_MANY -> {
                for (Object item : (List<?>) note.getNewValue()) {
                    changes.add(new Listed(owner, feature, at++, Objects.requireNonNull(item), true));
                }
            }
            case Notification.REMOVE_MANY -> {
                List<?> items = (List<?>) note.getOldValue();
                for (int i = items.size() - 1; i >= 0; i--) {
                    int index = note.getNewValue() instanceof int[] places ? places[i] : i;
                    changes.add(new Listed(owner, feature, index, Objects.requireNonNull(items.get(i)), false));
                }
            }
            case Notification.MOVE -> {
                changes.add(new Listed(owner, feature, (Integer) note.getOldValue(), note.getNewValue(), false));
                changes.add(new Listed(owner, feature, at, note.getNewValue(), true));
            }
            case Notification.SET -> {
                changes.add(new Listed(owner, feature, at, note.getOldValue(), false));
                changes.add(new Listed(owner, feature, at, note.getNewValue(), true));
            }
            default -> {}
        }
    }

    boolean isEmpty() {
        return changes.isEmpty();
    }

    Set<DocumentResource> files() {
        return files;
    }

    void undo() {
        changes.reversed().forEach(change -> play(change, false));
    }

    void redo() {
        changes.forEach(change -> play(change, true));
    }

    private static void play(Change change, boolean forwards) {
        switch (change) {
            case Assigned it -> it.owner().eSet(it.feature(), forwards ? it.after() : it.before());
            case Listed it
            when it.added() == forwards ->
                Features.list(it.owner(), it.feature()).addUnique(it.index(), it.item());
            case Listed it -> Features.list(it.owner(), it.feature()).remove(it.index());
        }
    }

    /** Roughly the bytes that remembering these keeps alive. */
    long weight() {
        long total = 0;
        for (Change change : changes) {
            total += OBJECT_BYTES;
            if (change instanceof Assigned it
                    && it.before() instanceof CellGrid old
                    && it.after() instanceof CellGrid now) {
                total += now.weightOfChange(old);
            } else if (change instanceof Listed it && !it.added() && it.item() instanceof EObject removed) {
                for (EObject part : Features.tree(removed)) {
                    total += OBJECT_BYTES
                            + (part instanceof Tilemap layer
                                    ? layer.getCells().weightOfChange(CellGrid.EMPTY)
                                            + layer.getPainted().weightOfChange(CellGrid.EMPTY)
                                    : 0);
                }
            }
        }
        return total;
    }
}

package org.tilewright.ui.widgets;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.TreeItem;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.model.Node;
import org.tilewright.ui.Studio;

/** Reorders and reparents nodes as they are dragged in a list of them. */
@NonNullByDefault({})
final class NodeDrags extends ViewerDropAdapter {
    private final Studio studio;
    /** Whether the list is flat and runs from front to back, so that nothing can be dropped into a row. */
    private final boolean flat;

    private NodeDrags(TreeViewer viewer, Studio studio, boolean flat) {
        super(viewer);
        this.studio = studio;
        this.flat = flat;
    }

    static void install(TreeViewer viewer, Studio studio, boolean flat) {
        Transfer[] types = {LocalSelectionTransfer.getTransfer()};
        viewer.addDragSupport(DND.DROP_MOVE, types, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                LocalSelectionTransfer.getTransfer().setSelection(viewer.getSelection());
                event.doit = !viewer.getSelection().isEmpty();
                event.image = event.doit ? viewer.getTree().getSelection()[0].getImage() : null;
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                LocalSelectionTransfer.getTransfer().setSelection(null);
            }
        });
        viewer.addDropSupport(DND.DROP_MOVE, types, new NodeDrags(viewer, studio, flat));
    }

    @Override
    protected int determineLocation(DropTargetEvent event) {
        if (flat && event.item instanceof TreeItem item) {
            Rectangle row = item.getBounds();
            return item.getParent().toControl(event.x, event.y).y < row.y + row.height / 2
                    ? LOCATION_BEFORE
                    : LOCATION_AFTER;
        }
        return super.determineLocation(event);
    }

    private List<@NonNull Node> dragged() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection all
                ? all.stream()
                        .filter(Node.class::isInstance)
                        .<@NonNull Node>map(each -> (Node) each)
                        .toList()
                : List.of();
    }

    private Optional<Node> newParent() {
        if (!(getCurrentTarget() instanceof Node target)) {
            return studio.session()
                    .filter(session -> !flat)
                    .map(session -> session.scene().getRoot());
        }
        return Optional.of(
                getCurrentLocation() != LOCATION_ON && target.eContainer() instanceof Node parent ? parent : target);
    }

    @Override
    public boolean validateDrop(Object target, int operation, TransferData type) {
        return studio.session()
                .flatMap(session -> newParent().filter(parent -> new NodeEdits(session).canMove(dragged(), parent)))
                .isPresent();
    }

    @Override
    public boolean performDrop(Object data) {
        Node parent = newParent().orElseThrow();
        int at = parent.getChildren().indexOf(getCurrentTarget());
        int skipped = at < 0
                ? parent.getChildren().size()
                : at + (getCurrentLocation() == (flat ? LOCATION_BEFORE : LOCATION_AFTER) ? 1 : 0);
        new NodeEdits(studio.session().orElseThrow())
                .move(
                        dragged(),
                        parent,
                        parent.getChildren().stream().skip(skipped).findFirst());
        return true;
    }
}

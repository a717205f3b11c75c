package org.tilewright.editing.nodes;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.editing.History;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.Pointer;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** The select tool: picks nodes by a click or a box, and drags them and their handles. */
public final class NodeTool {
    /** A press becomes a drag once the pointer has gone this many screen pixels. */
    private static final double DRAG_PIXELS = 3;

    private final SceneSession session;
    private @Nullable Pointer pressed;
    private Optional<HandleDrag> handleDrag = Optional.empty();
    private History.@Nullable Drag step;
    private Box band = Box.NONE;

    public NodeTool(SceneSession session) {
        this.session = session;
    }

    /** The selected nodes that may be dragged. */
    private List<Node> movable() {
        return NodeEdits.outermost(session.selection().stream()
                .filter(node -> !Nodes.isLocked(node))
                .toList());
    }

    public Optional<Handles> handles(double unitsPerPixel) {
        return Handles.of(
                movable(), session.project().assets(), unitsPerPixel, session.isOn(SceneSession.Switch.COLLISION));
    }

    /** The selection box being dragged out, in the world, or none. */
    public Box band() {
        return band;
    }

    public boolean isPressed() {
        return pressed != null;
    }

    public void press(Pointer pointer) {
        cancel();
        Optional<Handles> handles = handles(pointer.unitsPerPixel());
        Optional<Handles.Handle> handle = handles.flatMap(all -> all.under(pointer));
        if (pointer.held().contains(Modifier.ERASE)) {
            handle.filter(found -> found.kind() == Handles.Kind.POINT)
                    .ifPresent(found -> session.project()
                            .history()
                            .edit(
                                    "Remove Point",
                                    new HandleDrag(session, movable(), handles.get(), found, pointer.world())
                                            ::removePoint));
            return;
        }
        pressed = pointer;
        if (handle.isEmpty()) {
            Optional<Node> hit = new NodePicker(session).at(pointer);
            boolean selected = hit.filter(node -> !Collections.disjoint(Nodes.lineage(node), grabbable()))
                    .isPresent();
            // A drag that starts on an unselected layer is a box, or nothing above a floor could be boxed.
            if (!selected && (hit.filter(node -> !NodePicker.isBackdrop(node)).isEmpty() || isAdding(pointer))) {
                return;
            }
            if (!selected) {
                session.select(hit.stream().toList());
            }
        }
        Handles.Handle grabbed = handle.orElse(new Handles.Handle(Handles.Kind.MOVE, pointer.world(), 0));
        handleDrag = handles(pointer.unitsPerPixel())
                .map(all -> new HandleDrag(session, movable(), all, grabbed, pointer.world()));
    }

    /** Layers and the root are moved by their handle alone: they are often selected, and lie under every click. */
    private List<Node> grabbable() {
        return movable().stream()
                .filter(node ->
                        !NodePicker.isBackdrop(node) && node != session.scene().getRoot())
                .toList();
    }

    private static boolean isAdding(Pointer pointer) {
        return pointer.held().contains(Modifier.SHIFT) || pointer.held().contains(Modifier.CONTROL);
    }

    public void move(Pointer pointer) {
        Pointer from = pressed;

        History.Drag open = step;
        if (from == null
                || open == null
                        && band.isEmpty()
                        && from.world().distance(pointer.world()) < DRAG_PIXELS * pointer.unitsPerPixel()) {
            return;
        }
        if (handleDrag.isEmpty()) {
            band = Box.around(List.of(from.world(), pointer.world()));
            return;
        }
        HandleDrag drag = handleDrag.get();
        open = open == null ? session.project().history().begin(drag.label()) : open;
        step = open;
        open.update(() -> drag.apply(pointer));
    }

    public void release(Pointer pointer) {
        move(pointer);
        Pointer from = pressed;
        History.Drag open = step;
        if (open != null) {
            open.commit();
        } else if (from != null
                && (isAdding(from)
                        || handles(from.unitsPerPixel())
                                .flatMap(all -> all.under(from))
                                .isEmpty()
                        || !band.isEmpty())) {
            NodePicker picker = new NodePicker(session);
            List<Node> found = band.isEmpty() ? picker.at(from).stream().toList() : picker.in(band);
            Set<Node> result = new LinkedHashSet<>(isAdding(from) ? session.selection() : List.of());
            if (!result.addAll(found) && band.isEmpty()) {
                found.forEach(result::remove);
            }
            session.select(List.copyOf(result));
        }
        cancel();
    }

    public void cancel() {
        History.Drag open = step;
        pressed = null;
        handleDrag = Optional.empty();
        step = null;
        band = Box.NONE;
        if (open != null) {
            open.cancel();
        }
    }

    /** Moves the selection by pixels of art. */
    public void nudge(int right, int up) {
        double pixel = 1 / session.scene().getPixelsPerUnit();
        session.project()
                .history()
                .edit(
                        "Move",
                        () -> movable()
                                .forEach(node -> Transforms.moveTo(
                                        node, Placement.of(node).origin().add(right * pixel, up * pixel))));
    }

    /** The nearest half cell of the active layer if snapping, and else the nearest pixel of art. */
    public Vector2d snapped(Vector2dc world, boolean snap) {
        return snapped(world, snap, List.of());
    }

    /** A layer that is itself being moved gives way to half units. */
    Vector2d snapped(Vector2dc world, boolean snap, List<Node> moving) {
        Matrix3x2dc steps = session.activeLayer()
                .filter(layer -> snap && Collections.disjoint(Nodes.lineage(Nodes.of(layer)), moving))
                .map(session.project().assets()::space)
                .map(space -> new Matrix3x2d(space.gridToWorld())
                        .scale(
                                space.geometry().cellWidth() / 2.0,
                                space.geometry().cellHeight() / 2.0))
                .filter(matrix -> matrix.determinant() != 0)
                .orElseGet(() -> new Matrix3x2d()
                        .scaling(snap ? 0.5 : 1 / session.scene().getPixelsPerUnit()));
        return steps.transformPosition(steps.invert(new Matrix3x2d())
                .transformPosition(world, new Vector2d())
                .round());
    }
}

package org.tilewright.editing.paint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.LayerContent;

/** The commands that act on a painter's selected cells. */
public final class SelectionEdits {
    private final TilePainter painter;

    SelectionEdits(TilePainter painter) {
        this.painter = painter;
    }

    /** Selects the layer's bounds, or where those are vast, the parts of them that have tiles. */
    public void selectAll() {
        painter.layer().ifPresent(active -> {
            CellRect bounds = active.getBounds();
            CellSet all = new CellSet();
            if (TooManyCells.fits(bounds)) {
                all.add(bounds);
            } else {
                active.getCells()
                        .forEachChunk((x, y, chunk) ->
                                all.add(CellRect.ofBlock(x, y, Chunk.SHIFT).intersection(bounds)));
            }
            painter.select(all, false);
        });
    }

    public void copy() {
        onSelection(this::copy);
    }

    /** Erases nothing that could not be copied. */
    public void cut() {
        onSelection(work -> {
            copy(work);
            eraseSelection();
        });
    }

    private void copy(Workpiece work) {
        Stamp stamp = Stamp.copy(work.layers(painter.selectsAllLayers()), painter.selection(), work.geometry());
        if (stamp.isEmpty()) {
            painter.say("There are no tiles in the selection.");
        } else {
            painter.paintBox().setClipboard(stamp);
            painter.say("Copied " + stamp.width() + " \u00d7 " + stamp.height() + " cells"
                    + (painter.selectsAllLayers() ? " of every layer." : "."));
        }
    }

    public void eraseSelection() {
        onSelection(work -> {
            Map<Tilemap, LayerContent> contents = new LinkedHashMap<>();
            for (Tilemap each : editable(work)) {
                Draft draft = work.draft(each);
                draft.paint(painter.selection(), new Draft.Solid(Cell.EMPTY));
                contents.put(each, draft.content());
            }
            work.commit("Erase", contents);
        });
    }

    /**
     * Turns or mirrors the selection if there is one, and else the brush. The change is given the turns in a circle.
     */
    public void orient(String label, IntFunction<Orientation> change) {
        int circle = painter.layer()
                .map(active -> painter.project()
                        .assets()
                        .space(active)
                        .geometry()
                        .lattice()
                        .turnsInCircle())
                .orElse(4);
        if (painter.selection().isEmpty() || painter.paintBox().hasGhost()) {
            painter.paintBox()
                    .changeBrush(
                            brush -> brush.withOrientation(brush.orientation().then(change.apply(circle), circle)));
            return;
        }
        onSelection(work -> {
            Transplant turned = Transplant.turned(work, editable(work), painter.selection(), change.apply(circle));
            painter.select(turned.area(), painter.selectsAllLayers());
            work.commit(label, turned.contents());
        });
    }

    private List<Tilemap> editable(Workpiece work) {
        return work.layers(painter.selectsAllLayers()).stream()
                .filter(TilePainter::isOpen)
                .toList();
    }

    private void onSelection(Consumer<Workpiece> action) {
        painter.layer()
                .filter(active -> !painter.selection().isEmpty())
                .map(painter::workpiece)
                .ifPresent(work -> painter.withinLimits(() -> action.accept(work)));
    }
}

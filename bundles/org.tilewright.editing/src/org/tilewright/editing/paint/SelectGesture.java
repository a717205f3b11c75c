package org.tilewright.editing.paint;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.editing.Modifier;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.tree.LayerContent;

/** Selects a rectangle, or with the wand the like cells that are joined to one. */
final class SelectGesture implements Gesture {
    private final Workpiece work;
    private final CellPoint start;
    private final Set<Modifier> held;
    private final boolean wand;
    private CellSet area = new CellSet();

    SelectGesture(Workpiece work, CellPoint start, Set<Modifier> held, boolean wand) {
        this.work = work;
        this.start = start;
        this.held = held;
        this.wand = wand;
    }

    @Override
    public void moveTo(CellPoint cell) {
        if (!wand) {
            area = Figures.rectangle(start, cell);
        } else if (!area.contains(cell)) {
            Flood flood = new Flood(LayerContent.of(work.layer()), work.art(), cell);
            area = held.contains(Modifier.ALT) ? flood.everywhere() : flood.from(cell, work.geometry());
        }
    }

    private CellSet result() {
        return held.contains(Modifier.SHIFT)
                ? new CellSet().add(work.painter().selection()).add(area)
                : area;
    }

    @Override
    public Preview preview() {
        return new Preview(Map.of(), area, false, Optional.of(result()));
    }

    @Override
    public void finish() {
        work.painter().select(result(), held.contains(Modifier.CONTROL));
    }
}

package org.tilewright.editing.paint;

import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.tree.LayerContent;

/** Fills the area of like cells under the pointer, within the layer's bounds. */
final class FillGesture implements Gesture {
    private final Workpiece work;
    private final Inking ink;
    private CellSet area = new CellSet();
    private CellPoint pointer = CellPoint.ORIGIN;

    FillGesture(Workpiece work, Inking ink) {
        this.work = work;
        this.ink = ink;
    }

    @Override
    public void moveTo(CellPoint cell) {
        pointer = cell;
        if (!area.contains(cell)) {
            area = new Flood(LayerContent.of(work.layer()), work.art(), cell).from(cell, work.geometry());
            // Blocks line up with the grid's origin, so that neighbouring fills continue one pattern.
            ink.restart(Optional.of(CellPoint.ORIGIN));
            ink.paint(area, cell);
        }
    }

    @Override
    public Preview preview() {
        return ink.preview(new CellSet().add(pointer));
    }

    @Override
    public void finish() {
        ink.commit();
    }
}

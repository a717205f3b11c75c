package org.tilewright.editing.paint;

import java.util.HashSet;
import java.util.Set;
import org.tilewright.model.cells.CellPoint;

/** Paints wherever the pointer goes, joining its positions so that a fast drag leaves no gap. */
final class FreehandGesture implements Gesture {
    private final Inking ink;
    private final Set<CellPoint> chunks = new HashSet<>();
    private CellPoint last;

    FreehandGesture(Inking ink, CellPoint start) {
        this.ink = ink;
        last = start;
    }

    @Override
    public void moveTo(CellPoint cell) {
        CellSet line = ink.line(last, cell);
        chunks.addAll(line.chunks().keySet());
        TooManyCells.check(chunks.size());
        ink.paint(line, cell);
        last = cell;
    }

    @Override
    public Preview preview() {
        return ink.preview(ink.line(last, last));
    }

    @Override
    public void finish() {
        ink.commit();
    }
}

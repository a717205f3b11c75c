package org.tilewright.editing.paint;

import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Paints what a {@link PaintTool} covers. */
final class ShapeGesture implements Gesture {
    private final Inking ink;
    private final Drag drag;
    private final PaintTool tool;
    private CellSet cells = new CellSet();

    ShapeGesture(Inking ink, Drag drag, PaintTool tool) {
        this.ink = ink;
        this.drag = drag;
        this.tool = tool;
    }

    @Override
    public void moveTo(CellPoint cell) {
        drag.reach(cell);
        cells = tool.cover(drag);
        CellRect box = cells.bounds();
        ink.paintAfresh(
                cells,
                tool.repeatsFromCorner() ? Optional.of(new CellPoint(box.x(), box.y())) : Optional.empty(),
                cell);
    }

    @Override
    public Preview preview() {
        return ink.preview(cells);
    }

    @Override
    public void finish() {
        ink.commit();
    }
}

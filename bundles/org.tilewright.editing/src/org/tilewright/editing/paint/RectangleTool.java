package org.tilewright.editing.paint;

/** Covers the rectangle that is dragged out. */
public final class RectangleTool implements PaintTool {
    @Override
    public CellSet cover(Drag drag) {
        return CellSet.of(drag.span());
    }
}

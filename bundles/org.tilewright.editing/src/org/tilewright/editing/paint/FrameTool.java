package org.tilewright.editing.paint;

/** Covers the outline of a rectangle. */
public final class FrameTool implements PaintTool {
    @Override
    public CellSet cover(Drag drag) {
        return Figures.frame(drag.start(), drag.end());
    }
}

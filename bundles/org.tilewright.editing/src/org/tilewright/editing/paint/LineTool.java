package org.tilewright.editing.paint;

/** Covers a straight line, as wide as the brush. */
public final class LineTool implements PaintTool {
    @Override
    public CellSet cover(Drag drag) {
        return drag.line(drag.start(), drag.end());
    }

    @Override
    public boolean repeatsFromCorner() {
        return false;
    }
}

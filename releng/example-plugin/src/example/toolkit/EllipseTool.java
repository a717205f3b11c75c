package example.toolkit;

import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.Drag;
import org.tilewright.editing.paint.PaintTool;
import org.tilewright.model.cells.CellRect;

/** Covers the cells whose centres are inside the ellipse that is dragged out. */
public final class EllipseTool implements PaintTool {
    @Override
    public CellSet cover(Drag drag) {
        CellRect box = drag.span();
        CellSet cells = new CellSet();
        for (int row = 0; row < box.height(); row++) {
            double fromMiddle = (2 * row + 1.0) / box.height() - 1;
            int inset = (int) Math.round(box.width() * (1 - Math.sqrt(1 - fromMiddle * fromMiddle)) / 2);
            cells.add(new CellRect(box.x() + inset, box.y() + row, box.width() - 2 * inset, 1));
        }
        return cells;
    }
}

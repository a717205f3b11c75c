package org.tilewright.editing.paint;

import org.tilewright.model.cells.CellPoint;

/** One use of a tool, from the press to the release. Hovering begins one that is never finished. */
interface Gesture {
    /** Called with the cell that it begins at, too. */
    void moveTo(CellPoint cell);

    Preview preview();

    /** Does what the preview shows. */
    void finish();
}

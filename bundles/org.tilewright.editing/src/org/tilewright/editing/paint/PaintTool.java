package org.tilewright.editing.paint;

/**
 * Says which cells a drag covers. Contribute one through the {@code org.tilewright.editing.tools} extension point.
 * Tilewright puts the brush or the terrain in those cells, or erases them for the right button, and sees to the preview
 * and to undo. One instance serves every drag, on the UI thread.
 */
public interface PaintTool {
    /** All that the drag covers so far. It is called for each cell that the pointer reaches, and for hovering. */
    CellSet cover(Drag drag);

    /** Whether a block of tiles repeats from the covered area's top-left corner, or else from around the first cell. */
    default boolean repeatsFromCorner() {
        return true;
    }
}

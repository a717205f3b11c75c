package org.tilewright.ui.tiles.palette;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;

/** Takes over the pointer in a palette, so that clicks edit tiles instead of selecting them. */
public interface PalettePen {
    /** A place on a tile, as shares of it from its top-left corner. */
    record Hit(int address, double x, double y) {}

    void press(Hit hit, Event event);

    default void drag(Hit hit) {}

    default void release() {}

    /** Draws over one tile, in place of the usual marks. Says false to leave it to those. */
    default boolean draw(GC gc, Rectangle box, int address) {
        return false;
    }
}

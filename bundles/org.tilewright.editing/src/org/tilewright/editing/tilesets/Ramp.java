package org.tilewright.editing.tilesets;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2dc;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Points;

/** The four 45 degree ramps, each named after the corner that it fills. */
public enum Ramp {
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_RIGHT,
    BOTTOM_LEFT;

    /** Its outline on art of a size. */
    public Points on(int width, int height) {
        List<Vector2dc> corners = new ArrayList<>(new Box(0, 0, width, height).corners());
        corners.remove((ordinal() + 2) % corners.size());
        return new Points(List.copyOf(corners));
    }
}

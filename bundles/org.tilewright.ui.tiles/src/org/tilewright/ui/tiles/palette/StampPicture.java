package org.tilewright.ui.tiles.palette;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.ui.widgets.Images;

/** A small picture of a stamp. */
public final class StampPicture {
    private static final int SIDE = 64;

    private StampPicture() {}

    /** Its cells are laid out as squares, whatever the grid. Of a large stamp only the top-left part is drawn. */
    public static Pixels of(Stamp stamp, Subject subject) {
        int columns = Math.min(SIDE, stamp.width());
        int rows = Math.min(SIDE, stamp.height());
        int cell = SIDE / Math.max(columns, rows);
        int width = columns * cell;
        int[] argb = new int[width * rows * cell];
        for (Stamp.Layer layer : stamp.layers()) {
            LayerArt art = subject.project().assets().art(subject.layer(), layer.slots());
            Map<Integer, Optional<Pixels>> tiles = new HashMap<>();
            for (int i = 0; i < argb.length; i++) {
                int x = i % width;
                int y = i / width;
                Optional<Pixels> tile = tiles.computeIfAbsent(
                        layer.cells().get(x / cell, y / cell),
                        value -> Optional.ofNullable(art.tile(value))
                                .map(found -> Images.fitted(
                                        found.pixels().oriented(found.orientation(), art.turnsInCircle()), cell)));
                argb[i] = Pixels.over(
                        tile.map(pixels -> pixels.at(x % cell, y % cell)).orElse(0), argb[i]);
            }
        }
        return new Pixels(width, rows * cell, argb);
    }
}

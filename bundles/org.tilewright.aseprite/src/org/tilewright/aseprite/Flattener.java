package org.tilewright.aseprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Draws one frame's layers over each other. */
final class Flattener {
    private final Aseprite file;
    private final Aseprite.Frame frame;

    Flattener(Aseprite file, Aseprite.Frame frame) {
        this.file = file;
        this.frame = frame;
    }

    /** The canvas with the members of a group on it, or with all layers for -1. */
    int[] group(int parent) {
        List<Aseprite.Layer> members = new ArrayList<>();
        collect(parent, members);
        // A cel's z-index moves it that many layers, and past the layer that it lands on.
        members.sort(Comparator.<Aseprite.Layer>comparingInt(layer -> layer.index() + zIndex(layer))
                .thenComparingInt(this::zIndex));
        int[] canvas = new int[file.width() * file.height()];
        for (Aseprite.Layer layer : members) {
            Aseprite.Cel cel = frame.cels().get(layer.index());
            if (layer.kind() == Aseprite.Kind.GROUP) {
                int[] inner = group(layer.index());
                Arrays.setAll(canvas, i -> layer.blending().over(inner[i], canvas[i], layer.opacity() / 255.0));
            } else if (cel != null) {
                draw(layer, cel, canvas);
            }
        }
        return canvas;
    }

    private void collect(int parent, List<Aseprite.Layer> into) {
        for (Aseprite.Layer layer : file.layers()) {
            if (layer.parent() == parent && layer.visible() && !layer.reference()) {
                if (layer.kind() == Aseprite.Kind.GROUP && !file.composesGroups()) {
                    collect(layer.index(), into);
                } else {
                    into.add(layer);
                }
            }
        }
    }

    private int zIndex(Aseprite.Layer layer) {
        Aseprite.Cel cel = frame.cels().get(layer.index());
        return cel == null ? 0 : cel.zIndex();
    }

    private void draw(Aseprite.Layer layer, Aseprite.Cel cel, int[] canvas) {
        long width;
        long height;
        IntBinaryOperator pixelAt;
        switch (cel.content()) {
            case Aseprite.Bitmap bitmap -> {
                int[] argb = bitmap.format().argb(bitmap.bytes(), frame.palette(), layer.background());
                width = bitmap.width();
                height = bitmap.height();
                pixelAt = (x, y) -> argb[y * bitmap.width() + x];
            }
            case Aseprite.Cells cells -> {
                Aseprite.Tiles tiles = file.tilesets().get(layer.tileset());
                int[] strip = tiles.strip().format().argb(tiles.strip().bytes(), frame.palette(), false);
                width = (long) cells.columns() * tiles.tileWidth();
                height = (long) cells.rows() * tiles.tileHeight();
                pixelAt = (x, y) -> tilePixel(
                        tiles,
                        strip,
                        cells.values()[y / tiles.tileHeight() * cells.columns() + x / tiles.tileWidth()],
                        x % tiles.tileWidth(),
                        y % tiles.tileHeight());
            }
        }
        double opacity = layer.opacity() * cel.opacity() / (255.0 * 255);
        for (int y = Math.max(0, cel.y()); y < Math.min(file.height(), cel.y() + height); y++) {
            for (int x = Math.max(0, cel.x()); x < Math.min(file.width(), cel.x() + width); x++) {
                int at = y * file.width() + x;
                canvas[at] = layer.blending().over(pixelAt.applyAsInt(x - cel.x(), y - cel.y()), canvas[at], opacity);
            }
        }
    }

    private static int tilePixel(Aseprite.Tiles tiles, int[] strip, int cell, int x, int y) {
        int across = (cell & Aseprite.FLIP_X) == 0 ? x : tiles.tileWidth() - 1 - x;
        int down = (cell & Aseprite.FLIP_Y) == 0 ? y : tiles.tileHeight() - 1 - y;
        boolean swapped = (cell & Aseprite.FLIP_DIAGONAL) != 0;
        int column = swapped ? down : across;
        int row = swapped ? across : down;
        long at = ((long) (cell & Aseprite.TILE_ID) * tiles.tileHeight() + row) * tiles.tileWidth() + column;
        return cell != 0 && column < tiles.tileWidth() && row < tiles.tileHeight() && at < strip.length
                ? strip[(int) at]
                : 0;
    }
}

package org.tilewright.render.tiles;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/** Finds what a layer's animated cells show at a time, and when that next changes. It never touches the layer. */
public final class AnimatedCells {
    private final LayerArt art;
    private Map<CellPoint, Known> chunks = new HashMap<>();
    private double nextChange = Double.POSITIVE_INFINITY;

    /** One chunk's animated values, the frames that they last showed, and the chunk with those frames in it. */
    private static final class Known {
        private final Chunk source;
        private final int[] animated;
        private int[] frames;
        private @Nullable Chunk shown;

        Known(Chunk source, LayerArt art) {
            this.source = source;
            animated = source.values()
                    .filter(cell -> art.frameAt(cell, 0) != cell || Double.isFinite(art.nextChange(cell, 0)))
                    .toArray();
            frames = animated;
            shown = source;
        }

        @Nullable
        Chunk at(LayerArt art, double time) {
            int[] now =
                    Arrays.stream(animated).map(cell -> art.frameAt(cell, time)).toArray();
            if (!Arrays.equals(now, frames)) {
                int[] cells = new int[Chunk.AREA];
                source.read(cells, cell -> art.frameAt(cell, time));
                frames = now;
                shown = Chunk.of(cells, source.extras());
            }
            return shown;
        }
    }

    public AnimatedCells(LayerArt art) {
        this.art = art;
    }

    public boolean isFor(LayerArt other) {
        return art.equals(other);
    }

    /**
     * The cells with the frames of a time in those chunks that touch a rectangle. A chunk is replaced only when it
     * changes.
     */
    public CellGrid at(CellGrid cells, CellRect area, double time) {
        Map<CellPoint, Known> seen = new HashMap<>();
        CellEditor editor = cells.edit();
        nextChange = Double.POSITIVE_INFINITY;
        area.intersection(cells.roughExtent()).blocks(Chunk.SHIFT).forEach((x, y) -> {
            Chunk chunk = cells.chunk(x, y);
            if (chunk != null) {
                Known known = chunks.get(new CellPoint(x, y));
                known = known != null && known.source == chunk ? known : new Known(chunk, art);
                seen.put(new CellPoint(x, y), known);
                for (int cell : known.animated) {
                    nextChange = Math.min(nextChange, art.nextChange(cell, time));
                }
                if (known.animated.length > 0) {
                    editor.put(x, y, known.at(art, time));
                }
            }
        });
        chunks = seen;
        return editor.toGrid();
    }

    /** When the cells that were last asked for next change, which may be never. */
    public double nextChange() {
        return nextChange;
    }
}

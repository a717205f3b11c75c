package org.tilewright.editing.paint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.tilewright.editing.Modifier;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;

/** One use of a {@link PaintTool}, up to now. For a terrain that is painted at corners, cells stand for those. */
public final class Drag {
    private final Workpiece work;
    private final Inking ink;
    private final Set<Modifier> held;
    private final List<CellPoint> path = new ArrayList<>();

    Drag(Workpiece work, Inking ink, CellPoint start, Set<Modifier> held) {
        this.work = work;
        this.ink = ink;
        this.held = held;
        path.add(start);
    }

    void reach(CellPoint cell) {
        if (!cell.equals(end())) {
            path.add(cell);
        }
    }

    public CellPoint start() {
        return path.getFirst();
    }

    /** The cell under the pointer. */
    public CellPoint end() {
        return path.getLast();
    }

    /** The cells that the pointer has been seen in. A fast one leaves gaps, which {@link #line} can close. */
    public List<CellPoint> path() {
        return Collections.unmodifiableList(path);
    }

    /** The rectangle from the start to the end, of at most 8192 cells a side. */
    public CellRect span() {
        return Figures.span(start(), end());
    }

    /** What was held down at the start. */
    public Set<Modifier> held() {
        return held;
    }

    /** The layer as it was before the drag. It must not be changed. */
    public Tilemap layer() {
        return work.layer();
    }

    public GridGeometry geometry() {
        return work.geometry();
    }

    /** Stays the same from the preview to the release, so a tool that uses chance should seed it with this. */
    public long seed() {
        return work.seed();
    }

    /** The cells of a line as wide as the brush. */
    public CellSet line(CellPoint from, CellPoint to) {
        return ink.line(from, to);
    }
}

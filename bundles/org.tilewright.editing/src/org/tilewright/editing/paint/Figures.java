package org.tilewright.editing.paint;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.GridGeometry;

/** The cells of simple figures between two corners. */
public final class Figures {
    /** A rectangle stops at this many cells on a side, however far a zoomed-out drag goes. */
    static final int MAX_SIDE = 8192;

    private Figures() {}

    static CellRect span(CellPoint from, CellPoint to) {
        return CellRect.spanning(from, to)
                .intersection(CellRect.spanning(from, from).grown(MAX_SIDE - 1));
    }

    static CellSet rectangle(CellPoint from, CellPoint to) {
        return CellSet.of(span(from, to));
    }

    static CellSet frame(CellPoint from, CellPoint to) {
        CellRect rect = span(from, to);
        return CellSet.of(new CellRect(rect.x(), rect.y(), rect.width(), 1))
                .add(new CellRect(rect.x(), rect.bottom() - 1, rect.width(), 1))
                .add(new CellRect(rect.x(), rect.y(), 1, rect.height()))
                .add(new CellRect(rect.right() - 1, rect.y(), 1, rect.height()));
    }

    /** Cells that each touch the next, both ends included. */
    public static List<CellPoint> line(CellPoint from, CellPoint to, GridGeometry geometry) {
        int moves = geometry.lattice().moves(geometry.toLattice(to).minus(geometry.toLattice(from)));
        CellPoint start = geometry.toLattice(from);
        CellPoint way = geometry.toLattice(to).minus(start);
        return IntStream.rangeClosed(0, moves)
                .mapToDouble(step -> (double) step / Math.max(1, moves))
                .mapToObj(share ->
                        geometry.fromLattice(start.plus(geometry.lattice().nearest(way.x() * share, way.y() * share))))
                .toList();
    }
}

package org.tilewright.editing.paint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Painted;

/** Layers after an area's tiles were lifted and put down elsewhere, and where the area then is. */
record Transplant(Map<Tilemap, LayerContent> contents, CellSet area) {
    /** Mirrors and turns about the lattice's origin, then moves. */
    static Transplant of(Workpiece work, List<Tilemap> layers, CellSet area, Orientation orientation, CellPoint way) {
        TooManyCells.checkOneByOne(area);
        GridGeometry geometry = work.geometry();
        Lattice lattice = geometry.lattice();
        int circle = lattice.turnsInCircle();
        Orientation back =
                orientation.mirrored() ? orientation : Orientation.UPRIGHT.turned(-orientation.turns(), circle);
        CellSet target = area.mapped(cell -> geometry.fromLattice(
                lattice.oriented(geometry.toLattice(cell), orientation).plus(way)));
        Map<Tilemap, LayerContent> contents = new LinkedHashMap<>();
        for (Tilemap layer : layers) {
            CellGrid painted = layer.getPainted();
            Draft draft = work.draft(layer);
            draft.paint(area, new Draft.Solid(Cell.EMPTY));
            draft.paint(
                    target,
                    new Draft.Copy(
                            layer.getCells(),
                            (x, y) -> painted.get(x, y) & Painted.PINNED,
                            at -> geometry.fromLattice(
                                    lattice.oriented(geometry.toLattice(at).minus(way), back)),
                            cell -> Stamp.turned(cell, orientation, lattice),
                            extras -> extras.oriented(orientation, circle),
                            !orientation.equals(Orientation.UPRIGHT) && area.size() > 1));
            contents.put(layer, draft.content());
        }
        return new Transplant(contents, target);
    }

    /** Mirrors and turns an area about its own middle, so that doing it a full circle brings it back. */
    static Transplant turned(Workpiece work, List<Tilemap> layers, CellSet area, Orientation orientation) {
        TooManyCells.checkOneByOne(area);
        Lattice lattice = work.geometry().lattice();
        CellSet from = area.mapped(work.geometry()::toLattice);
        CellSet to = from.mapped(cell -> lattice.oriented(cell, orientation));
        CellRect before = from.bounds();
        CellRect after = to.bounds();
        CellPoint way = lattice.turnsInCircle() == 4
                ? new CellPoint(
                        before.x() - after.x() + (before.width() - after.width()) / 2,
                        before.y() - after.y() + (before.height() - after.height()) / 2)
                : middleOf(from, lattice).minus(middleOf(to, lattice));
        return of(work, layers, area, orientation, way);
    }

    /** The cell at the centre of mass. The box around some hexagons does not turn with them, but this does. */
    private static CellPoint middleOf(CellSet cells, Lattice lattice) {
        Vector2d sum = new Vector2d();
        cells.forEach(cell -> sum.add(cell.x(), cell.y()));
        return lattice.nearest(sum.x / cells.size(), sum.y / cells.size());
    }
}

package org.tilewright.editing.paint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.LayerContent;

/** Layers after an area's tiles were lifted and put down elsewhere, and where the area then is. */
record Transplant(Map<Tilemap, LayerContent> contents, CellSet area) {
    /** Mirrors and turns about the lattice's origin, then moves. */
    static Transplant of(
            List<Tilemap> layers, CellSet area, GridGeometry geometry, Orientation orientation, CellPoint way) {
        Lattice lattice = geometry.lattice();
        int circle = lattice.turnsInCircle();
        Orientation back =
                orientation.mirrored() ? orientation : Orientation.UPRIGHT.turned(-orientation.turns(), circle);
        CellSet target = area.mapped(cell -> geometry.fromLattice(
                lattice.oriented(geometry.toLattice(cell), orientation).plus(way)));
        Map<Tilemap, LayerContent> contents = new LinkedHashMap<>();
        for (Tilemap layer : layers) {
            CellGrid before = layer.getCells();
            Draft draft = new Draft(layer);
            draft.paint(area, new Draft.Solid(Cell.EMPTY));
            draft.paint(target, (x, y) -> {
                CellPoint from = geometry.fromLattice(
                        lattice.oriented(geometry.toLattice(new CellPoint(x, y)).minus(way), back));
                int cell = before.get(from.x(), from.y());
                return cell == Cell.EMPTY ? Draft.Ink.KEEP : Stamp.turned(cell, orientation, lattice);
            });
            contents.put(layer, draft.content());
        }
        return new Transplant(contents, target);
    }

    /** Mirrors and turns an area about its own middle, so that doing it a full circle brings it back. */
    static Transplant turned(List<Tilemap> layers, CellSet area, GridGeometry geometry, Orientation orientation) {
        CellSet inLattice = area.mapped(geometry::toLattice);
        CellRect before = inLattice.bounds();
        CellRect after = inLattice
                .mapped(cell -> geometry.lattice().oriented(cell, orientation))
                .bounds();
        CellPoint way = new CellPoint(
                before.x() - after.x() + (before.width() - after.width()) / 2,
                before.y() - after.y() + (before.height() - after.height()) / 2);
        return of(layers, area, geometry, orientation, way);
    }
}

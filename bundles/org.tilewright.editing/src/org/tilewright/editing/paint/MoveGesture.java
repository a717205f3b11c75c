package org.tilewright.editing.paint;

import java.util.Map;
import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;

/** Drags the selection's tiles, or the one under the pointer if it is not in the selection. */
final class MoveGesture implements Gesture {
    private final Workpiece work;
    private final CellPoint start;
    private final String label;
    private final boolean selected;
    private Transplant moved;

    MoveGesture(Workpiece work, CellPoint start, String label) {
        this.work = work;
        this.start = start;
        this.label = label;
        selected = work.painter().selection().contains(start);
        moved = new Transplant(Map.of(), selected ? work.painter().selection() : new CellSet().add(start));
    }

    @Override
    public void moveTo(CellPoint cell) {
        GridGeometry geometry = work.geometry();
        CellPoint way = geometry.toLattice(cell).minus(geometry.toLattice(start));
        CellSet area = selected ? work.painter().selection() : new CellSet().add(start);
        moved = way.equals(CellPoint.ORIGIN)
                ? new Transplant(Map.of(), area)
                : Transplant.of(
                        work,
                        work.layers(selected && work.painter().selectsAllLayers()),
                        area,
                        Orientation.UPRIGHT,
                        way);
    }

    @Override
    public Preview preview() {
        return new Preview(
                moved.contents(),
                selected ? new CellSet() : moved.area(),
                false,
                selected ? Optional.of(moved.area()) : Optional.empty());
    }

    @Override
    public void finish() {
        work.commit(label, moved.contents());
        if (selected) {
            work.painter().select(moved.area(), work.painter().selectsAllLayers());
        }
    }
}

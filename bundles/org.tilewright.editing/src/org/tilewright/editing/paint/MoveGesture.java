package org.tilewright.editing.paint;

import java.util.Map;
import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;

/** Drags the selection's tiles, or the one under the pointer if it is not in the selection. */
final class MoveGesture implements Gesture {
    /** Of a larger selection, only the outline follows the pointer. */
    private static final long MOST_PREVIEWED = 250_000;

    private final Workpiece work;
    private final CellPoint start;
    private final String label;
    private final boolean selected;
    private final CellSet area;
    private final boolean previewed;
    private CellPoint way = CellPoint.ORIGIN;
    private Transplant moved;

    MoveGesture(Workpiece work, CellPoint start, String label) {
        this.work = work;
        this.start = start;
        this.label = label;
        selected = work.painter().selection().contains(start);
        area = selected ? work.painter().selection() : new CellSet().add(start);
        previewed = area.size() <= MOST_PREVIEWED;
        moved = transplant();
    }

    @Override
    public void moveTo(CellPoint cell) {
        GridGeometry geometry = work.geometry();
        way = geometry.toLattice(cell).minus(geometry.toLattice(start));
        if (previewed || way.equals(CellPoint.ORIGIN)) {
            moved = transplant();
        } else {
            TooManyCells.checkOneByOne(area);
            CellRect box = area.bounds().moved(cell.x() - start.x(), cell.y() - start.y());
            moved = new Transplant(
                    Map.of(),
                    Figures.frame(new CellPoint(box.x(), box.y()), new CellPoint(box.right() - 1, box.bottom() - 1)));
        }
    }

    private Transplant transplant() {
        return way.equals(CellPoint.ORIGIN)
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
        moved = previewed ? moved : transplant();
        work.commit(label, moved.contents());
        if (selected) {
            work.painter().select(moved.area(), work.painter().selectsAllLayers());
        }
    }
}

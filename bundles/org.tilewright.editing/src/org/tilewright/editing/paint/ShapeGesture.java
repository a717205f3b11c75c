package org.tilewright.editing.paint;

import java.util.Optional;
import java.util.function.BiFunction;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Paints one figure from a fixed cell to the pointer. */
final class ShapeGesture implements Gesture {
    private final Inking ink;
    private final CellPoint start;
    private final BiFunction<CellPoint, CellPoint, CellSet> figure;
    /** Whether a block repeats from the figure's top-left corner, rather than from around the first cell. */
    private final boolean fromCorner;

    private CellSet cells = new CellSet();

    static Gesture line(Inking ink, CellPoint start) {
        return new ShapeGesture(ink, start, ink::line, false);
    }

    static Gesture rectangle(Inking ink, CellPoint start) {
        return new ShapeGesture(ink, start, Figures::rectangle, true);
    }

    static Gesture frame(Inking ink, CellPoint start) {
        return new ShapeGesture(ink, start, Figures::frame, true);
    }

    private ShapeGesture(
            Inking ink, CellPoint start, BiFunction<CellPoint, CellPoint, CellSet> figure, boolean fromCorner) {
        this.fromCorner = fromCorner;
        this.ink = ink;
        this.start = start;
        this.figure = figure;
    }

    @Override
    public void moveTo(CellPoint cell) {
        cells = figure.apply(start, cell);
        CellRect box = cells.bounds();
        ink.restart(fromCorner ? Optional.of(new CellPoint(box.x(), box.y())) : Optional.empty());
        ink.paint(cells, cell);
    }

    @Override
    public Preview preview() {
        return ink.preview(cells);
    }

    @Override
    public void finish() {
        ink.commit();
    }
}

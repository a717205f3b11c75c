package org.tilewright.editing.paint;

import java.util.Optional;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.tiles.terrain.Corner;

/** Fills the area of like cells under the pointer, within the layer's bounds. */
final class FillGesture implements Gesture {
    private final Workpiece work;
    private final Inking ink;
    private CellSet area = new CellSet();
    private CellPoint pointer = CellPoint.ORIGIN;

    FillGesture(Workpiece work, Inking ink) {
        this.work = work;
        this.ink = ink;
    }

    @Override
    public void moveTo(CellPoint cell) {
        pointer = cell;
        if (!area.contains(cell)) {
            area = work.floodToFill(cell).from(cell, work.geometry());
            // Blocks line up with the grid's origin, so that neighbouring fills continue one pattern.
            ink.paintAfresh(
                    work.terrain().filter(TerrainBrush::atCorners).isPresent() ? cornersOf(area) : area,
                    Optional.of(CellPoint.ORIGIN),
                    cell);
        }
    }

    @Override
    public Preview preview() {
        return ink.preview(new CellSet().add(pointer));
    }

    @Override
    public void finish() {
        ink.commit();
    }

    private CellSet cornersOf(CellSet cells) {
        CellSet corners = new CellSet();
        Corner.ALL.forEach(corner -> corners.add(cells.mapped(at -> corner.of(at.x(), at.y(), work.geometry()))));
        return corners;
    }
}

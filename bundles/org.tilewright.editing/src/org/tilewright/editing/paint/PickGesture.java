package org.tilewright.editing.paint;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.editing.Modifier;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;

/** Makes a cell, with its orientation, or a dragged block of them the brush. */
final class PickGesture implements Gesture {
    private final Workpiece work;
    private final CellPoint start;
    private final boolean allLayers;
    private CellSet area = new CellSet();

    PickGesture(Workpiece work, CellPoint start, Set<Modifier> held) {
        this.work = work;
        this.start = start;
        allLayers = held.contains(Modifier.CONTROL);
    }

    @Override
    public void moveTo(CellPoint cell) {
        area = Figures.rectangle(start, cell);
    }

    @Override
    public Preview preview() {
        return new Preview(Map.of(), area, false, Optional.empty());
    }

    @Override
    public void finish() {
        LayerContent content = LayerContent.of(work.layer());
        int cell = content.cells().get(start.x(), start.y());
        boolean single = area.size() == 1 && !allLayers;
        if (single && cell != Cell.EMPTY && !work.art().shows(cell)) {
            String sheet = content.sheetOf(cell)
                    .map(ref -> "sheet " + ref.sheet() + " of " + ref.tileset())
                    .orElse("slot " + Cell.slot(cell));
            int address = Cell.address(cell);
            work.painter()
                    .say("This cell names a tile that is missing: column %d, row %d (address %d) in %s."
                            .formatted(address & 0xFF, address >> 8, address, sheet));
            return;
        }
        Stamp stamp = single
                ? content.sheetOf(cell)
                        .map(sheet -> Stamp.of(sheet, 1, Cell.address(cell)))
                        .orElse(Stamp.NONE)
                : Stamp.copy(work.layers(allLayers), area, work.geometry());
        if (stamp.isEmpty()) {
            work.painter()
                    .say("There is no tile here on " + Nodes.of(work.layer()).getName() + ".");
            return;
        }
        PaintBox box = work.painter().paintBox();
        box.choose(stamp);
        box.changeBrush(brush -> brush.withOrientation(single ? Cell.orientation(cell) : Orientation.UPRIGHT));
    }
}

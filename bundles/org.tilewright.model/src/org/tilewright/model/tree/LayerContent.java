package org.tilewright.model.tree;

import java.util.List;
import java.util.Optional;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;

/** A snapshot of what painting changes in a layer. A preview is one of these, and so is what it commits. */
public record LayerContent(List<SheetRef> slots, CellGrid cells, CellRect bounds, Painted painted) {
    /** Tiles alone. */
    public LayerContent(List<SheetRef> slots, CellGrid cells, CellRect bounds) {
        this(slots, cells, bounds, Painted.NONE);
    }

    public static LayerContent of(Tilemap layer) {
        return new LayerContent(SheetRef.slotsOf(layer), layer.getCells(), layer.getBounds(), Painted.of(layer));
    }

    /** Makes the layer hold this. Slots are only ever added, so its own must be the first of these. */
    public void applyTo(Tilemap layer) {
        slots.stream().skip(layer.getSlots().size()).map(SheetRef::toSlot).forEach(layer.getSlots()::add);
        painted.slots().stream()
                .skip(layer.getTerrainSlots().size())
                .map(TerrainRef::toSlot)
                .forEach(layer.getTerrainSlots()::add);
        layer.setCells(cells);
        layer.setPainted(painted.values());
        layer.setBounds(bounds);
    }

    /** The sheet that a cell draws from. An empty cell has none, and nor has one whose slot is not in the table. */
    public Optional<SheetRef> sheetOf(int cell) {
        int slot = Cell.slot(cell);
        return slot >= 1 && slot <= slots.size() ? Optional.of(slots.get(slot - 1)) : Optional.empty();
    }
}

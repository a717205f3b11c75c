package org.tilewright.editing.paint;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;

/** What a gesture works on: a layer as it is at one moment, with the brush and the selection. */
record Workpiece(TilePainter painter, Tilemap layer, GridGeometry geometry, Brush brush, Stamp stamp, long seed) {
    LayerArt art() {
        return painter.project().assets().art(layer, SheetRef.slotsOf(layer));
    }

    /** This layer, or every layer of the scene that is shown and not locked, from the back. */
    List<Tilemap> layers(boolean all) {
        return all
                ? Nodes.layers(Nodes.lineage(Nodes.of(layer)).getLast()).stream()
                        .filter(TilePainter::isOpen)
                        .toList()
                : List.of(layer);
    }

    Optional<CellPoint> lastPainted() {
        return painter.lastPainted();
    }

    void commit(String label, Map<Tilemap, LayerContent> contents) {
        painter.project().history().edit(label, () -> contents.forEach((target, content) -> content.applyTo(target)));
    }
}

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
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.LayerEditor;

/** What a gesture works on: a layer as it is at one moment, with the brush and the selection. */
record Workpiece(
        TilePainter painter,
        Tilemap layer,
        GridGeometry geometry,
        Brush brush,
        Stamp stamp,
        Optional<TerrainBrush> terrain,
        long seed) {
    Draft draft(Tilemap target) {
        return new Draft(target, painter.project(), true);
    }

    /** The cells that a fill takes for alike. Where terrains pick their own tiles, all of one terrain are. */
    Flood floodToFill(CellPoint start) {
        PaintBox box = painter.paintBox();
        LayerEditor editor = painter.project().assets().editor(layer);
        Optional<TerrainRef> region = editor.regionOf(layer.getCells().get(start.x(), start.y()))
                .filter(found -> terrain.isPresent() || box.retilesAsPainted() && !box.isAutotileDisabled());
        return region.isEmpty()
                ? new Flood(LayerContent.of(layer), art(), start)
                : new Flood(
                        LayerContent.of(layer), cell -> editor.regionOf(cell).equals(region));
    }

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

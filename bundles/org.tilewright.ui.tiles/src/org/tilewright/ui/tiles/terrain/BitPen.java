package org.tilewright.ui.tiles.terrain;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.tilewright.editing.tilesets.BitPainter;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.WangTile;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.TileRef;
import org.tilewright.ui.tiles.palette.Diagram;
import org.tilewright.ui.tiles.palette.PalettePen;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** Paints the chosen terrain's bitmask, or its place in a Wang set, on the palette's tiles. */
final class BitPen implements PalettePen {
    private final SheetTabs sheets;
    private Optional<BitPainter> stroke = Optional.empty();

    BitPen(SheetTabs sheets) {
        this.sheets = sheets;
    }

    private Optional<TileRef> tileAt(int address) {
        return sheets.selection().map(selection -> new TileRef(selection.sheet().sheet(), address));
    }

    @Override
    public void press(Hit hit, Event event) {
        BitPainter.Ink ink = event.button == 3
                ? BitPainter.Ink.OFF
                : (event.stateMask & SWT.SHIFT) == 0 ? BitPainter.Ink.ON : BitPainter.Ink.IGNORE;
        stroke = Terrains.of(sheets)
                .flatMap(terrains -> terrains.current()
                        .flatMap(info -> terrains.edits().terrain(info.id()))
                        .flatMap(part -> switch (part) {
                            case RuleTerrain terrain -> Optional.of(BitPainter.of(terrains.project(), terrain, ink));
                            case WangTerrain terrain
                            when terrain.eContainer() instanceof WangSet set ->
                                Optional.of(BitPainter.of(
                                        terrains.project(),
                                        set,
                                        ink == BitPainter.Ink.OFF
                                                ? 0
                                                : set.getTerrains().indexOf(terrain) + 1));
                            default -> Optional.<BitPainter>empty();
                        }));
        drag(hit);
    }

    @Override
    public void drag(Hit hit) {
        stroke.ifPresent(painter -> tileAt(hit.address()).ifPresent(tile -> painter.paint(tile, hit.x(), hit.y())));
    }

    @Override
    public void release() {
        stroke.ifPresent(BitPainter::finish);
        stroke = Optional.empty();
    }

    @Override
    public boolean draw(GC gc, Rectangle box, int address) {
        gc.setAlpha(165);
        Terrains.of(sheets)
                .ifPresent(terrains -> tileAt(address)
                        .ifPresent(tile -> terrains.current()
                                .flatMap(info -> terrains.edits().terrain(info.id()))
                                .ifPresent(part -> {
                                    if (part instanceof RuleTerrain terrain) {
                                        Neighbourhoods kind =
                                                terrains.current().orElseThrow().kind();
                                        terrain.getRules().stream()
                                                .filter(rule -> TileRef.of(rule).equals(tile))
                                                .findFirst()
                                                .ifPresent(rule -> Diagram.draw(
                                                        gc,
                                                        box,
                                                        kind,
                                                        rule.getMask(),
                                                        rule.getIgnore(),
                                                        new Color(235, 60, 60),
                                                        true));
                                    } else if (part.eContainer() instanceof WangSet set) {
                                        set.getTiles().stream()
                                                .filter(each -> TileRef.of(each).equals(tile))
                                                .findFirst()
                                                .ifPresent(wang -> draw(gc, box, set, wang));
                                    }
                                })));
        gc.setAlpha(255);
        return true;
    }

    private static void draw(GC gc, Rectangle box, WangSet set, WangTile tile) {
        for (int member = 1; member <= set.getTerrains().size(); member++) {
            int mask = 0;
            for (int bit = 0; bit < TerrainSet.WANG_PARTS.size(); bit++) {
                mask |= tile.eGet(TerrainSet.WANG_PARTS.get(bit)).equals(member) ? 1 << bit : 0;
            }
            Neighbourhoods kind = Neighbourhoods.of(set);
            if ((mask & kind.bits()) != 0) {
                Diagram.draw(
                        gc,
                        box,
                        kind,
                        mask & kind.bits(),
                        0,
                        Diagram.colorOf(set.getTerrains().get(member - 1).getColor()),
                        true);
            }
        }
    }
}

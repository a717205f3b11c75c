package org.tilewright.ui.scene.sections;

import java.util.List;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;

/** A sprite, which can take the brush's tile as its art. */
public final class SpriteSection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        rows.all(alike);
        Stamp brush = studio.project().orElseThrow().paintBox().brush().stamp();
        if (!brush.isEmpty() && brush.isOneCell()) {
            rows.buttons(rows.edit(
                    "tiles",
                    "Show the Brush's Tile",
                    () -> alike.forEach(each -> showTile(each, brush.layers().getFirst()))));
        }
    }

    private static void showTile(Component sprite, Stamp.Layer brush) {
        int cell = brush.cells().get(0, 0);
        new LayerContent(brush.slots(), brush.cells(), CellRect.NONE)
                .sheetOf(cell)
                .filter(ref -> !ref.equals(SheetRef.MATERIAL))
                .ifPresent(ref -> {
                    Overrides.set(sprite, Literals.SPRITE__TILESET, ref.tileset());
                    Overrides.set(sprite, Literals.SPRITE__SHEET, ref.sheet());
                    Overrides.set(sprite, Literals.SPRITE__TILE, Cell.address(cell));
                });
    }
}

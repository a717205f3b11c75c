package org.tilewright.ui.tiles.pages;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.editing.paint.LayerEdits;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.Overrides;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.Subject;

/** The shape of the cells, and a layer's size. */
public final class GridPage implements Pages.Page {
    private final Studio studio;

    public GridPage(Studio studio) {
        this.studio = studio;
    }

    @Override
    public void fill(Rows rows, Subject subject) {
        Tilemap layer = subject.layer();
        if (subject.isInScene()) {
            rows.add(new Row.Custom("size", parent -> new SizeControls(parent, studio)::refresh))
                    .values(List.of(layer), Literals.TILEMAP__GROW_AS_PAINTED, Literals.TILEMAP__CELL_SIZE)
                    .add(new Row.Switch(
                            "Terrains carry on past the bounds",
                            layer.isFilledBeyondBounds(),
                            on -> new LayerEdits(subject.project()).setFilledBeyondBounds(layer, on)));
        }
        Optional<Grid> shared = subject.tileset().map(Tileset::getGrid);
        Tool own = rows.edit(
                "grid",
                "Give the Layer Its Own Grid",
                () -> layer.setGrid(EcoreUtil.copy(subject.project().assets().grid(layer))));
        if (layer.getGrid() != null) {
            rows.heading(
                    "The layer's own grid", rows.edit("reset", "Follow the Tileset's Grid", () -> layer.setGrid(null)));
        } else if (shared.isPresent()) {
            rows.heading("The tileset's grid");
        }
        Optional.ofNullable(layer.getGrid())
                .or(() -> shared)
                .ifPresent(grid -> rows.values(
                        List.of(grid), Literals.GRID.getEAllAttributes(), subject.following(GridPage::set)));
        if (layer.getGrid() == null && subject.isInScene()) {
            rows.buttons(own);
        }
    }

    /** A hexagon with no sides would be a diamond, and a custom grid starts as the square one that it was. */
    private static void set(EObject owner, EAttribute attribute, @Nullable Object value) {
        Grid grid = (Grid) owner;
        Overrides.set(grid, attribute, value);
        if ((value == GridShape.HEX_POINTY || value == GridShape.HEX_FLAT) && grid.getSideLength() == 0) {
            grid.setSideLength((value == GridShape.HEX_POINTY ? grid.getCellHeight() : grid.getCellWidth()) / 2);
        } else if (value == GridShape.CUSTOM
                && !grid.eIsSet(Literals.GRID__COLUMN_STEP_X)
                && !grid.eIsSet(Literals.GRID__ROW_STEP_Y)) {
            grid.setColumnStepX(grid.getCellWidth());
            grid.setRowStepY(grid.getCellHeight());
        }
    }
}

package org.tilewright.ui.tiles.pages;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Sheet;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;

/** How the sheet in front is cut. */
record SheetPage(SheetTabs sheets, Studio studio) implements Pages.Page {
    private static final List<EAttribute> CUT = List.of(
            Literals.GRID_SHEET__TILE_WIDTH, Literals.GRID_SHEET__TILE_HEIGHT, Literals.GRID_SHEET__COLUMNS, Literals.GRID_SHEET__ROWS,
            Literals.GRID_SHEET__MARGIN, Literals.GRID_SHEET__SPACING, Literals.GRID_SHEET__IMAGE);

    @Override
    public void fill(Rows rows, Subject subject) {
        sheets.sheet().ifPresentOrElse(sheet -> fill(rows, subject, sheet), () -> rows.note("There is no sheet yet."));
    }

    private void fill(Rows rows, Subject subject, Sheet sheet) {
        if (sheet.eContainer() == null) {
            rows.note("This layer draws its material's texture.")
                    .all(List.of(Nodes.of(subject.layer()).getMaterial()))
                    .buttons(new Tool("tileset", "New Tileset from This Sheet", () -> subject.edits().useMaterialSheet(subject.layer())));
            return;
        }
        if (sheet instanceof GridSheet grid) {
            rows.values(List.of(grid), CUT, subject.following((owner, attribute, value) -> subject.edits().recut(grid, attribute, value)));
        }
        Stream<EStructuralFeature> elsewhere = Stream.of(Literals.SHEET__TILES, Literals.GRID_SHEET__NUMBERED, Literals.IMAGE_COLLECTION__PICTURES);
        rows.all(List.of(sheet), Stream.concat(CUT.stream(), elsewhere).toArray(EStructuralFeature[]::new))
                .buttons(new Tool("remove", "Remove Sheet", () -> {
                    subject.edits().removeSheet(sheet);
                    studio.messages().say("Cells from " + sheet.getName() + " stay in their scenes, and show again if you undo this.");
                }));
    }
}

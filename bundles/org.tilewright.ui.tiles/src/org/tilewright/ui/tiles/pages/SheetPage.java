package org.tilewright.ui.tiles.pages;

import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.tilewright.assets.Assets;
import org.tilewright.editing.tilesets.Deletion;
import org.tilewright.editing.tilesets.TileEdits;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Sheet;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** How the sheet in front is cut. */
record SheetPage(SheetTabs sheets, Studio studio) implements Pages.Page {
    private static final List<EAttribute> CUT = List.of(
            Literals.GRID_SHEET__TILE_WIDTH,
            Literals.GRID_SHEET__TILE_HEIGHT,
            Literals.GRID_SHEET__COLUMNS,
            Literals.GRID_SHEET__ROWS,
            Literals.GRID_SHEET__MARGIN,
            Literals.GRID_SHEET__SPACING,
            Literals.GRID_SHEET__IMAGE);

    @Override
    public void fill(Rows rows, Subject subject) {
        sheets.sheet().ifPresentOrElse(sheet -> fill(rows, subject, sheet), () -> rows.note("There is no sheet yet."));
    }

    private void fill(Rows rows, Subject subject, Sheet sheet) {
        if (sheet.eContainer() == null) {
            rows.note("This layer draws its material's texture.")
                    .all(List.of(Nodes.of(subject.layer()).getMaterial()))
                    .buttons(new Tool(
                            "tileset",
                            "New Tileset from This Sheet",
                            () -> subject.edits().useMaterialSheet(subject.layer())));
            return;
        }
        if (sheet instanceof GridSheet grid) {
            rows.values(
                    List.of(grid),
                    CUT,
                    subject.following(
                            (owner, attribute, value) -> subject.edits().recut(grid, attribute, value)));
        }
        rows.values(List.of(sheet), Literals.SHEET.getEAllAttributes(), Overrides::set);
        if (sheet instanceof GridSheet) {
            rows.values(List.of(sheet), Literals.GRID_SHEET__TRANSPARENT_COLOR);
        }
        GroupRows.add(rows, sheets, studio);
        rows.buttons(
                new Tool("copy", "Copy Settings From\u2026", () -> copySettings(subject)),
                new Tool("remove", "Remove Sheet", () -> {
                    if (sheet instanceof BakedSheet) {
                        studio.confirm(Deletion.ofSheet(
                                subject.project(), sheets.current().orElseThrow()));
                        return;
                    }
                    subject.edits().removeSheet(sheet);
                    studio.messages()
                            .say("Cells from " + sheet.getName()
                                    + " stay in their scenes, and show again if you undo this.");
                }));
        rows.heading("Tileset")
                .values(List.of(sheet.eContainer()), Literals.TILESET__NAME, Literals.TILESET__SCRIPT)
                .contents(List.of(sheet.eContainer()), Literals.TILESET__PROPERTIES);
    }

    private void copySettings(Subject subject) {
        Assets assets = subject.project().assets();
        SheetRef target = sheets.current().orElseThrow();
        List<SheetRef> others = subject.project().files().list(FileKind.TILESET).stream()
                .flatMap(path -> assets.tileset(path).stream()
                        .flatMap(tileset -> tileset.getSheets().stream())
                        .map(each -> new SheetRef(path, each.getId())))
                .filter(ref -> !ref.equals(target))
                .toList();
        Chooser.choose(
                        studio.shell(),
                        "Copy Settings From",
                        others,
                        ref -> ref.tileset().stem() + " / "
                                + assets.sheet(ref).map(Sheet::getName).orElse(""),
                        ref -> Icons.get("tileset"))
                .ifPresent(source -> new TileEdits(subject.project()).copySettings(source, target));
    }
}

package org.tilewright.ui.tiles.pages;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Pixels;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.Sheet;
import org.tilewright.model.TileGroup;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** The named groups of the sheet in front. A click selects a group's tiles, to paint with or to edit. */
final class GroupRows {
    private static final int ICON = 16;

    private GroupRows() {}

    static void add(Rows rows, SheetTabs sheets, Studio studio) {
        Optional<Sheet> sheet =
                sheets.sheet().filter(found -> found.eContainer() != null && !(found instanceof BakedSheet));
        if (sheet.isEmpty()) {
            return;
        }
        rows.heading(
                "Groups",
                new Tool(
                        "add",
                        "Keep the Selected Tiles as a Group",
                        () -> SelectedTiles.of(sheets)
                                .ifPresentOrElse(
                                        selected -> studio.messages()
                                                .askName(
                                                        "New Group",
                                                        "Group "
                                                                + (sheet.get()
                                                                                .getGroups()
                                                                                .size()
                                                                        + 1),
                                                        name -> Optional.empty())
                                                .ifPresent(
                                                        name -> selected.edits().addGroup(name, selected.selection())),
                                        () -> studio.messages()
                                                .say("Select the group's tiles in the palette first."))));
        for (TileGroup group : sheet.get().getGroups()) {
            Optional<Pixels> icon = sheets.subject()
                    .flatMap(subject -> sheets.current().map(subject::art))
                    .flatMap(art -> Optional.ofNullable(art.tile(group.getIcon())));
            rows.add(new Row.Item(
                    group.getName(),
                    icon,
                    ICON,
                    false,
                    List.of(
                            new Tool(
                                    "",
                                    "Select",
                                    () -> sheets.choose(group.getTiles().frames())),
                            rows.edit(
                                    "image",
                                    "Use the Selected Tile as the Icon",
                                    () -> sheets.palette().selection().stream()
                                            .findFirst()
                                            .ifPresent(group::setIcon)),
                            rows.edit("remove", "Remove Group", () -> EcoreUtil.remove(group)))));
        }
    }
}

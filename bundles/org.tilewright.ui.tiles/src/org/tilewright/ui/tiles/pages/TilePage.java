package org.tilewright.ui.tiles.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.widgets.Event;
import org.tilewright.editing.tilesets.Deletion;
import org.tilewright.editing.tilesets.TileEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.tree.Sheets;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Binding;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.tiles.palette.PalettePen;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;

/** What the selected tiles are called, how they are drawn, and how they move. */
record TilePage(SheetTabs sheets, Studio studio) implements Pages.Page {
    @Override
    public void fill(Rows rows, Subject subject) {
        SelectedTiles.of(sheets)
                .ifPresentOrElse(selected -> fill(rows, selected), () -> SelectedTiles.explain(rows, sheets));
    }

    private void fill(Rows rows, SelectedTiles selected) {
        List<Integer> addresses = selected.selection().addresses();
        boolean baked = selected.sheet() instanceof BakedSheet;
        rows.note(
                baked
                        ? "All the tiles of this terrain"
                        : addresses.size() == 1
                                ? "Tile " + Sheets.indexOf(selected.sheet(), addresses.getFirst())
                                : Words.count(addresses.size(), "tile"));
        selected.addValues(
                rows,
                Literals.TILE__NAME,
                Literals.TILE__TAGS,
                Literals.TILE__PRIORITY,
                Literals.TILE__SORT_OFFSET,
                Literals.TILE__OFFSET_X,
                Literals.TILE__OFFSET_Y);
        if (selected.sheet() instanceof ColorSheet) {
            selected.addValues(rows, Literals.TILE__OVERLAY_COLOR);
        } else if (selected.sheet() instanceof GridSheet) {
            selected.addValues(rows, Literals.TILE__SPAN_COLUMNS, Literals.TILE__SPAN_ROWS);
        }
        rows.contents(
                selected.tiles(),
                Literals.TILE__PROPERTIES,
                tile -> TilesetEdits.settingsOf(selected.sheet(), ((Tile) tile).getAddress()));
        if (!baked) {
            addAnimation(rows, selected);
        }
        List<Tool> tools = new ArrayList<>();
        if (selected.sheet() instanceof GridSheet && addresses.size() > 1) {
            tools.add(new Tool(
                    "fit",
                    "Make One Large Tile",
                    () -> sheets.choose(selected.edits()
                            .mergeIntoLargeTile(selected.selection())
                            .addresses())));
        }
        tools.add(new Tool(
                "remove",
                "Delete\u2026",
                () -> studio.confirm(Deletion.ofTiles(selected.project(), selected.selection()))));
        rows.add(new Row.Buttons(tools));
    }

    private void addAnimation(Rows rows, SelectedTiles selected) {
        TileSelection selection = selected.selection();
        Tile first = selected.tiles().getFirst();
        List<Tool> tools = new ArrayList<>(List.of(new Tool(
                "add",
                "Click frames to add them",
                () -> sheets.palette().setPen(Optional.of(new FramePen(selected.edits(), selection))))));
        if (selected.tiles().stream().anyMatch(tile -> !tile.getFrames().isEmpty())) {
            tools.add(new Tool("remove", "Make Still", () -> selected.edits().animate(selection, List.of())));
        }
        rows.add(new Row.Heading("Animation", tools));
        if (sheets.palette().pen().filter(FramePen.class::isInstance).isPresent()) {
            rows.note("Click the next frames in the palette, in order.")
                    .buttons(new Tool("", "Done", () -> sheets.palette().setPen(Optional.empty())));
        } else if (selection.addresses().size() > 1 && first.getFrames().isEmpty()) {
            rows.buttons(new Tool("animate", "Play These on the First", () -> {
                List<Integer> addresses = selection.addresses();
                selected.edits()
                        .animate(
                                TileSelection.of(selection.sheet(), addresses.getFirst()),
                                addresses.subList(1, addresses.size()));
                sheets.choose(addresses.subList(0, 1));
            }));
        }
        if (!first.getFrames().isEmpty()) {
            selected.addValues(rows, Literals.TILE__RATE, Literals.TILE__PLAYBACK);
        }
        for (int i = 0; i < first.getFrames().size(); i++) {
            int index = i;
            TileFrame frame = first.getFrames().get(i);
            Binding duration = new Binding(
                    Literals.TILE_FRAME__DURATION,
                    List.of(frame),
                    (owner, attribute, value) -> selected.edits()
                            .setDuration(selection, index, value instanceof Integer millis ? millis : 0));
            Tool remove = new Tool(
                    "remove",
                    "Remove Frame",
                    () -> selected.edits()
                            .edit(
                                    "Remove Frame",
                                    selection,
                                    tile -> tile.getFrames().stream()
                                            .skip(index)
                                            .findFirst()
                                            .ifPresent(EcoreUtil::remove)));
            rows.add(new Row.Values(
                    "Tile " + Sheets.indexOf(selected.sheet(), frame.getAddress()) + ", ms",
                    List.of(duration),
                    List.of(remove)));
        }
    }

    /** Adds each tile that is clicked to the end of an animation. */
    private record FramePen(TileEdits edits, TileSelection selection) implements PalettePen {
        @Override
        public void press(Hit hit, Event event) {
            List<TileFrame> before =
                    List.copyOf(edits.read(selection).getFirst().getFrames());
            Studio.get().project().orElseThrow().history().edit("Add Frame", () -> {
                edits.animate(
                        selection,
                        Stream.concat(before.stream().skip(1).map(TileFrame::getAddress), Stream.of(hit.address()))
                                .toList());
                IntStream.range(0, before.size())
                        .forEach(index -> edits.setDuration(
                                selection, index, before.get(index).getDuration()));
            });
        }
    }
}

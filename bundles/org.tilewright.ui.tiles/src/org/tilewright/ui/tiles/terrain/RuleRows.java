package org.tilewright.ui.tiles.terrain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.widgets.Event;
import org.tilewright.editing.tilesets.RulesGrid;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.tiles.terrain.TileRef;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.PalettePen;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** The rows of a terrain whose rules are given by clicking or painting on the palette. */
final class RuleRows {
    private final Studio studio;
    private final SheetTabs sheets;
    private Optional<RuleTerrain> edited = Optional.empty();
    private Optional<RulesGrid> grid = Optional.empty();

    RuleRows(Studio studio, SheetTabs sheets) {
        this.studio = studio;
        this.sheets = sheets;
    }

    void add(Rows rows, Terrains terrains, RuleTerrain terrain) {
        if (!edited.equals(Optional.of(terrain))) {
            edited = Optional.of(terrain);
            grid = Optional.of(new RulesGrid(terrains.project(), terrain));
            sheets.palette()
                    .pen()
                    .filter(pen -> pen instanceof Assigning || pen instanceof BitPen)
                    .ifPresent(pen -> sheets.palette().setPen(Optional.empty()));
        }
        RulesGrid rules = grid.orElseThrow();
        if (sheets.palette().pen().filter(Assigning.class::isInstance).isEmpty()) {
            rules.disarm();
        }
        List<TileRef> selected = rules.forPreset(
                sheets.selection().map(TileSelection::tiles).orElse(List.of()),
                tile -> terrains.art(tile).stream()
                        .flatMapToInt(art -> Arrays.stream(art.argb()))
                        .allMatch(pixel -> pixel == 0));
        Tool preset = new Tool(
                "",
                "Assign Preset to " + selected.size() + " Selected",
                () -> rules.presetRefusal(selected.size())
                        .ifPresentOrElse(studio.messages()::say, () -> rules.assignPreset(selected)));
        Tool icon = new Tool(
                "",
                "Use as Icon",
                () -> selected.stream()
                        .findFirst()
                        .ifPresent(tile -> terrains.edits().setIcon(terrain, tile)));
        rows.buttons(preset, icon)
                .add(penSwitch("Paint bitmasks on the tiles"))
                .add(new Row.Custom(
                        ShapeGrid.class,
                        parent -> new ShapeGrid(
                                parent,
                                () -> Terrains.of(sheets).flatMap(now -> grid.map(it -> new ShapeGrid.Source(now, it))),
                                this::arm)::refresh))
                .note(
                        rules.armed().isPresent()
                                ? "Click the tile that draws the marked shape. Esc stops."
                                : "Click a shape, and then the tile that draws it.");
        rules.armed()
                .ifPresent(shape -> rules.rulesOf(shape)
                        .forEach(rule -> rows.add(new Row.Item(
                                "Take this tile off",
                                terrains.art(TileRef.of(rule)),
                                24,
                                false,
                                List.of(new Tool("", "Remove Rule", () -> rules.remove(rule)))))));
        rows.add(new Row.Switch("Arm the next shape after the first tile", rules.isAdvancing(), rules::setAdvancing))
                .values(List.of(terrain), Literals.RULE_TERRAIN__MODE, Literals.RULE_TERRAIN__FALLBACK);
    }

    void add(Rows rows, Terrains terrains, WangTerrain terrain) {
        WangSet set = (WangSet) terrain.eContainer();
        int index = set.getTerrains().indexOf(terrain);
        edited = Optional.empty();
        rows.add(penSwitch("Paint this terrain on the tiles"))
                .buttons(
                        new Tool("add", "Add a Terrain to the Set", () -> {
                            terrains.edits().addWangTerrain(set, "Terrain");
                            terrains.choose(set.getTerrains().getLast().getId());
                        }),
                        new Tool(
                                "down",
                                "Lay over the Next",
                                () -> terrains.edits()
                                        .moveWangTerrain(
                                                set,
                                                index,
                                                Math.min(
                                                        index + 1,
                                                        set.getTerrains().size() - 1))))
                .values(List.of(set), Literals.WANG_SET__KIND)
                .values(List.of(terrain), Literals.WANG_TERRAIN__PROBABILITY);
    }

    private Row penSwitch(String label) {
        return new Row.Switch(
                label, sheets.palette().pen().filter(BitPen.class::isInstance).isPresent(), on -> {
                    sheets.palette().setPen(on ? Optional.of(new BitPen(sheets)) : Optional.empty());
                    studio.messages()
                            .say(
                                    on
                                            ? "The left button paints a part of a tile, and the right"
                                                    + " one clears it. Shift marks a bit to ignore."
                                            : "");
                });
    }

    private void arm(int shape) {
        RulesGrid rules = grid.orElseThrow();
        boolean again = rules.armed().equals(OptionalInt.of(shape));
        rules.arm(shape);
        sheets.palette().setPen(again ? Optional.empty() : Optional.of(new Assigning(sheets, rules)));
    }

    /** Gives each tile that is clicked to the armed shape. */
    private record Assigning(SheetTabs sheets, RulesGrid rules) implements PalettePen {
        @Override
        public void press(Hit hit, Event event) {
            sheets.selection()
                    .filter(selection -> event.button == 1)
                    .ifPresent(selection ->
                            rules.assign(new TileRef(selection.sheet().sheet(), hit.address())));
            if (rules.armed().isEmpty()) {
                sheets.palette().setPen(Optional.empty());
            }
        }
    }
}

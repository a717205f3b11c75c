package org.tilewright.ui.tiles.terrain;

import java.util.List;
import java.util.Optional;
import org.tilewright.editing.tilesets.Deletion;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.pages.Pages;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;

/** A tileset's terrains, and the settings of the one that is chosen, which is also the one that the tools paint. */
public final class TerrainPage implements Pages.Page {
    private static final int ICON = 16;
    private static final List<String> JOINS = List.of("Apart", "Joined", "Joined, this side only");

    private final Studio studio;
    private final SheetTabs sheets;
    private final RuleRows rules;

    public TerrainPage(Studio studio, SheetTabs sheets) {
        this.studio = studio;
        this.sheets = sheets;
        rules = new RuleRows(studio, sheets);
    }

    @Override
    public void fill(Rows rows, Subject subject) {
        Optional<Terrains> found = Terrains.of(sheets);
        if (found.isEmpty()) {
            rows.note("Terrains belong to a tileset, and this layer has none yet.")
                    .buttons(new Tool(
                            "add", "Make a Tileset", () -> subject.edits().useEmptyTileset(subject.layer())));
            return;
        }
        Terrains terrains = found.get();
        rows.heading("Terrains", Tool.menu("add", "Add a Terrain", new NewTerrains(studio, sheets, terrains)::choices));
        if (terrains.all().isEmpty()) {
            rows.note("A terrain picks its own edges and corners as you paint it. Add one with the + above.");
        }
        for (TerrainInfo info : terrains.all()) {
            rows.add(new Row.Item(
                    info.name(),
                    info.icon().flatMap(terrains::art),
                    ICON,
                    terrains.current().equals(Optional.of(info)),
                    List.of(
                            new Tool("", "Choose", () -> choose(terrains, info)),
                            new Tool(
                                    "remove",
                                    "Delete " + info.name(),
                                    () -> studio.confirm(
                                            Deletion.ofTerrain(terrains.project(), terrains.refOf(info.id())))))));
        }
        terrains.current()
                .ifPresent(info ->
                        terrains.edits().terrain(info.id()).ifPresent(part -> fill(rows, terrains, info, part)));
    }

    private void choose(Terrains terrains, TerrainInfo info) {
        sheets.palette().setPen(Optional.empty());
        terrains.choose(info.id());
        info.icon().ifPresent(icon -> sheets.showSheet(new SheetRef(terrains.path(), icon.sheet())));
    }

    private void fill(Rows rows, Terrains terrains, TerrainInfo info, TilesetPart part) {
        rows.heading(
                info.coverage().toString(),
                new Tool(
                        "minimap",
                        "Show the Board and the Sample Map",
                        () -> studio.editors().open(terrains.path())));
        switch (part) {
            case RuleTerrain terrain -> rules.add(rows, terrains, terrain);
            case WangTerrain terrain -> rules.add(rows, terrains, terrain);
            case BlockSheet block -> new BakedRows(studio, terrains).add(rows, block);
            case MaskSheet mask -> new BakedRows(studio, terrains).add(rows, mask);
            default -> {}
        }
        boolean baked = part instanceof BakedSheet;
        rows.values(
                List.of(part),
                Literals.TILESET_PART__NAME,
                baked ? Literals.BAKED_SHEET__COLOR : Literals.TERRAIN__COLOR);
        if (part instanceof RuleTerrain) {
            rows.contents(List.of(part), Literals.RULE_TERRAIN__FLIPS_AND_TURNS);
        } else if (part.eContainer() instanceof WangSet set) {
            rows.contents(List.of(set), Literals.WANG_SET__FLIPS_AND_TURNS);
        }
        rows.heading("Joins")
                .values(List.of(part), baked ? Literals.BAKED_SHEET__JOINS_EMPTY : Literals.TERRAIN__JOINS_EMPTY);
        for (TilesetPart other : TerrainSet.terrainsOf(terrains.tileset())) {
            if (other != part) {
                boolean out = TerrainSet.joinsOf(part).contains(other.getId());
                boolean back = TerrainSet.joinsOf(other).contains(part.getId());
                rows.add(new Row.Choice(
                        other.getName().isEmpty() ? "Unnamed" : other.getName(),
                        JOINS,
                        !out ? 0 : back ? 1 : 2,
                        choice -> terrains.project().history().edit("Join Terrains", () -> {
                            terrains.edits().setJoined(part, other, choice > 0, false);
                            terrains.edits().setJoined(other, part, choice == 1, false);
                        })));
            }
        }
        if (!baked) {
            rows.contents(List.of(part), Literals.TERRAIN__PROPERTIES);
        }
        if (part.eContainer() instanceof WangSet set && !set.getProperties().isEmpty()) {
            rows.note("All the terrains of the set have these:").contents(List.of(set), Literals.WANG_SET__PROPERTIES);
        }
    }
}

package org.tilewright.ui.tiles.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.model.BlockKind;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangKind;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.sheets.BlockLayout;
import org.tilewright.tiles.sheets.Template;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** The ways to make a terrain. */
record NewTerrains(Studio studio, SheetTabs sheets, Terrains terrains) {
    private static final String NAME = "Terrain";

    List<Tool> choices() {
        List<Tool> tools =
                new ArrayList<>(List.of(new Tool("wand", "Detect from the Selected Tiles' Art\u2026", this::detect)));
        if (GridGeometry.of(terrains.tileset().getGrid()).lattice().turnsInCircle() == 6) {
            tools.add(rules("Hexagon Sides (64 tiles)", TerrainMode.HEX));
            tools.add(rules("Hexagon Corners (29 tiles)", TerrainMode.CORNERS));
        } else {
            tools.addAll(List.of(
                    rules("Edges (16 tiles)", TerrainMode.EDGES),
                    rules("Blob, or 3\u00d73 Minimal (47 tiles)", TerrainMode.BLOB),
                    rules("2\u00d72 (15 tiles)", TerrainMode.CORNERS),
                    rules("Full 3\u00d73 (256 tiles)", TerrainMode.FULL),
                    rules("Dual Grid (15 tiles)", TerrainMode.DUAL)));
        }
        for (WangKind kind : WangKind.VALUES) {
            tools.add(new Tool(
                    "terrain",
                    Words.of(kind.getLiteral()) + " Wang Set",
                    () -> made(terrains.edits()
                            .addWangSet(Words.of(kind.getLiteral()) + " set", kind, List.of(NAME))
                            .getTerrains()
                            .getFirst())));
        }
        tools.addAll(List.of(
                new Tool("image", "Block of Quarter Tiles\u2026", this::block),
                new Tool("image", "Texture Cut by a Mask\u2026", this::mask),
                new Tool("tileset", "Template to Draw Over\u2026", this::template),
                new Tool("text", "From the Tiles' terrain and mask Properties", this::readProperties)));
        return tools;
    }

    private Tool rules(String label, TerrainMode mode) {
        return new Tool("terrain", label, () -> made(terrains.edits().add(NAME, mode)));
    }

    private void made(TilesetPart terrain) {
        terrains.choose(terrain.getId());
        terrains.current()
                .flatMap(TerrainInfo::icon)
                .ifPresent(icon -> sheets.showSheet(new SheetRef(terrains.path(), icon.sheet())));
    }

    /** The first sheet of a tileset gives the cells their size, which the scene follows. */
    private void addSheet(String label, Runnable change) throws ProblemException {
        sheets.subject().orElseThrow().change(label, change::run);
        made(terrains.tileset().getSheets().getLast());
    }

    private void detect() {
        sheets.selection()
                .filter(selection -> selection.addresses().size() > 1)
                .ifPresentOrElse(
                        selection -> new DetectDialog(studio.shell(), terrains.edits(), selection)
                                .ask()
                                .map(terrains.edits()::add)
                                .ifPresent(this::made),
                        () -> studio.messages().say("Select the terrain's tiles in the palette first."));
    }

    private void block() throws ProblemException {
        Optional<AssetPath> image = Chooser.asset(
                studio.shell(),
                "Choose a Block",
                terrains.project().files(),
                Chooser.extensionsOf(ModelPackage.Literals.BLOCK_PICTURE__IMAGE));
        Optional<BlockKind> kind = image.flatMap(chosen -> Chooser.choose(
                studio.shell(),
                "The Block's Layout",
                BlockKind.VALUES,
                each -> BlockLayout.of(each).label(),
                each -> Icons.get("terrain")));
        if (kind.isPresent()) {
            addSheet(
                    "Add Block",
                    () -> terrains.edits()
                            .addBlock(
                                    image.get().stem(),
                                    kind.get(),
                                    terrains.edits().picturesOf(image.get(), kind.get())));
        }
    }

    private void mask() throws ProblemException {
        Optional<AssetPath> image =
                Chooser.image(studio.shell(), terrains.project().files());
        if (image.isPresent()) {
            addSheet(
                    "Add Mask Terrain",
                    () -> terrains.edits().addMask(image.get().stem(), image.get()));
        }
    }

    private void template() throws ProblemException {
        Optional<Template> template = Chooser.choose(
                studio.shell(),
                "Choose a Template",
                List.of(Template.values()),
                Template::label,
                each -> Icons.get("tileset"));
        if (template.equals(Optional.of(Template.MASK))) {
            studio.messages()
                    .say("Saved "
                            + TerrainEdits.saveTemplate(
                                    terrains.project(),
                                    Template.MASK,
                                    terrains.tileset().getGrid().getCellWidth()));
        } else if (template.isPresent()) {
            made(terrains.edits().addTemplate(template.get().label(), template.get()));
            studio.messages().say("The template is in textures. Draw over it in any program, and the terrain follows.");
        }
    }

    private void readProperties() {
        terrains.edits().readProperties().forEach(studio.messages()::log);
        studio.messages()
                .say("The tileset now has " + Words.count(terrains.all().size(), "terrain") + ".");
    }
}

package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.tree.Sheets;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.TerrainSet;

class TerrainsTest extends InProject {
    private static final int GRASS = 0xFF58B368;
    private static final int RIM = 0xFF2A5A34;

    /** A block's lower two rows of tiles are one tile with a rim. */
    @Override
    void prepare() throws IOException {
        new TileSheet(16, 2, 3, 0, 0, (tile, x, y) -> {
                    int across = tile % 2 * 16 + x;
                    int down = tile / 2 * 16 + y - 16;
                    boolean notch = tile == 1 && Math.min(x, 15 - x) < 3 && Math.min(y, 15 - y) < 3;
                    return notch || down >= 0 && (Math.min(across, 31 - across) < 3 || Math.min(down, 31 - down) < 3)
                            ? RIM
                            : GRASS;
                })
                .write(project.files().folder().resolve("floor.png"));
        new TileSheet(16, 1, 1, 0, 0, (tile, x, y) -> GRASS)
                .write(project.files().folder().resolve("grass.png"));
    }

    private static void add(String kind) {
        Desk.click(Widgets.tab("Terrain"));
        Widgets.popUp("Add a Terrain", kind);
    }

    private static void expectNote(String text) {
        Desk.until(
                () -> assertThat(Widgets.all(Label.class).map(Label::getText)).anyMatch(each -> each.contains(text)));
    }

    /** Paints a block of cells with the rectangle tool. */
    private static void paintPatch() {
        Desk.click(Widgets.tool("rectangle"));
        Desk.drag(cell(1, 1), cell(3, 3), 1);
    }

    private static Point shape(int index) {
        return Desk.get(() -> {
            Control grid = Widgets.all(Canvas.class)
                    .filter(canvas -> "shapes".equals(canvas.getData()))
                    .findFirst()
                    .orElseThrow();
            Widgets.middle(grid);
            return grid.toDisplay(index % 8 * 36 + 18, index / 8 * 36 + 18);
        });
    }

    /** A place on a tile of the palette, in thirds of it from its middle. */
    private static Point part(int tile, int across, int down) {
        int third = (tile(1).x - tile(0).x) / 3;
        return new Point(tile(tile).x + across * third, tile(tile).y + down * third);
    }

    @Test
    void theRulesGridArmsItselfAndAPresetFillsIt() {
        add("Edges (16 tiles)");
        Desk.click(shape(0));
        Desk.click(tile(4));
        Desk.click(tile(5));
        expectNote("2 of 16 drawn");
        Desk.press("Escape");
        Desk.drag(tile(0), tile(15), 1);
        Desk.holding("ctrl", () -> Desk.drag(tile(4), tile(11), 1));
        Desk.click(Widgets.button("Assign Preset to 16 Selected"));
        expectNote("16 of 16 drawn");
        Desk.press("t");
        Desk.drag(cell(1, 1), cell(3, 1), 1);
        expectCells(".....", ".cki.");
        Desk.click(cell(2, 1), 3);
        expectCells(".....", ".a.a.");
    }

    @Test
    void bitmasksArePaintedOnTheTiles() {
        add("Full 3\u00d73 (256 tiles)");
        Desk.click(Widgets.button("Paint bitmasks on the tiles"));
        Desk.click(part(7, 0, 0));
        Desk.drag(part(8, 0, 0), part(8, 1, 0), 1);
        Desk.holding("shift", () -> Desk.click(part(8, -1, 0)));
        Desk.drag(cell(1, 1), cell(3, 1), 1);
        Desk.click(cell(5, 1));
        Desk.until(() -> assertThat(sheets().subject()
                        .orElseThrow()
                        .tileset()
                        .orElseThrow()
                        .getTerrains()
                        .getFirst()
                        .getRules())
                .extracting(rule -> List.of(rule.getMask(), rule.getIgnore()))
                .containsExactly(List.of(0, 0), List.of(Masks.E, Masks.W)));
        Desk.until(() -> assertThat(List.of(
                        layer().getCells().get(1, 1),
                        layer().getCells().get(2, 1),
                        layer().getCells().get(5, 1)))
                .containsExactly(ART.cell(8), ART.cell(8), ART.cell(7)));
    }

    @Test
    void aWangSetIsPaintedAtCornersWhileItsTilesArePlacedAndErasedAsTheyAre() {
        add("Corner Wang Set");
        Desk.click(Widgets.button("Paint this terrain on the tiles"));
        Desk.click(part(0, 1, 1));
        Desk.click(part(1, -1, 1));
        Desk.click(part(6, 1, -1));
        Desk.click(part(7, -1, -1));
        Desk.click(world(2, -2));
        expectCells("...", ".ab", ".gh");
        Desk.press("Escape");
        Desk.click(tile(7));
        Desk.press("b");
        Desk.click(cell(0, 0));
        Desk.click(cell(2, 2), 3);
        expectCells("h..", ".ab", ".g.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x3 minimal", "Dual grid", "2x2", "Three-quarter tall wall"})
    void aTemplateIsAWholeTerrainAtOnce(String template) {
        add("Template to Draw Over\u2026");
        Widgets.answer("Choose a Template", template);
        Desk.until(() -> assertThat(open().assets()
                        .terrains(sheet.tileset())
                        .all()
                        .getFirst()
                        .coverage())
                .matches(found -> found.drawn() == found.total()));
        paintPatch();
        Desk.until(() ->
                assertThat(Set.copyOf(Grids.toMap(layer().getCells()).values())).hasSize(9));
    }

    @Test
    void detectingATemplatesArtFindsItsRulesAgain() {
        add("Template to Draw Over\u2026");
        Widgets.answer("Choose a Template", "Edges");
        Desk.until(
                () -> assertThat(Sheets.count(sheets().sheet().orElseThrow())).isEqualTo(16));
        Desk.drag(tile(0), tile(15), 1);
        add("Detect from the Selected Tiles' Art\u2026");
        assertThat(Widgets.dialog("Detect from Art")).contains("Edges, 16 rules");
        Desk.press("Return");
        Desk.until(() -> {
            List<RuleTerrain> both =
                    open().assets().tileset(sheet.tileset()).orElseThrow().getTerrains();
            assertThat(EcoreUtil.equals(
                            List.<EObject>copyOf(both.get(1).getRules()),
                            List.<EObject>copyOf(both.get(0).getRules())))
                    .isTrue();
        });
    }

    @Test
    void aBlocksPicturesAreReorderedByDragging() {
        add("Block of Quarter Tiles\u2026");
        Widgets.answer("Choose a Block", "floor");
        Widgets.answer("The Block's Layout", "Floor");
        Desk.click(Widgets.smallButton("Add a Picture"));
        Widgets.answer("Choose a Picture", "grass");
        Control second = Widgets.formRow("Step 2").getFirst();
        Control first = Widgets.formRow("Step 1").getFirst();
        Point from = Desk.get(() -> Widgets.middle(second));
        Desk.drag(from, Desk.get(() -> first.toDisplay(20, 8)), 1);
        Desk.until(() -> assertThat(((BlockSheet) open().assets()
                                .tileset(sheet.tileset())
                                .orElseThrow()
                                .getSheets()
                                .getLast())
                        .getPictures())
                .extracting(picture -> picture.getImage().stem())
                .containsExactly("grass", "floor"));
    }

    @Test
    void aBlockPaintsItsOwnEdgesAndOneOfTheWrongShapeSaysWhy() {
        add("Block of Quarter Tiles\u2026");
        Widgets.answer("Choose a Block", "floor");
        Widgets.answer("The Block's Layout", "Floor");
        expectNote("47 tiles");
        paintPatch();
        Desk.hover(tile(0));
        expectPixel(world(1.1, -2.5), RIM);
        expectPixel(world(2.1, -2.5), GRASS);
        Widgets.choose("Kind", "Wall");
        expectNote("not usable yet");
        Desk.press("ctrl+z");
        Desk.click(Widgets.smallButton("Show the Board and the Sample Map"));
        Widgets.button("Fit");
    }

    @Test
    void aMaskCutsATextureAndAWallLayerExtrudesIt() {
        add("Texture Cut by a Mask\u2026");
        Widgets.answer("Choose an Image", "grass");
        paintPatch();
        Desk.click(Widgets.row("Hierarchy", "Top", 0));
        expectPixel(cell(2, 2), GRASS);
        expectPixel(cell(2, 0), TileSheet.color(23));
        Desk.click(Widgets.tab("Inspector"));
        Widgets.choose("Kind", "Wall");
        Desk.until(() -> assertThat(Desk.pixelAt(world(2.5, -0.7))).isNotEqualTo(TileSheet.color(23)));
    }

    @Test
    void terrainsAreJoinedBothWaysOrOneAndDeletedWithTheirCells() {
        add("Texture Cut by a Mask\u2026");
        Widgets.answer("Choose an Image", "grass");
        paintPatch();
        add("Blob, or 3\u00d73 Minimal (47 tiles)");
        Widgets.choose("grass", "Joined, this side only");
        Desk.until(() -> assertThat(TerrainSet.terrainsOf(
                        open().assets().tileset(sheet.tileset()).orElseThrow()))
                .filteredOn(terrain -> !TerrainSet.joinsOf(terrain).isEmpty())
                .extracting(TilesetPart::getName)
                .containsExactly("Terrain"));
        Desk.click(Widgets.smallButton("Delete grass"));
        assertThat(Widgets.dialog("Delete")).contains("9 cells on 1 map");
        Desk.click(Widgets.button("Delete"));
        Desk.until(() -> assertThat(layer().getCells().isEmpty()).isTrue());
    }
}

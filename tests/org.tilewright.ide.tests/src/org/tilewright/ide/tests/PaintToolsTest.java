package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Project;
import org.tilewright.model.SavedStamp;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.Lattice;

class PaintToolsTest extends InProject {
    private static void paintWith(int tile, String key) {
        Desk.click(tile(tile));
        Desk.press(key);
    }

    /** Puts tiles a and b side by side in the corner. */
    private static void paintPair() {
        paintWith(0, "b");
        Desk.click(cell(0, 0));
        paintWith(1, "b");
        Desk.click(cell(1, 0));
    }

    @Test
    void theBrushLeavesNoGapAndTheEraserTakesItAway() {
        paintWith(2, "b");
        Desk.drag(cell(0, 1), cell(5, 1), 1);
        expectCells("......", "cccccc");
        Desk.press("e");
        Desk.drag(cell(1, 1), cell(3, 1), 1);
        expectCells("......", "c...cc");
        Desk.press("ctrl+z");
        expectCells("......", "cccccc");
    }

    @Test
    void theBrushGrowsAndCanBeSquare() {
        paintWith(0, "b");
        Desk.press("equal", "equal", "equal", "minus");
        Desk.click(Widgets.tool("roundBrush"));
        Desk.click(cell(2, 1));
        expectCells(".aaa.", ".aaa.", ".aaa.", ".....");
    }

    @Test
    void shapesAreDrawnFromCornerToCorner() {
        paintWith(0, "r");
        Desk.drag(cell(0, 0), cell(1, 2), 1);
        paintWith(1, "f");
        Desk.drag(cell(5, 2), cell(3, 0), 1);
        paintWith(2, "l");
        Desk.drag(cell(6, 0), cell(8, 2), 1);
        expectCells("aa.bbbc..", "aa.b.b.c.", "aa.bbb..c");
        Desk.press("r");
        Desk.drag(cell(1, 1), cell(3, 2), 3);
        expectCells("aa.bbbc..", "a....b.c.", "a...bb..c");
    }

    @Test
    void heldKeysMakeTheBrushDrawLinesAndRectangles() {
        paintWith(0, "b");
        Desk.holding("shift", () -> Desk.drag(cell(0, 0), cell(2, 2), 1));
        Desk.holding("ctrl", () -> Desk.drag(cell(4, 0), cell(5, 1), 1));
        expectCells("a...aa", ".a..aa", "..a...");
    }

    @Test
    void fillShowsItsResultBeforeTheClickAndStopsAtADiagonal() {
        paintWith(0, "l");
        Desk.drag(cell(2, 0), cell(0, 2), 1);
        paintWith(1, "g");
        Desk.hover(cell(0, 0));
        expectPixel(cell(0, 1), TileSheet.color(1));
        expectCells("..a.", ".a..", "a...");
        Desk.click(cell(0, 0));
        expectCells("bba.", "ba..", "a...");
    }

    @Test
    void escapeCancelsAStroke() {
        paintWith(0, "r");
        Desk.hover(cell(0, 0));
        Desk.xdotool("mousedown", 1);
        Desk.hover(cell(3, 3));
        expectPixel(cell(1, 1), Pixels.over(Pixels.premultiply(0x14FFFFFF), TileSheet.color(0)));
        Desk.press("Escape");
        Desk.xdotool("mouseup", 1);
        expectPixel(cell(1, 1), TileSheet.color(23));
        expectCells("..", "..");
    }

    @Test
    void pickTakesATileWithItsTurnWhichOutlastsAnotherTile() {
        paintWith(7, "b");
        Desk.press("period");
        Desk.click(cell(0, 0));
        Desk.press("comma");
        paintWith(0, "i");
        Desk.click(cell(0, 0));
        Desk.click(cell(1, 0));
        Desk.click(tile(3));
        Desk.click(cell(2, 0));
        expectCells("hhd");
        Desk.until(() -> {
            assertThat(Cell.orientation(layer().getCells().get(2, 0))).isEqualTo(new Orientation(1, false));
            assertThat(Widgets.all(Label.class).map(Label::getText)).contains("One tile, turned 90\u00b0");
        });
    }

    @Test
    void aBlockDraggedInThePaletteIsPaintedAndMirroredWhole() {
        Desk.drag(tile(0), tile(7), 1);
        Desk.click(cell(1, 1));
        Desk.press("bracketleft");
        Desk.click(cell(4, 1));
        expectCells("ab.ba", "gh.hg");
    }

    @Test
    void selectedCellsAreMovedTurnedAndDeleted() {
        paintPair();
        Desk.press("s");
        Desk.drag(cell(0, 0), cell(1, 0), 1);
        Desk.press("m");
        Desk.drag(cell(0, 0), cell(2, 1), 1);
        expectCells("....", "..ab", "....");
        Desk.press("period");
        expectCells("....", "..a.", "..b.");
        Desk.press("Delete");
        expectCells("....", "....", "....");
    }

    @Test
    void theWandSelectsJoinedCellsOfOneTile() {
        paintWith(0, "r");
        Desk.drag(cell(0, 0), cell(1, 1), 1);
        Desk.click(cell(3, 0));
        Desk.press("w");
        Desk.click(cell(1, 1));
        Desk.press("Delete");
        expectCells("...a", "....");
    }

    @Test
    void pasteMakesALastingBrushAndAStampKeepsIt() throws IOException {
        paintPair();
        Desk.press("s");
        Desk.drag(cell(0, 0), cell(1, 0), 1);
        Desk.press("ctrl+c", "ctrl+v");
        Desk.click(cell(1, 1));
        Desk.click(cell(4, 2));
        expectCells("ab...", "ab...", "...ab");
        Desk.click(Widgets.tab("Brush"));
        Desk.click(Widgets.smallButton("Keep the Brush as a Stamp"));
        Widgets.answer("Keep as a Stamp", "R&D");
        Desk.click(tile(5));
        Desk.click(Widgets.button("R&D"));
        Desk.click(cell(4, 0));
        expectCells("ab.ab", "ab...", "...ab");
        Desk.press("ctrl+s");
        Desk.until(() -> assertThat(saved("project.tilewright", Project.class).getStamps())
                .extracting(SavedStamp::getName)
                .containsExactly("R&D"));
    }

    @Test
    void controlCopiesEveryLayer() {
        paintPair();
        Desk.press("s");
        Desk.holding("ctrl", () -> Desk.drag(cell(0, 0), cell(1, 0), 1));
        Desk.press("ctrl+c");
        Desk.until(() -> assertThat(open().paintBox().clipboard().layers())
                .extracting(Stamp.Layer::name)
                .containsExactly("Floor", "Top"));
    }

    @Test
    void randomPaintingUsesTheSelectedTilesByTheirPriority() {
        Desk.click(tile(4));
        Desk.click(Widgets.tab("Tile"));
        Widgets.enter("Priority", 0, "0");
        Desk.holding("ctrl", () -> Stream.of(0, 2).forEach(index -> Desk.click(tile(index))));
        Desk.press("d", "g");
        Desk.click(cell(5, 5));
        Desk.until(() -> assertThat(Set.copyOf(Grids.toMap(layer().getCells()).values()))
                .containsExactlyInAnyOrder(ART.cell(0), ART.cell(2)));
    }

    @Test
    void aLayerGrowsAsItIsPaintedAndThenFitsItsTiles() {
        Desk.press("ctrl+minus");
        paintWith(0, "b");
        Desk.click(cell(-1, -1));
        Desk.click(cell(2, 2));
        Desk.until(() -> assertThat(layer().getBounds()).isEqualTo(new CellRect(-2, -2, 14, 10)));
        Desk.click(Widgets.tab("Grid"));
        Desk.click(Widgets.button("Fit to Tiles"));
        Desk.until(() -> assertThat(layer().getBounds()).isEqualTo(new CellRect(-1, -1, 4, 4)));
        Desk.click(Desk.get(
                () -> Widgets.all(Spinner.class).findFirst().orElseThrow().toDisplay(10, 10)));
        Desk.press("ctrl+a");
        Desk.type("9");
        Desk.click(Widgets.button("Apply Size"));
        Desk.until(() -> assertThat(layer().getBounds()).isEqualTo(new CellRect(-1, -1, 9, 4)));
    }

    @Test
    void paintLandsUnderThePointerOnATurnedLayerOfHexagons() {
        Desk.click(Widgets.row("Tiles", "Floor", 0));
        Desk.click(Widgets.tab("Inspector"));
        Widgets.enter("Rotation", 0, "30");
        Desk.click(Widgets.tab("Tiles"));
        Desk.click(Widgets.tab("Grid"));
        Widgets.choose("Shape", "Hex pointy");
        paintWith(2, "Home");
        Desk.drag(cell(1, 1), cell(3, 1), 1);
        expectCells("xxxxx", "xcccx", "xxxxx");
        Desk.until(() ->
                assertThat(open().assets().space(layer()).geometry().lattice()).isEqualTo(Lattice.HEX_POINTY));
    }

    @Test
    void theSecondSchemeCopiesOnSelectingAndPastesAGhostThatTheWheelTurns() {
        paintPair();
        useScheme("org.tilewright.brushAndStamp");
        try {
            Desk.press("r");
            Desk.drag(cell(0, 0), cell(1, 0), 1);
            Desk.press("ctrl+v");
            Desk.click(cell(3, 1), 5);
            Desk.holding("shift", () -> Desk.click(cell(3, 1)));
            Desk.click(cell(5, 1));
            expectCells("ab.a.a", "...b.b");
            Desk.until(() -> assertThat(open().paintBox().hasGhost()).isFalse());
            Desk.press("w");
            Desk.holding("shift", () -> Desk.click(cell(0, 0)));
            expectCells(".b.a.a", "...b.b");
            Desk.press("bracketright");
            Desk.until(() -> assertThat(open().paintBox().brush().size()).isEqualTo(2));
        } finally {
            useScheme(IBindingService.DEFAULT_DEFAULT_ACTIVE_SCHEME_ID);
        }
    }

    private static void useScheme(String id) {
        Desk.until(() -> {
            IBindingService keys = PlatformUI.getWorkbench().getService(IBindingService.class);
            keys.savePreferences(keys.getScheme(id), keys.getBindings());
        });
    }
}

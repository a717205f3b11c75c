package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.CollisionColors;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.tree.Sheets;

class TilesetTest extends InProject {
    private static Tile settings(int tile) {
        return Sheets.tile(sheets().sheet().orElseThrow(), Cell.address(ART.cell(tile)))
                .orElseThrow();
    }

    @Test
    void aTileMadeSolidTurnsCollidableOnAndIsOutlinedAndCounted() {
        Desk.click(tile(23));
        Desk.click(Widgets.tab("Collision"));
        Widgets.choose("Collision", "Full");
        Desk.until(
                () -> assertThat(TestProject.tilemap(session().scene(), "Floor").isCollidable())
                        .isTrue());
        Desk.click(Widgets.button("Collision"));
        expectPixel(world(5.5, 0), CollisionColors.of(CollisionRole.SOLID).argb());
        Desk.click(Widgets.row("Tiles", "Floor", 0));
        Desk.click(Widgets.tab("Inspector"));
        Desk.until(() ->
                assertThat(Widgets.all(Label.class).map(Label::getText)).anyMatch(text -> text.contains("96 solid")));
        Desk.click(Widgets.tab("Tiles"));
        Widgets.choose("Role", "One way");
        expectPixel(world(5.5, -1), CollisionColors.of(CollisionRole.ONE_WAY).argb());
    }

    @Test
    void aRampIsOneButtonAndItsPointsSnapToPixels() {
        Desk.click(tile(0));
        Desk.click(Widgets.tab("Collision"));
        Desk.click(Widgets.smallButton("Ramp, bottom left"));
        Control canvas = Widgets.withTip("Drag a point");
        Desk.get(() -> Widgets.middle(canvas));
        Point corner = Desk.get(() -> canvas.toDisplay(8, 8));
        Desk.drag(corner, new Point(corner.x + 2, corner.y + 38), 1);
        Desk.until(() -> assertThat(settings(0).getOutlines()).singleElement().hasToString("0,4 16,16 0,16"));
    }

    @Test
    void severalTilesShowMixedAndAreEditedTogetherInOneStep() {
        Desk.click(tile(0));
        Desk.click(Widgets.tab("Tile"));
        Widgets.enter("Tags", 0, "ice, wet");
        Desk.holding("ctrl", () -> Desk.click(tile(8)));
        Text tags = Widgets.field("Tags", Text.class, 0);
        Desk.until(() -> assertThat(tags.getMessage()).isEqualTo("mixed"));
        Widgets.enter("Tags", 0, "lava");
        Desk.until(() -> assertThat(List.of(settings(0), settings(8)))
                .allMatch(tile -> tile.getTags().equals(List.of("lava"))));
        Desk.press("ctrl+z");
        Desk.until(() -> assertThat(settings(0).getTags()).containsExactly("ice", "wet"));
    }

    @Test
    void anAnimatedTilePlaysInTheEditorWithoutChangingACell() {
        Desk.click(tile(23));
        Desk.click(Widgets.tab("Tile"));
        Desk.click(Widgets.smallButton("Click frames to add them"));
        Desk.click(tile(2));
        expectPixel(cell(3, 3), TileSheet.color(2));
        expectPixel(cell(3, 3), TileSheet.color(23));
        Desk.until(
                () -> assertThat(open().history().isDirty(session().resource())).isFalse());
    }

    @Test
    void deletingATileCountsItsCellsAndOneUndoBringsThemBack() {
        Desk.click(tile(23));
        Desk.click(Widgets.tab("Tile"));
        Desk.click(Widgets.button("Delete\u2026"));
        assertThat(Widgets.dialog("Delete")).contains("96 cells on 1 map");
        Desk.click(Widgets.button("Delete"));
        Desk.until(() -> assertThat(TestProject.tilemap(session().scene(), "Floor")
                        .getCells()
                        .isEmpty())
                .isTrue());
        Desk.press("ctrl+z");
        expectPixel(cell(3, 3), TileSheet.color(23));
    }

    @Test
    void aGroupIsKeptByNameAndBecomesTheBrush() {
        Desk.drag(tile(0), tile(1), 1);
        Desk.click(Widgets.tab("Brush"));
        Desk.click(Widgets.smallButton("Keep the Selected Tiles as a Group"));
        Widgets.answer("New Group", "Walls");
        Desk.click(tile(9));
        Desk.click(Widgets.button("Walls"));
        Desk.click(cell(1, 0));
        expectCells("ab.");
    }

    @Test
    void aPlacedCellGetsAPropertyOfItsOwn() {
        Desk.click(Widgets.row("Tiles", "Floor", 0));
        Desk.press("s");
        Desk.click(cell(2, 2));
        Desk.click(Widgets.tab("Inspector"));
        Widgets.popUp("Add a Property to the Cells", "Add Flag property");
        Desk.until(() -> assertThat(layer().getCells().extras(2, 2).properties())
                .containsExactly(new CellProperty("FlagProperty", "property1", "false")));
    }
}

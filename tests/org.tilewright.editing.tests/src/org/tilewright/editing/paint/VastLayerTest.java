package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Figure;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.tilesets.RulesGrid;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;

/** One dab far away makes a layer's bounds hold billions of cells. Nothing may then cost what they hold. */
class VastLayerTest extends Editing {
    private static final int FAR = 900_000;

    @BeforeEach
    void strayFarAway() {
        given(".1.", "1.1", ".1.");
        choose(1, 5);
        click(TileTool.BRUSH, FAR, FAR);
    }

    @ParameterizedTest
    @CsvSource({"fill,false", "wand,false", "wand,true"})
    void theEmptyPartIsRefusedWithTheLimit(String id, boolean everywhere) {
        int before = steps();
        Modifier[] held = everywhere ? new Modifier[] {Modifier.ALT} : new Modifier[0];
        click(id.equals("fill") ? TileTool.FILL : TileTool.WAND, 50, 50, held);
        assertThat(session.message()).contains("the limit is 4 million");
        assertThat(steps()).isEqualTo(before);
        assertThat(painter.selection().isEmpty()).isTrue();
    }

    @Test
    void anEnclosedAreaIsStillFilled() {
        click(TileTool.FILL, 1, 1);
        assertThat(filled()).hasSize(6).contains(new CellPoint(1, 1));
    }

    @Test
    void selectingAllTakesEveryTile() {
        painter.edits().selectAll();
        painter.edits().eraseSelection();
        assertThat(filled()).isEmpty();
    }

    @Test
    void aStampThatSpansItAllIsRefused() {
        painter.edits().selectAll();
        painter.edits().copy();
        session.choose(box.clipboard());
        click(TileTool.BRUSH, 4, 4);
        assertThat(session.message()).contains("100 million cells");
        assertThat(filled()).hasSize(5);
    }

    @Test
    void retilingAllReachesBothEnds() {
        RulesGrid grid =
                new RulesGrid(project, new TerrainEdits(project, sheet.tileset()).add("Path", TerrainMode.EDGES));
        grid.assignPreset(
                TileSelection.all(sheet, tileset().getSheets().getFirst()).tiles());
        new LayerEdits(project).retileAll(ground);
        assertThat(ground.getCells().get(FAR, FAR)).isEqualTo(ART.cell(0));
        assertThat(ground.getCells().get(1, 2)).isEqualTo(ART.cell(0));
    }

    @Test
    void aHugeRectangleIsMarkedAndThenPaintedWhole() {
        box.setTool(Figure.RECTANGLE);
        painter.press(at(10, 10));
        painter.move(at(3009, 2009));
        assertThat(painter.preview().marked().size()).isEqualTo(6_000_000);
        assertThat(painter.preview().contents().get(ground).cells().get(3009, 2009))
                .isEqualTo(Cell.EMPTY);
        painter.release(at(3009, 2009));
        assertThat(ground.getCells().get(3009, 2009)).isEqualTo(ART.cell(5));
        assertThat(ground.getCells().get(3010, 2009)).isEqualTo(Cell.EMPTY);
    }

    @Test
    void aLargeSelectionMovesOnRelease() {
        drag(TileTool.SELECT, 0, 0, 599, 599);
        drag(TileTool.MOVE, 9, 9, 12, 9);
        assertThat(filled()).hasSize(5).contains(new CellPoint(4, 0)).doesNotContain(new CellPoint(1, 0));
        assertThat(painter.selection().size()).isEqualTo(360_000);
    }

    @Test
    void workCellByCellIsRefusedPastItsLimitAndLosesNothing() {
        drag(TileTool.SELECT, 0, 0, 4999, 4999);
        List<Runnable> attempts = List.of(
                painter.edits()::cut,
                () -> painter.edits().orient("Turn", circle -> Orientation.UPRIGHT.turned(1, circle)),
                () -> drag(TileTool.MOVE, 9, 9, 12, 9),
                () -> drag(TileTool.PICK, 0, 0, 4999, 4999),
                () -> {
                    choose(2, 1, 2);
                    drag(Figure.RECTANGLE, 0, 0, 4999, 4999);
                });
        for (Runnable attempt : attempts) {
            session.say("");
            attempt.run();
            assertThat(session.message()).contains("20 million");
            assertThat(filled()).hasSize(5);
        }
    }
}

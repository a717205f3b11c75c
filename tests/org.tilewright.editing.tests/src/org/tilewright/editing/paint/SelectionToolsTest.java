package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilewright.editing.Modifier.ALT;
import static org.tilewright.editing.Modifier.CONTROL;
import static org.tilewright.editing.Modifier.SHIFT;

import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Figure;
import org.tilewright.fixtures.Grids;
import org.tilewright.model.GridShape;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.LayerSpace;

/** Picking, selecting, moving, copying and turning. */
class SelectionToolsTest extends Editing {
    private static final Orientation RIGHT = new Orientation(1, false);
    private static final CellExtras EXTRAS =
            new CellExtras(2, -3, 0.5, List.of(new CellProperty("WholeProperty", "coins", "7")));

    private void turnRight() {
        painter.edits().orient("Turn", circle -> RIGHT);
    }

    @Test
    void pickTakesATileWithItsOrientationAndGoesBackToPainting() {
        Orientation turned = new Orientation(3, true);
        edit(() -> ground.setCells(CellGrid.EMPTY
                .edit()
                .set(0, 0, Cell.oriented(ART.cell(6), turned))
                .toGrid()));
        box.setTool(Figure.LINE);
        click(TileTool.PICK, 0, 0);
        assertThat(box.tool()).isEqualTo(Figure.LINE);

        click(TileTool.BRUSH, 1, 0);
        choose(1, 7);
        click(TileTool.BRUSH, 2, 0);
        assertThat(rows(ground)).containsExactly("667");
        assertThat(List.of(orientationAt(1, 0), orientationAt(2, 0))).containsOnly(turned);
    }

    @Test
    void aDraggedPickTakesABlockAndAnEmptyOneSaysSo() {
        given("12");
        click(TileTool.PICK, 5, 5);
        assertThat(session.message()).isEqualTo("There is no tile here on Ground.");

        drag(TileTool.PICK, 0, 0, 1, 0);
        click(TileTool.BRUSH, 2, 1);
        assertThat(rows(ground)).containsExactly("12.", ".12");
    }

    @Test
    void selectionsAreRectanglesThatShiftAddsTo() {
        drag(TileTool.SELECT, 2, 2, 0, 1);
        drag(TileTool.SELECT, 5, 5, 5, 4, SHIFT);

        assertThat(painter.selection().size()).isEqualTo(8);
        assertThat(painter.selection().bounds()).isEqualTo(new CellRect(0, 1, 6, 5));
    }

    @Test
    void theWandSelectsJoinedTilesOrWithAltAllOfThem() {
        given("11.1", "21.1");
        click(TileTool.WAND, 0, 0);
        assertThat(painter.selection().size()).isEqualTo(3);

        click(TileTool.WAND, 0, 0, ALT);
        painter.edits().eraseSelection();
        assertThat(rows(ground)).containsExactly(".", "2");
    }

    @Test
    void moveCarriesTheSelectionOverItsOwnPlaceAndKeepsWhatIsUnderItsGaps() {
        given("12..", "3.99");
        drag(TileTool.SELECT, 0, 0, 1, 1);
        drag(TileTool.MOVE, 0, 0, 1, 0);

        assertThat(rows(ground)).containsExactly(".12.", ".399");
        assertThat(painter.selection().bounds()).isEqualTo(new CellRect(1, 0, 2, 2));
    }

    @Test
    void moveOutsideTheSelectionCarriesOneTile() {
        given("12");
        drag(TileTool.MOVE, 1, 0, 2, 1);

        assertThat(rows(ground)).containsExactly("1..", "..2");
    }

    @Test
    void pasteMakesTheClipboardALastingBrush() {
        given("12");
        drag(TileTool.SELECT, 0, 0, 1, 0);
        painter.edits().copy();
        box.paste(false);
        assertThat(rows(ground)).containsExactly("12");

        click(box.tool(), 1, 1);
        click(box.tool(), 3, 1);
        assertThat(rows(ground)).containsExactly("12..", "1212");
    }

    @Test
    void aGhostTurnsWithoutTheSelectionAndGivesTheOldBrushBack() {
        given("12");
        choose(1, 9);
        Brush before = box.brush();
        drag(TileTool.SELECT, 0, 0, 1, 0);
        painter.edits().copy();
        box.paste(true);
        turnRight();
        painter.press(at(3, 1));
        painter.release(at(3, 1));
        box.endGhost();

        assertThat(rows(ground)).containsExactly("12.1", "...2");
        assertThat(box.brush()).isEqualTo(before);
        assertThat(box.tool()).isEqualTo(TileTool.SELECT);
    }

    @Test
    void controlCopiesEveryLayerAndEachGoesBackOnItsOwn() {
        given("1.");
        edit(() -> props.setCells(CellGrid.EMPTY.edit().set(1, 0, ART.cell(2)).toGrid()));
        drag(TileTool.SELECT, 0, 0, 1, 0, CONTROL);
        painter.edits().copy();
        box.paste(false);
        click(TileTool.BRUSH, 1, 1);

        assertThat(rows(ground)).containsExactly("1", "1");
        assertThat(rows(props)).containsExactly(".2", ".2");
    }

    @Test
    void aSavedStampPaintsAsItWasCopied() {
        given("1.", "23");
        drag(TileTool.SELECT, 0, 0, 1, 1);
        painter.edits().copy();
        session.choose(Stamp.of(box.clipboard().saved("Steps")));
        click(TileTool.BRUSH, 3, 1);

        assertThat(rows(ground)).containsExactly("1.1.", "2323");
    }

    @Test
    void turningTheBrushTurnsItsLayoutAndEachTile() {
        choose(2, 0, 1, 4, 5);
        turnRight();
        click(TileTool.BRUSH, 1, 1);

        assertThat(rows(ground)).containsExactly("40", "51");
        assertThat(orientationAt(1, 1)).isEqualTo(RIGHT);
    }

    @Test
    void mirroringActsOnTheSelectionAndLeavesTheBrush() {
        given("123", "4..");
        drag(TileTool.SELECT, 0, 0, 2, 1);
        painter.edits().orient("Mirror", Orientation.UPRIGHT::mirroredY);

        assertThat(rows(ground)).containsExactly("4..", "123");
        assertThat(orientationAt(0, 0)).isEqualTo(new Orientation(2, true));
        assertThat(box.brush().orientation()).isEqualTo(Orientation.UPRIGHT);
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aFullCircleOfTurnsOrTwoMirrorsBringASelectionBack(GridShape shape) {
        useGrid(shape);
        for (int width = 1; width <= 4; width++) {
            given("1234", "5678", "9abc");
            edit(() -> props.setCells(ground.getCells()));
            drag(TileTool.SELECT, 0, 0, width - 1, width % 3);
            CellSet area = painter.selection();
            edit(() -> ground.setCells(Grids.of(area.bounds(), props.getCells()::get)));
            Map<CellPoint, Integer> before = Grids.toMap(ground.getCells());
            int circle = project.assets().space(ground).geometry().lattice().turnsInCircle();
            for (int i = 0; i < circle; i++) {
                turnRight();
            }
            painter.edits().orient("Mirror", Orientation.UPRIGHT::mirroredX);
            assertThat(Grids.toMap(ground.getCells())).isNotEqualTo(before);
            painter.edits().orient("Mirror", Orientation.UPRIGHT::mirroredX);
            assertThat(Grids.toMap(ground.getCells())).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aMovedPatternKeepsItsShapeInTheWorld(GridShape shape) {
        useGrid(shape);
        given("12", "34");
        LayerSpace space = project.assets().space(ground);
        Map<CellPoint, Integer> before = Grids.toMap(ground.getCells());
        drag(TileTool.SELECT, 0, 0, 1, 1);
        drag(TileTool.MOVE, 0, 0, 5, 3);

        Vector2d way = space.centreOf(5, 3).sub(space.centreOf(0, 0), new Vector2d());
        assertThat(filled()).hasSize(4);
        before.forEach((at, cell) -> {
            CellPoint to = space.cellAt(space.centreOf(at.x(), at.y()).add(way, new Vector2d()))
                    .orElseThrow();
            assertThat(ground.getCells().get(to.x(), to.y())).isEqualTo(cell);
        });
    }

    @Test
    void aCellsExtrasGoWithItUnderEveryToolAndArePaintedOver() {
        edit(() -> ground.setCells(CellGrid.EMPTY
                .edit()
                .set(0, 0, ART.cell(1), EXTRAS)
                .set(1, 0, ART.cell(2))
                .toGrid()));
        drag(TileTool.SELECT, 0, 0, 1, 0);
        drag(TileTool.MOVE, 0, 0, 2, 0);
        assertThat(ground.getCells().extras(2, 0)).isEqualTo(EXTRAS);
        assertThat(ground.getCells().extras(0, 0)).isEqualTo(CellExtras.NONE);

        painter.edits().orient("Mirror", Orientation.UPRIGHT::mirroredX);
        CellExtras mirrored = new CellExtras(-2, -3, 0.5, EXTRAS.properties());
        assertThat(ground.getCells().extras(3, 0)).isEqualTo(mirrored);

        drag(TileTool.SELECT, 3, 0, 3, 0);
        painter.edits().copy();
        box.paste(false);
        click(TileTool.BRUSH, 5, 4);
        edit(() -> LayerBounds.apply(ground, new CellRect(0, 0, 7, 5)));
        assertThat(ground.getCells().extras(5, 4)).isEqualTo(mirrored);

        choose(1, 1);
        click(TileTool.BRUSH, 5, 4);
        assertThat(ground.getCells().extras(5, 4)).isEqualTo(CellExtras.NONE);
    }
}

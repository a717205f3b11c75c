package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tilewright.editing.Modifier.ALT;
import static org.tilewright.editing.Modifier.CONTROL;
import static org.tilewright.editing.Modifier.ERASE;
import static org.tilewright.editing.Modifier.SHIFT;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Figure;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.model.GridShape;
import org.tilewright.model.Sheet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;

/** The tools that put tiles down or take them away. */
class BrushToolsTest extends Editing {
    @ParameterizedTest
    @CsvSource({"1,true,1", "2,true,4", "3,true,5", "5,true,21", "3,false,9", "4,false,16", "32,false,1024"})
    void aDabCoversItsSize(int size, boolean round, int cells) {
        choose(1, 5);
        box.changeBrush(brush -> brush.withSize(size).withRound(round));
        click(TileTool.BRUSH, 3, 3);

        assertThat(filled()).hasSize(cells).contains(new CellPoint(3, 3));
        assertThat(ground.getCells().extent().width()).isEqualTo(size);
    }

    @Test
    void theSizeStaysFromOneToThirtyTwo() {
        assertThat(Brush.DEFAULT.withSize(0).size()).isEqualTo(1);
        assertThat(Brush.DEFAULT.withSize(33).size()).isEqualTo(32);
    }

    @ParameterizedTest
    @EnumSource(GridShape.class)
    void aFastDragLeavesNoGapAndIsOneStep(GridShape shape) {
        useGrid(shape);
        choose(1, 5);
        int before = steps();
        drag(TileTool.BRUSH, -20, 3, 45, 31);

        GridGeometry geometry = project.assets().space(ground).geometry();
        Set<CellPoint> left = filled().stream().map(geometry::toLattice).collect(Collectors.toSet());
        Deque<CellPoint> open = new ArrayDeque<>(List.of(geometry.toLattice(new CellPoint(-20, 3))));
        while (!open.isEmpty()) {
            CellPoint at = open.remove();
            if (left.remove(at)) {
                left.stream()
                        .filter(other -> geometry.lattice().moves(other.minus(at)) == 1)
                        .forEach(open::add);
            }
        }
        assertThat(left).isEmpty();
        assertThat(filled()).contains(new CellPoint(45, 31));
        assertThat(steps()).isEqualTo(before + 1);
    }

    @Test
    void aStrokeFollowsThePointerThatWasTrackedFirst() {
        choose(1, 5);
        painter.press(at(0, 0));
        painter.track(at(2, 0));
        painter.release(at(2, 0));

        assertThat(rows(ground)).containsExactly("555");
    }

    @Test
    void theEraserEmptiesWhatItCrosses() {
        given("1111", "2222");
        drag(TileTool.ERASER, 1, 0, 2, 0);

        assertThat(rows(ground)).containsExactly("1..1", "2222");
    }

    @ParameterizedTest
    @MethodSource("org.tilewright.editing.Figure#allTools")
    void theRightButtonErasesWithEveryTool(TileTool tool) {
        given("123");
        click(tool, 1, 0, ERASE);

        // The terrain tool removes terrains alone.
        assertThat(rows(ground)).containsExactly(tool == TileTool.TERRAIN ? "123" : "1.3");
    }

    @Test
    void aRectangleAFrameAndALineAreDraggedFromAnyCorner() {
        choose(1, 1);
        drag(Figure.FRAME, 5, 4, 0, 0);
        choose(1, 2);
        drag(Figure.RECTANGLE, 4, 1, 3, 2);
        choose(1, 3);
        drag(Figure.LINE, 3, 3, 1, 1);

        assertThat(rows(ground)).containsExactly("111111", "13.221", "1.3221", "1..3.1", "111111");
    }

    @Test
    void aShapeThatIsDraggedBackLeavesNoTrail() {
        choose(1, 1);
        box.setTool(Figure.RECTANGLE);
        painter.press(at(0, 0));
        painter.move(at(20, 20));
        painter.release(at(1, 0));

        assertThat(rows(ground)).containsExactly("11");
        assertThat(ground.getBounds()).isEqualTo(BOUNDS);
    }

    @Test
    void modifiersMakeTheBrushALineOrARectangle() {
        choose(1, 1);
        drag(TileTool.BRUSH, 0, 0, 1, 1, CONTROL);
        click(TileTool.BRUSH, 4, 1, ALT);
        painter.press(at(0, 3, SHIFT));
        painter.move(at(1, 5, SHIFT));
        painter.release(at(2, 3, SHIFT));

        assertThat(rows(ground)).containsExactly("11...", "11111", ".....", "111..");
    }

    @Test
    void aBlockIsPlacedWholeAndRepeatsWithoutOverlap() {
        choose(2, 0, 1, 4, 5);
        drag(TileTool.BRUSH, 1, 1, 4, 1);
        drag(Figure.RECTANGLE, 1, 2, 3, 4);

        assertThat(rows(ground)).containsExactly("010101", "454545", ".010..", ".454..", ".010..");
    }

    @Test
    void fillDoesNotLeakThroughADiagonalWall() {
        given("..1", ".1.", "1..");
        choose(1, 2);
        click(TileTool.FILL, 0, 0);

        assertThat(rows(ground)).containsExactly("221", "21.", "1..");
    }

    @Seeded(14)
    void fillCoversTheJoinedCellsOnEveryGrid(Random random) {
        useGrid(GridShape.VALUES.get(random.nextInt(GridShape.VALUES.size())));
        CellRect area = new CellRect(-37, -5, 140, 107);
        // Every other chunk is clear, which the flood crosses in another way.
        CellGrid walls = Grids.of(
                area, (x, y) -> ((x ^ y) & Chunk.SIDE) != 0 && random.nextInt(100) < 45 ? ART.cell(1) : Cell.EMPTY);
        edit(() -> new LayerContent(List.of(sheet), walls, area).applyTo(ground));
        choose(1, 2);
        click(TileTool.FILL, 0, 0);

        Map<CellPoint, Integer> expected = Grids.toMap(walls);
        GridGeometry geometry = project.assets().space(ground).geometry();
        Deque<CellPoint> open = new ArrayDeque<>(List.of(CellPoint.ORIGIN));
        while (!open.isEmpty()) {
            CellPoint at = open.remove();
            if (area.contains(at.x(), at.y()) && expected.putIfAbsent(at, ART.cell(2)) == null) {
                open.addAll(geometry.neighbours(at));
            }
        }
        assertThat(Grids.toMap(ground.getCells())).isEqualTo(expected);
    }

    @Test
    void aMissingTileIsEmptyToFillAndOnlyPickNamesIt() {
        int missing = Cell.of(1, Cell.place(9, 2));
        edit(() -> ground.setCells(
                CellGrid.EMPTY.edit().fill(new CellRect(3, 0, 1, 6), missing).toGrid()));
        choose(1, 2);
        click(TileTool.PICK, 3, 1);
        assertThat(session.message()).contains("missing", "column 9, row 2", "art.tileset");

        click(TileTool.BRUSH, 0, 0);
        assertThat(ground.getCells().get(3, 1)).isEqualTo(missing);
        click(TileTool.FILL, 1, 0);
        assertThat(rows(ground)).hasSize(6).containsOnly("22222222");
    }

    @Test
    void aBrushWithoutATileAsksForOne() {
        click(TileTool.BRUSH, 0, 0);
        assertThat(session.message()).startsWith("Choose a tile");

        session.say("");
        choose(1, 2);
        new TilesetEdits(project).removeSheet(tileset().getSheets().getFirst());
        click(TileTool.BRUSH, 0, 0);
        assertThat(session.message()).startsWith("Choose a tile");
        assertThat(filled()).isEmpty();
    }

    @Test
    void lockedAndHiddenLayersSayWhyTheyTakeNoPaint() {
        choose(1, 2);
        edit(() -> Nodes.of(ground).setLocked(true));
        click(TileTool.BRUSH, 0, 0);
        assertThat(session.message()).isEqualTo("Ground is locked.");

        edit(() -> Nodes.of(ground).setVisible(false));
        click(TileTool.BRUSH, 0, 0);
        assertThat(session.message()).isEqualTo("Ground is hidden.");
        assertThat(filled()).isEmpty();
    }

    @Test
    void cancellingAStrokeLeavesNothing() {
        choose(1, 2);
        painter.press(at(0, 0));
        painter.move(at(3, 0));
        painter.cancel();
        painter.release(at(3, 0));

        assertThat(filled()).isEmpty();
        assertThat(steps()).isZero();
    }

    @Test
    void randomPaintingFollowsPrioritiesAndDensity() {
        edit(() -> {
            Sheet art = tileset().getSheets().getFirst();
            TilesetEdits.settingsOf(art, address(1)).setPriority(2);
            TilesetEdits.settingsOf(art, address(2)).setPriority(3);
            TilesetEdits.settingsOf(art, address(3)).setPriority(0);
        });
        painter = new TilePainter(project, session::say, 1);
        painter.setLayer(Optional.of(ground));
        choose(4, 0, 1, 2, 3);
        box.changeBrush(brush -> brush.withRandom(true).withDensity(0.6));
        drag(Figure.RECTANGLE, 0, 0, 199, 199);

        Collection<Integer> cells = Grids.toMap(ground.getCells()).values();
        for (int tile = 0; tile < 3; tile++) {
            assertThat(Collections.frequency(cells, ART.cell(tile))).isCloseTo(4000 * (tile + 1), within(300));
        }
        assertThat(cells).doesNotContain(ART.cell(3));
    }

    @Test
    void paintingPastAnEdgeGrowsTheLayerOneCellBeyondAndMovesNothing() {
        given("1");
        choose(1, 2);
        click(TileTool.BRUSH, -3, -2);
        assertThat(ground.getBounds()).isEqualTo(new CellRect(-4, -3, 12, 9));

        click(TileTool.BRUSH, 8, 6);
        assertThat(ground.getBounds()).isEqualTo(new CellRect(-4, -3, 14, 11));
        click(TileTool.ERASER, 30, 30);
        assertThat(ground.getBounds()).isEqualTo(new CellRect(-4, -3, 14, 11));
        assertThat(ground.getCells().get(0, 0)).isEqualTo(ART.cell(1));
    }

    @Test
    void aLayerOfFixedSizeClipsPaint() {
        edit(() -> ground.setGrowAsPainted(false));
        choose(1, 2);
        drag(Figure.LINE, -5, 0, 20, 0);

        assertThat(filled()).hasSize(8);
        assertThat(ground.getBounds()).isEqualTo(BOUNDS);
    }

    @Test
    void resizingAndFittingMoveNoTile() {
        given("...", ".12", ".34");
        edit(() -> LayerBounds.apply(ground, LayerBounds.resized(BOUNDS, 4, 4, 2, 1)));
        assertThat(ground.getBounds()).isEqualTo(new CellRect(-2, -1, 4, 4));
        assertThat(rows(ground)).containsExactly("..", ".1", ".3");

        edit(() -> LayerBounds.fitToTiles(ground));
        assertThat(ground.getBounds()).isEqualTo(new CellRect(1, 1, 1, 2));
    }

    @Test
    void aSecondTilesetGetsASlotOfItsOwn() throws IOException {
        SheetRef other = disk.addTileset("other", ART);
        given("1");
        session.choose(Stamp.of(other, 1, address(3)));
        click(TileTool.BRUSH, 1, 0);

        assertThat(SheetRef.slotsOf(ground)).containsExactly(sheet, other);
        assertThat(ground.getCells().get(1, 0)).isEqualTo(Cell.of(2, address(3)));
    }
}

package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.tilesets.RulesGrid;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.CellPoint;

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
        painter.selectAll();
        painter.eraseSelection();
        assertThat(filled()).isEmpty();
    }

    @Test
    void aStampThatSpansItAllIsRefused() {
        painter.selectAll();
        painter.copy();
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
}

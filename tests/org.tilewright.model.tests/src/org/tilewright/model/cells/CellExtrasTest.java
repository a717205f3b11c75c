package org.tilewright.model.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a placed cell has besides its tile. */
class CellExtrasTest {
    private static final int CELL = Cell.of(1, 5);
    private static final CellExtras EXTRAS = new CellExtras(
            -3,
            7,
            0.25,
            List.of(
                    new CellProperty("TextProperty", "a, b; c: %", "two\nlines + \u00e9"),
                    new CellProperty("AssetProperty", "none", "")));
    private static final CellGrid GRID =
            CellGrid.EMPTY.edit().set(-1, 40, CELL, EXTRAS).set(-2, 40, CELL).toGrid();

    @Test
    void extrasSurviveTheFileWhateverTheirText() {
        CellGrid read = CellText.parse(CellText.format(GRID));

        assertThat(CellText.lines(GRID)).hasSize(1);
        assertThat(read.extras(-1, 40)).isEqualTo(EXTRAS);
        assertThat(read.extras(-2, 40)).isEqualTo(CellExtras.NONE);
        assertThat(read.overhang()).isEqualTo(7);
    }

    @Test
    void theChecksumCoversThem() {
        assertThatThrownBy(() -> CellText.parse(CellText.format(GRID).replace("0.25", "0.75")))
                .hasMessageContaining("checksum");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2",
                "1024,0,0,1",
                "0,0,0,2",
                "0,9999,0,1",
                "0,0,0,1,Node:a:b",
                "0,0,0,1,WholeProperty:a:b",
                "0,0,0,1,x",
                "0,0,0,1,TextProperty:%:b"
            })
    void wrongExtrasAreRefused(String word) {
        assertThatThrownBy(() -> CellExtras.parse(word)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theyStayThroughOtherWritesAndGoWithTheirCell() {
        assertThat(GRID.edit()
                        .set(-3, 40, CELL)
                        .toGrid()
                        .map(cell -> Cell.inSlot(cell, 2))
                        .extras(-1, 40))
                .isEqualTo(EXTRAS);
        assertThat(GRID.edit().fill(new CellRect(-1, 40, 1, 1), CELL).toGrid().extras(-1, 40))
                .isEqualTo(CellExtras.NONE);
        assertThat(GRID.edit().set(-1, 40, Cell.EMPTY, EXTRAS).toGrid().extras(-1, 40))
                .isEqualTo(CellExtras.NONE);
        assertThat(GRID.edit().set(-1, 40, CELL, EXTRAS).toGrid()).isSameAs(GRID);
    }

    @Test
    void anOffsetTurnsClockwiseWithItsCell() {
        CellExtras turned = EXTRAS.oriented(new Orientation(1, false), 4);

        assertThat(List.of(turned.offsetX(), turned.offsetY())).containsExactly(-7, -3);
    }
}

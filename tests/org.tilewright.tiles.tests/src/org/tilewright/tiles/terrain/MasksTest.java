package org.tilewright.tiles.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.grid.Lattice;

/** Neighbourhoods as numbers and as words. */
class MasksTest {
    @ParameterizedTest
    @CsvSource({"EDGES,16", "BLOB,47", "CORNERS,15", "FULL,256", "DUAL,15", "HEX,64"})
    void eachModeHasItsNumberOfShapesInAscendingOrder(TerrainMode mode, int count) {
        assertThat(new Neighbourhoods(mode, Lattice.SQUARE).shapes())
                .hasSize(count)
                .isSorted();
    }

    @Test
    void bitsRunClockwiseFromNorth() {
        assertThat(IntStream.range(0, 9).map(i -> Masks.bitAt(i % 3 - 1, i / 3 - 1)))
                .containsExactly(128, 1, 2, 64, 0, 4, 32, 16, 8);
    }

    @Test
    void aCornerCountsOnlyWithBothItsSides() {
        assertThat(Neighbourhoods.BLOB.shapes())
                .startsWith(0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64)
                .endsWith(247, 253, 255);
        assertThat(Masks.blob(Masks.NW | Masks.W | Masks.NE)).isEqualTo(Masks.W);
        assertThat(Masks.blob(Masks.NW | Masks.W | Masks.N)).isEqualTo(193);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"N,E;5", "5;5", "N,E,S,W;85", " n, ne  E ;7", "255;255", "5.0;5", "'';0"})
    void aMaskIsANumberOrNames(String text, int mask) {
        assertThat(Masks.parse(text)).isEqualTo(mask);
    }

    @ParameterizedTest
    @ValueSource(strings = {"256", "-1", "1.5", "north", "N,Q"})
    void anyOtherMaskIsRefusedWithWhatIsExpected(String text) {
        assertThatThrownBy(() -> Masks.parse(text)).hasMessageStartingWith("expected");
    }

    @Test
    void captionsNameTheJoinedSidesAndTheNotches() {
        assertThat(Stream.of(127, 0, 255, 5, 85).map(Masks::caption))
                .containsExactly("NESW-nw", "\u00b7", "NESW", "NE-ne", "NESW-ne,se,sw,nw");
    }
}

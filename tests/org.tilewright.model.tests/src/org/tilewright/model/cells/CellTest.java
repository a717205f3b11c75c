package org.tilewright.model.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Seeded;

/** A cell's three fields share an int without touching each other. */
class CellTest {
    @Seeded
    void eachFieldReadsBackAsItWasSet(Random random) {
        for (int i = 0; i < 200; i++) {
            int slot = random.nextBoolean() ? Cell.MAX_SLOT : random.nextInt(1, Cell.MAX_SLOT);
            int address = random.nextBoolean() ? Cell.MAX_ADDRESS : random.nextInt(Cell.MAX_ADDRESS);
            Orientation orientation = new Orientation(random.nextInt(6), random.nextBoolean());

            int cell = Cell.inSlot(
                    Cell.oriented(Cell.oriented(Cell.of(7, address), new Orientation(5, true)), orientation), slot);

            assertThat(Cell.slot(cell)).isEqualTo(slot);
            assertThat(Cell.address(cell)).isEqualTo(address);
            assertThat(Cell.orientation(cell)).isEqualTo(orientation);
        }
    }

    @Test
    void theFirstTileOfTheFirstSheetIsNotEmpty() {
        assertThat(Cell.of(1, Cell.place(0, 0))).isNotEqualTo(Cell.EMPTY);
    }

    @Test
    void anEmptyCellStaysEmptyWhenTurnedOrMovedToAnotherSlot() {
        assertThat(Cell.oriented(Cell.EMPTY, new Orientation(1, true))).isEqualTo(Cell.EMPTY);
        assertThat(Cell.inSlot(Cell.EMPTY, 3)).isEqualTo(Cell.EMPTY);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "4096, 0", "1, -1", "1, 65536"})
    void aFieldThatDoesNotFitIsRefused(int slot, int address) {
        assertThatIllegalArgumentException().isThrownBy(() -> Cell.of(slot, address));
    }
}

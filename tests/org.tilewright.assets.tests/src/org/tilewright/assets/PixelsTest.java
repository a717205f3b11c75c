package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.values.Rgba;

/** Operations on images in memory. */
class PixelsTest {
    private final Pixels counted = new Pixels(3, 2, new int[] {1, 2, 3, 4, 5, 6});

    @Test
    void premultiplyingRoundsToTheNearestAndSurvivesItsInverse() {
        for (int alpha = 0; alpha < 256; alpha++) {
            for (int value = 0; value < 256; value++) {
                int pixel = Pixels.premultiply(alpha << 24 | value * 0x010101);
                assertThat(pixel).isEqualTo(alpha << 24 | Math.round(value * alpha / 255f) * 0x010101);
                assertThat(Pixels.premultiply(Pixels.unpremultiply(pixel))).isEqualTo(pixel);
            }
        }
    }

    @Test
    void aCropIsTransparentPastTheEdges() {
        assertThat(counted.crop(2, -1, 2, 3).argb()).containsExactly(0, 0, 3, 0, 6, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, 123456",
        "1, false, 415263",
        "2, false, 654321",
        "3, false, 362514",
        "0, true, 321654",
        "1, true, 635241",
        "2, true, 456123",
        "3, true, 142536"
    })
    void artIsMirroredAndThenTurnedClockwise(int turns, boolean mirrored, String expected) {
        Pixels turned = counted.oriented(new Orientation(turns, mirrored), 4);

        assertThat(turned.width()).isEqualTo(turns % 2 == 0 ? 3 : 2);
        assertThat(turned.argb())
                .containsExactly(expected.chars().map(digit -> digit - '0').toArray());
    }

    @Test
    void resizingWeighsPixelsByTheAreaThatTheyCover() {
        Pixels row = new Pixels(3, 1, new int[] {0xFF0000FF, 0, 0xFF900000});

        assertThat(row.resized(2, 1).argb()).containsExactly(0xAA0000AA, 0xAA600000);
    }

    @Test
    void aKeyColourIsRemovedOnlyWhereItIsOpaque() {
        Pixels row = new Pixels(3, 1, new int[] {0xFF400040, 0x80400040, 0xFF400041});

        assertThat(row.without(Rgba.parse("#400040")).argb()).containsExactly(0, 0x80400040, 0xFF400041);
    }
}

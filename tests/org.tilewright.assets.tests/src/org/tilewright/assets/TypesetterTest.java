package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Alignment;
import org.tilewright.model.Label;
import org.tilewright.model.ModelFactory;

/** Breaking and setting lines, in a font whose letters are one pixel each. */
class TypesetterTest {
    private static final Typeface DOTS = (text, style) ->
            Pixels.of(Math.max(1, text.length()), 1, (x, y) -> x < text.length() && text.charAt(x) != ' ' ? -1 : 0);

    @ParameterizedTest
    @CsvSource({
        "aa bb cc,0,LEFT,false,##.##.##",
        "aa bb cc,5,LEFT,false,##.## ##...",
        "aa bb cc,5,RIGHT,false,##.## ...##",
        "aa bb cc,7,LEFT,true,##...## ##.....",
        "aaaaa b,3,LEFT,false,### ##. #..",
        "a||b c,1,LEFT,false,# . # #"
    })
    void linesBreakBetweenWordsWhereTheyCan(String text, int wrap, Alignment align, boolean justify, String rows) {
        Pixels set = new Typesetter(DOTS, new TextStyle(1, false, align, wrap, justify, false, false, false, false))
                .set(text.replace('|', '\n'));
        assertThat(IntStream.range(0, set.height())
                        .mapToObj(y -> IntStream.range(0, set.width())
                                .mapToObj(x -> set.at(x, y) == 0 ? "." : "#")
                                .collect(Collectors.joining())))
                .containsExactly(rows.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bold", "underline", "strikeout"})
    void aStyleAddsInk(String style) {
        Label label = ModelFactory.eINSTANCE.createLabel();
        long plain = inkOf(label);
        label.eSet(label.eClass().getEStructuralFeature(style), true);
        assertThat(inkOf(label)).isGreaterThan(plain);
    }

    private static long inkOf(Label label) {
        Pixels line = OutlineFont.installed("No Such Font").line(label.getText(), TextStyle.of(label, false));
        return Arrays.stream(line.argb()).filter(pixel -> pixel != 0).count();
    }
}

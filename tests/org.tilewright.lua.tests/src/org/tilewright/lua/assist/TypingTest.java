package org.tilewright.lua.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.lua.syntax.Span;

class TypingTest {
    /** A slash is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            if a then‸ => if a then/    ‸/end
            do/  if a then‸/end => do/  if a then/    ‸/  end/end
            if a then‸/  b()/end => if a then/  ‸/  b()/end
            after(1, function()‸ => after(1, function()/    ‸/end)
            after(1, function()‸) => after(1, function()/    ‸/end)
            t = {‸} => t = {/    ‸/}
            if a then b() end‸ => if a then b() end/‸
            x = 'do' -- then‸ => x = 'do' -- then/‸
            do/  else‸/  end => do/  else/    ‸/  end
            """)
    void enterIndentsAndClosesWhatIsOpen(String before, String after) {
        String text = before.replace('/', '\n').replace(Typed.CURSOR, "");
        int offset = before.indexOf(Typed.CURSOR);
        Typing.Keystroke stroke = Typing.enter(text, new Span(offset, offset), "\n");
        assertThat(Typed.withCursor(text, stroke.edit(), stroke.caret())).isEqualTo(after.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource({"end,end", "else,else", "elseif,elseif", "ending,'  ending'", "},}"})
    void aClosingWordMovesOutAndOneThatOnlyBeginsLikeItDoesNot(String word, String line) {
        String start = "if a then\n  b()\n";
        String text = start + "  ";
        for (char typed : word.toCharArray()) {
            String before = text;
            text = Typing.character(text, text.length(), typed)
                    .map(stroke -> Edit.apply(before, List.of(stroke.edit())))
                    .orElse(text + typed);
        }
        assertThat(text).isEqualTo(start + line);
    }

    @Test
    void commentingOutTwiceChangesNothing() {
        String text = "  if a then\r\n\r\n    b() -- why\r\nlast()";
        String out = Edit.apply(text, Typing.toggleComment(text, new Span(3, text.indexOf("last"))));
        assertThat(out).isEqualTo("  -- if a then\r\n\r\n  --   b() -- why\r\nlast()");
        assertThat(Edit.apply(out, Typing.toggleComment(out, new Span(3, out.indexOf("last")))))
                .isEqualTo(text);
    }

    @Test
    void typingACallInFullGivesJustThatCall() {
        String text = "";
        int caret = 0;
        for (char typed : "f(a[1], {g('', \"it's\")})".toCharArray()) {
            Typing.Keystroke stroke = (typed == '"' || typed == '\''
                            ? Typing.quote(text, caret, typed)
                            : Typing.bracket(text, caret, typed))
                    .orElse(new Typing.Keystroke(new Edit(new Span(caret, caret), "" + typed), 1));
            text = Edit.apply(text, List.of(stroke.edit()));
            caret++;
            assertThat(text).endsWith(caret > 1 ? ")" : "f");
        }
        assertThat(text).isEqualTo("f(a[1], {g('', \"it's\")})");
    }

    @Test
    void twoBlocksOpenedOnOneLineAreClosedByTwoWords() {
        String line = "function f(a) if a then";
        assertThat(Typing.enter(line, new Span(line.length(), line.length()), "\n")
                        .edit()
                        .text())
                .endsWith("\nend end");
    }
}

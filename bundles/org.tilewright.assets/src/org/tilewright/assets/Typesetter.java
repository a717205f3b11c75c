package org.tilewright.assets;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tilewright.model.Label;

/** Breaks text into lines, and sets those one under another. */
public final class Typesetter {
    private final Typeface font;
    private final TextStyle style;

    Typesetter(Typeface font, TextStyle style) {
        this.font = font;
        this.style = style;
    }

    /** How many pixels high a label is that has no font file. */
    public static int heightOf(Label label) {
        return new Typesetter(OutlineFont.installed(label.getFamily()), TextStyle.of(label, false))
                .set(label.getText())
                .height();
    }

    Pixels set(String text) {
        List<Pixels> lines = new ArrayList<>();
        int height = 0;
        for (String paragraph : text.split("\\R", -1)) {
            String rest = paragraph;
            for (boolean more = true; more && height < Typeface.MAX_SIDE; ) {
                int end = endOfLine(rest);
                more = end < rest.length();
                String line = more ? rest.substring(0, end).stripTrailing() : rest;
                lines.add(more && style.justify() ? justified(line) : font.line(line, style));
                height += lines.getLast().height();
                rest = rest.substring(end);
            }
        }
        int width = lines.stream().mapToInt(Pixels::width).max().orElse(1);
        Canvas canvas = new Canvas(width, height);
        int top = 0;
        for (Pixels line : lines) {
            canvas.draw(line, (width - line.width()) * style.align().getValue() / 2, top);
            top += line.height();
        }
        return canvas.toPixels();
    }

    /** A word that is too long for a line of its own is broken between its letters. */
    private int endOfLine(String text) {
        if (style.wrapWidth() == 0 || text.isEmpty()) {
            return text.length();
        }
        int end = lastFitting(text, BreakIterator.getLineInstance(Locale.ROOT));
        end = end > 0 ? end : lastFitting(text, BreakIterator.getCharacterInstance(Locale.ROOT));
        return end > 0 ? end : text.offsetByCodePoints(0, 1);
    }

    private int lastFitting(String text, BreakIterator breaks) {
        breaks.setText(text);
        int end = 0;
        for (int next = breaks.next();
                next != BreakIterator.DONE
                        && font.width(text.substring(0, next).stripTrailing(), style) <= style.wrapWidth();
                next = breaks.next()) {
            end = next;
        }
        return end;
    }

    private Pixels justified(String line) {
        Pixels whole = font.line(line, style);
        List<Pixels> words = Stream.of(line.split("(?<= )(?=\\S)"))
                .map(word -> font.line(word, style))
                .toList();
        if (words.size() < 2) {
            return whole;
        }
        int spare = style.wrapWidth() - words.stream().mapToInt(Pixels::width).sum();
        Canvas canvas = new Canvas(style.wrapWidth(), whole.height());
        int left = 0;
        for (int i = 0; i < words.size(); i++) {
            canvas.draw(words.get(i), left + spare * i / (words.size() - 1), 0);
            left += words.get(i).width();
        }
        return canvas.toPixels();
    }
}

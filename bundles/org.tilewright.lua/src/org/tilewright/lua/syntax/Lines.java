package org.tilewright.lua.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where a text's lines are. Lines count from 1. */
public final class Lines {
    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || c == '\r' && !text.startsWith("\n", at + 1)) {
                found.add(at + 1);
            }
        }
        starts = found.build().toArray();
    }

    public static int startOfLine(CharSequence text, int offset) {
        int at = offset;
        while (at > 0 && !Lexer.isBreak(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** Before the line break. */
    public static int endOfLine(CharSequence text, int offset) {
        return endOfLine(text, offset, text.length());
    }

    /** Or the limit, if that comes first. */
    static int endOfLine(CharSequence text, int offset, int limit) {
        int at = offset;
        while (at < limit && !Lexer.isBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The spaces and tabs that begin the line around an offset. */
    public static String indent(CharSequence text, int offset) {
        int start = startOfLine(text, offset);
        int at = start;
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return text.subSequence(start, at).toString();
    }

    /** Whether only spaces and tabs come before a place on its line. */
    public static boolean beginsLine(CharSequence text, int offset) {
        int at = offset;
        while (at > 0 && isBlank(text.charAt(at - 1))) {
            at--;
        }
        return at == 0 || Lexer.isBreak(text.charAt(at - 1));
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    public int count() {
        return starts.length;
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Without its line break. */
    public Span span(int line) {
        return new Span(starts[line - 1], endOfLine(text, starts[line - 1]));
    }
}

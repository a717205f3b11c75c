package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** All the tokens of a text, ending in {@link Token#EOF}. Its comments are kept apart. */
public final class Tokens {
    private final String text;
    private final List<Span> comments = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private final List<Token> kinds = new ArrayList<>();
    /** The start and the end of each. */
    private int[] bounds = new int[256];

    Tokens(String text, Consumer<Fault> faults) {
        this.text = text;
        Lexer lexer = new Lexer(text, 0);
        for (Token token = Token.ERROR; token != Token.EOF; ) {
            token = lexer.next();
            if (!lexer.fault().isEmpty()) {
                faults.accept(new Fault(
                        new Span(lexer.start(), Math.min(lexer.end(), Lines.endOfLine(text, lexer.start()))),
                        lexer.fault()));
            }
            if (token == Token.COMMENT) {
                comments.add(new Span(lexer.start(), lexer.end()));
            } else {
                add(token, lexer);
            }
        }
    }

    private void add(Token token, Lexer lexer) {
        int at = 2 * kinds.size();
        if (at == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * at);
        }
        bounds[at] = lexer.start();
        bounds[at + 1] = lexer.end();
        kinds.add(token);
        words.add(token == Token.NAME ? lexer.word() : "");
    }

    public int count() {
        return kinds.size();
    }

    /** {@link Token#EOF} before the first and after the last. */
    public Token kind(int index) {
        return index < 0 || index >= kinds.size() ? Token.EOF : kinds.get(index);
    }

    public int start(int index) {
        return bounds[2 * index];
    }

    public int end(int index) {
        return index < 0 ? 0 : bounds[2 * index + 1];
    }

    public Span span(int index) {
        return new Span(start(index), end(index));
    }

    String word(int index) {
        return words.get(index);
    }

    /** The last token that starts before an offset, or -1. */
    public int before(int offset) {
        return lastBefore(offset, count(), this::start);
    }

    public List<Span> comments() {
        return Collections.unmodifiableList(comments);
    }

    /** The last comment that starts before an offset, or -1. */
    public int commentBefore(int offset) {
        return lastBefore(offset, comments.size(), index -> comments.get(index).start());
    }

    /** The comments on the lines just above a place that begins its line. */
    public List<Span> commentsAbove(int offset) {
        int last = commentBefore(offset);
        int first = last + 1;
        for (int next = offset; first > 0 && isJustAbove(comments.get(first - 1), next); first--) {
            next = comments.get(first - 1).start();
        }
        return comments.subList(first, last + 1);
    }

    private boolean isJustAbove(Span comment, int next) {
        int breaks = 0;
        for (int at = comment.end(); at < next; at++) {
            if (!Lexer.isSpace(text.charAt(at))) {
                return false;
            }
            breaks += text.charAt(at) == '\n' ? 1 : 0;
        }
        return breaks <= 1 && Lines.beginsLine(text, comment.start());
    }

    /** The comment that follows a place on its line, with at most a comma or a semicolon between. */
    public Optional<Span> commentBeside(int offset) {
        int at = offset;
        while (at < text.length() && " \t,;".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return text.startsWith("--", at) ? Optional.of(comments.get(commentBefore(at + 1))) : Optional.empty();
    }

    private static int lastBefore(int offset, int count, IntUnaryOperator start) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (start.applyAsInt(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }
}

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
    private static final Token[] KINDS = Token.values();

    private final String text;
    private final List<Span> comments = new ArrayList<>();
    /** The text of each name, in order. */
    private final List<String> words;
    /**
     * For each token, its kind's ordinal (for a name, the complement of its place in the words), its start and its end.
     */
    private int[] table;

    private int count;

    Tokens(String text, Consumer<Fault> faults) {
        this.text = text;
        words = new ArrayList<>(text.length() / 8);
        table = new int[3 * (text.length() / 4 + 1)];
        Lexer lexer = new Lexer(text, 0);
        for (Token token = Token.ERROR; token != Token.EOF; ) {
            token = lexer.next();
            if (!lexer.fault().isEmpty()) {
                faults.accept(new Fault(
                        new Span(lexer.start(), Lines.endOfLine(text, lexer.start(), lexer.end())), lexer.fault()));
            }
            if (token == Token.COMMENT) {
                comments.add(new Span(lexer.start(), lexer.end()));
            } else {
                add(token, lexer);
            }
        }
    }

    private void add(Token token, Lexer lexer) {
        int at = 3 * count++;
        if (at == table.length) {
            table = Arrays.copyOf(table, 2 * at);
        }
        table[at] = token == Token.NAME ? ~words.size() : token.ordinal();
        table[at + 1] = lexer.start();
        table[at + 2] = lexer.end();
        if (token == Token.NAME) {
            words.add(lexer.word());
        }
    }

    public int count() {
        return count;
    }

    /** {@link Token#EOF} before the first and after the last. */
    public Token kind(int index) {
        return index < 0 || index >= count ? Token.EOF : table[3 * index] < 0 ? Token.NAME : KINDS[table[3 * index]];
    }

    public int start(int index) {
        return table[3 * index + 1];
    }

    public int end(int index) {
        return index < 0 ? 0 : table[3 * index + 2];
    }

    public Span span(int index) {
        return new Span(start(index), end(index));
    }

    String word(int index) {
        return words.get(~table[3 * index]);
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
        return first > last ? List.of() : comments.subList(first, last + 1);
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

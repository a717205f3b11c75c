package org.tilewright.lua.syntax;

/** The parser's place among the tokens, and its way of complaining. */
final class Cursor {
    /** Lua's own limit. */
    private static final int DEEPEST = 200;

    final Chunk chunk;
    final Tokens tokens;
    int index;
    /** Counts every complaint, also those that are not shown. */
    int complaints;

    private int depth;
    /** Complaints up to this token only follow from an earlier one. */
    private int quietUntil = -1;

    Cursor(Chunk chunk) {
        this.chunk = chunk;
        tokens = chunk.tokens;
    }

    Token peek() {
        return tokens.kind(index);
    }

    int start() {
        return tokens.start(index);
    }

    /** The end of the last token that was taken. */
    int end() {
        return tokens.end(index - 1);
    }

    boolean take(Token token) {
        boolean there = peek() == token;
        index += there ? 1 : 0;
        return there;
    }

    /** Takes a token as part of an expression. */
    boolean take(Token token, Expr of) {
        if (peek() == token) {
            chunk.byToken[index] = of;
        }
        return take(token);
    }

    boolean expect(Token token) {
        boolean there = take(token);
        if (!there) {
            missing("'" + token.text() + "'");
        }
        return there;
    }

    /** Takes a name, or complains and gives an empty one. */
    String word() {
        if (peek() != Token.NAME) {
            missing("a name");
            return "";
        }
        return tokens.word(index++);
    }

    boolean beginsLine() {
        return Lines.beginsLine(chunk.text(), start());
    }

    /** What is missing at the end of a line is shown there, and not on the next. */
    void missing(String what) {
        if (index > 0 && (peek() == Token.EOF || beginsLine())) {
            complain(index - 1, "Expected " + what + " after " + quoted(index - 1));
        } else {
            complain(index, "Expected " + what + " before " + quoted(index));
        }
    }

    String quoted(int token) {
        return switch (tokens.kind(token)) {
            case STRING -> "the string";
            case EOF -> "the end";
            default -> "'" + chunk.text(tokens.span(token)) + "'";
        };
    }

    void complain(int token, String message) {
        complaints++;
        // The lexer has spoken of a stray character.
        if (index > quietUntil && peek() != Token.ERROR) {
            fault(token, message);
        }
        quietUntil = index + 2;
    }

    /** For what is wrong however the tokens before it were read. */
    void fault(int token, String message) {
        chunk.faults.add(new Fault(tokens.span(token), message));
    }

    void descend() {
        if (++depth >= DEEPEST) {
            fault(index, "This is nested too deeply: Lua allows " + DEEPEST + " levels");
            throw new TooDeep();
        }
    }

    void ascend() {
        depth--;
    }

    /** Ends the parse. What was read before it stands. */
    static final class TooDeep extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}

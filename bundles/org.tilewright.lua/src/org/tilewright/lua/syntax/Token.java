package org.tilewright.lua.syntax;

import java.util.Locale;

/** The kinds of word and sign that Lua is made of. */
public enum Token {
    AND,
    BREAK,
    DO,
    ELSE,
    ELSEIF,
    END,
    FALSE,
    FOR,
    FUNCTION,
    GOTO,
    IF,
    IN,
    LOCAL,
    NIL,
    NOT,
    OR,
    REPEAT,
    RETURN,
    THEN,
    TRUE,
    UNTIL,
    WHILE,
    ELLIPSIS("..."),
    CONCAT(".."),
    EQUAL("=="),
    UNEQUAL("~="),
    AT_MOST("<="),
    AT_LEAST(">="),
    LABEL("::"),
    LESS("<"),
    GREATER(">"),
    ASSIGN("="),
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDE("/"),
    MODULO("%"),
    POWER("^"),
    LENGTH("#"),
    OPEN("("),
    CLOSE(")"),
    OPEN_BRACE("{"),
    CLOSE_BRACE("}"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    SEMICOLON(";"),
    COLON(":"),
    COMMA(","),
    DOT("."),
    NAME(""),
    NUMBER(""),
    STRING(""),
    COMMENT(""),
    ERROR(""),
    EOF("");

    /** How tightly {@code not}, {@code #} and a minus sign bind. */
    static final int UNARY = 8;

    private final String text;

    Token() {
        text = name().toLowerCase(Locale.ROOT);
    }

    Token(String text) {
        this.text = text;
    }

    /** Empty for those that have no one spelling. */
    public String text() {
        return text;
    }

    public boolean isKeyword() {
        return compareTo(WHILE) <= 0;
    }

    /** How tightly it binds between two values, or 0 if it cannot stand there. */
    public int precedence() {
        return switch (this) {
            case OR -> 1;
            case AND -> 2;
            case EQUAL, UNEQUAL, AT_MOST, AT_LEAST, LESS, GREATER -> 3;
            case CONCAT -> 5;
            case PLUS, MINUS -> 6;
            case TIMES, DIVIDE, MODULO -> 7;
            case POWER -> 10;
            default -> 0;
        };
    }

    /** Whether a value must come next. */
    public boolean wantsValue() {
        return switch (this) {
            case ASSIGN, COMMA, OPEN, OPEN_BRACE, OPEN_BRACKET, NOT, LENGTH, IF, ELSEIF, WHILE, UNTIL, IN, RETURN ->
                true;
            default -> precedence() > 0;
        };
    }

    boolean endsBlock() {
        return this == END || this == ELSE || this == ELSEIF || this == UNTIL || this == EOF;
    }

    boolean startsValue() {
        return switch (this) {
            case NAME, NUMBER, STRING, NIL, TRUE, FALSE, ELLIPSIS, FUNCTION, OPEN, OPEN_BRACE, NOT, MINUS, LENGTH ->
                true;
            default -> false;
        };
    }
}

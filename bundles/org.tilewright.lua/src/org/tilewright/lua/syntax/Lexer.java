package org.tilewright.lua.syntax;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** Cuts text into tokens, one at a time, from any place that is not inside one. It accepts what LuaJ does. */
public final class Lexer {
    private static final Map<String, Token> KEYWORDS = Arrays.stream(Token.values())
            .filter(Token::isKeyword)
            .collect(Collectors.toMap(Token::text, token -> token));
    /** By first character, the longest first. */
    private static final Token[][] SIGNS = IntStream.range(0, 128)
            .mapToObj(first -> Arrays.stream(Token.values())
                    .filter(token -> !token.isKeyword() && token.text().indexOf(first) == 0)
                    .toArray(Token[]::new))
            .toArray(Token[][]::new);

    private static final Pattern DECIMAL = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?[dDfF]?");

    private final char[] text;
    private final int length;
    private int start;
    private int at;
    /** The words that were read lately, by their hash, so that most names are neither copied nor looked up. */
    private final @Nullable Word[] recent;

    private String word = "";
    private String fault = "";

    private record Word(char[] letters, String text, Token token) {}

    public Lexer(CharSequence text, int from) {
        this.text = text.toString().toCharArray();
        length = text.length();
        recent = new @Nullable Word[Math.clamp(Integer.highestOneBit(length / 16), 1, 1024)];
        at = from;
    }

    public static boolean isWordPart(int c) {
        return (char) ((c | ' ') - 'a') < 26 || c == '_' || isDigit(c);
    }

    /** Whether a variable could be called this. */
    public static boolean isName(String text) {
        return !text.isEmpty()
                && !isDigit(text.charAt(0))
                && text.chars().allMatch(Lexer::isWordPart)
                && !KEYWORDS.containsKey(text);
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isBreak(int c) {
        return c == '\n' || c == '\r';
    }

    static boolean isSpace(int c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    public int start() {
        return start;
    }

    public int end() {
        return at;
    }

    /** The last name that was read. */
    public String word() {
        return word;
    }

    /** What is wrong with the last token, or empty. */
    public String fault() {
        return fault;
    }

    public Token next() {
        fault = "";
        while (at < length && isSpace(text[at])) {
            at++;
        }
        start = at;
        int c = peek(0);
        if (c < 0) {
            return Token.EOF;
        }
        if (isDigit(c) || c == '.' && isDigit(peek(1))) {
            return number();
        }
        if (isWordPart(c)) {
            return name();
        }
        if (c == '"' || c == '\'') {
            return quoted(c);
        }
        if (c == '-' && peek(1) == '-' || c == '#' && at == 0) {
            return comment(c);
        }
        return c == '[' && longBracket("string") ? Token.STRING : sign(c);
    }

    private int peek(int ahead) {
        return at + ahead < length ? text[at + ahead] : -1;
    }

    private Token name() {
        int hash = 0;
        int end = at;
        while (end < length && isWordPart(text[end])) {
            hash = 31 * hash + text[end++];
        }
        at = end;
        Word known = recent[hash & recent.length - 1];
        if (known == null || !isRead(known.letters)) {
            String fresh = read();
            known = new Word(Arrays.copyOfRange(text, start, at), fresh, KEYWORDS.getOrDefault(fresh, Token.NAME));
            recent[hash & recent.length - 1] = known;
        }
        word = known.text;
        return known.token;
    }

    private boolean isRead(char[] letters) {
        int same = 0;
        while (letters.length == at - start && same < letters.length && letters[same] == text[start + same]) {
            same++;
        }
        return same == letters.length;
    }

    private String read() {
        return new String(text, start, at - start);
    }

    private Token sign(int c) {
        for (Token sign : SIGNS[c < SIGNS.length ? c : 0]) {
            int matched = 1;
            while (matched < sign.text().length()
                    && peek(matched) == sign.text().charAt(matched)) {
                matched++;
            }
            if (matched == sign.text().length()) {
                at += matched;
                return sign;
            }
        }
        at += c == '!' && peek(1) == '=' ? 2 : Character.charCount(Character.codePointAt(text, at));
        fault = c == '!'
                ? "Lua writes 'not' and '~=', with no '!'"
                : "'" + read() + "' cannot stand outside a string or a comment";
        return Token.ERROR;
    }

    private Token number() {
        boolean hex = peek(0) == '0' && (peek(1) | ' ') == 'x';
        boolean plain = true;
        for (at += hex ? 2 : 0; ; at++) {
            int c = peek(0);
            if ((c | ' ') == (hex ? 'p' : 'e')) {
                at += peek(1) == '+' || peek(1) == '-' ? 1 : 0;
            } else if (c != '.' && !HexFormat.isHexDigit(c)) {
                break;
            }
            plain &= isDigit(c);
        }
        if (!plain && !hex && !DECIMAL.matcher(read()).matches()) {
            fault = "This is not a number";
        }
        return Token.NUMBER;
    }

    private Token quoted(int quote) {
        for (at++; peek(0) != quote; ) {
            if (peek(0) < 0 || isBreak(peek(0))) {
                fault = "This string has no closing quote";
                return Token.STRING;
            }
            if (text[at++] == '\\' && at < length) {
                escape();
            }
        }
        at++;
        return Token.STRING;
    }

    private void escape() {
        int c = text[at++];
        if (c == 'z') {
            while (isSpace(peek(0))) {
                at++;
            }
        } else if (isBreak(c) && isBreak(peek(0)) && peek(0) != c) {
            at++;
        } else if (c == 'x' && !(HexFormat.isHexDigit(peek(0)) && HexFormat.isHexDigit(peek(1)))) {
            fault = "Two hexadecimal digits must follow \\x";
        } else if (isDigit(c)
                && isDigit(peek(0))
                && isDigit(peek(1))
                && Integer.parseInt(new String(text, at - 1, 3)) > 255) {
            fault = "A character's code is at most 255";
        }
    }

    private Token comment(int first) {
        at += first == '#' ? 0 : 2;
        if (peek(0) != '[' || !longBracket("comment")) {
            while (at < length && !isBreak(peek(0))) {
                at++;
            }
        }
        return Token.COMMENT;
    }

    /** How many equals signs stand between a bracket here and a second one, or -1. */
    private int level(char bracket) {
        int level = 0;
        while (peek(level + 1) == '=') {
            level++;
        }
        return peek(level + 1) == bracket ? level : -1;
    }

    private boolean longBracket(String what) {
        int level = level('[');
        if (level < 0) {
            return false;
        }
        for (at += level + 2; at < length; at++) {
            char c = text[at];
            if (c == ']' && level(']') == level) {
                at += level + 2;
                return true;
            }
            if (c == '[' && level == 0 && peek(1) == '[') {
                fault = "[[ cannot stand inside [[ ]]: put [=[ ]=] around this " + what;
            }
        }
        fault = "This " + what + " has no closing ]" + "=".repeat(level) + "]";
        return true;
    }
}

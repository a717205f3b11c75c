package org.tilewright.runtime.lua;

import java.util.stream.IntStream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Matches one Lua pattern against one text. Both have a character for each byte. */
final class Search {
    static final int FAILED = -1;

    private static final int OPEN = -1;
    private static final int POSITION = -2;
    private static final int MOST_CAPTURES = 32;

    private final String text;
    private final String pattern;
    private final Watchdog watchdog;
    private final int[] starts = new int[MOST_CAPTURES];
    private final int[] lengths = new int[MOST_CAPTURES];
    private int captures;

    Search(String text, String pattern, Watchdog watchdog) {
        this.text = text;
        this.pattern = pattern;
        this.watchdog = watchdog;
    }

    /** The end of the match that starts at a place. */
    int from(int start) {
        captures = 0;
        return match(start, 0);
    }

    /** Of the last match. A pattern without any captures the whole. */
    Varargs captures(int start, int end, boolean orWhole) {
        return LuaValue.varargsOf(IntStream.range(0, Math.max(captures, orWhole ? 1 : 0))
                .mapToObj(i -> capture(i, start, end))
                .toArray(LuaValue[]::new));
    }

    LuaValue capture(int index, int start, int end) {
        if (index == 0 && captures == 0) {
            return Strings.of(text.substring(start, end));
        }
        if (index < 0 || index >= captures || lengths[index] == OPEN) {
            throw new LuaError("invalid or unfinished capture");
        }
        return lengths[index] == POSITION
                ? LuaValue.valueOf(starts[index] + 1)
                : Strings.of(text.substring(starts[index], starts[index] + lengths[index]));
    }

    private int peek(int place) {
        return place < pattern.length() ? pattern.charAt(place) : -1;
    }

    private int match(int at, int place) {
        watchdog.work();
        int next = peek(place + 1);
        return switch (peek(place)) {
            case -1 -> at;
            case '(' -> next == ')' ? open(at, place + 2, POSITION) : open(at, place + 1, OPEN);
            case ')' -> close(at, place + 1);
            case '$' -> next != -1 ? repeated(at, place) : at == text.length() ? at : FAILED;
            case '%' ->
                next == 'b'
                        ? balanced(at, place + 2)
                        : next == 'f'
                                ? frontier(at, place + 2)
                                : next >= '0' && next <= '9' ? again(at, place + 2, next - '1') : repeated(at, place);
            default -> repeated(at, place);
        };
    }

    private int open(int at, int place, int kind) {
        if (captures == MOST_CAPTURES) {
            throw new LuaError("too many captures");
        }
        starts[captures] = at;
        lengths[captures++] = kind;
        int end = match(at, place);
        captures -= end == FAILED ? 1 : 0;
        return end;
    }

    private int close(int at, int place) {
        for (int i = captures - 1; i >= 0; i--) {
            if (lengths[i] == OPEN) {
                lengths[i] = at - starts[i];
                int end = match(at, place);
                lengths[i] = end == FAILED ? OPEN : lengths[i];
                return end;
            }
        }
        throw new LuaError("invalid pattern capture");
    }

    private int again(int at, int place, int index) {
        if (index < 0 || index >= captures || lengths[index] < 0) {
            throw new LuaError("invalid capture index %" + (index + 1));
        }
        return text.regionMatches(at, text, starts[index], lengths[index]) ? match(at + lengths[index], place) : FAILED;
    }

    private int balanced(int at, int place) {
        if (peek(place + 1) == -1) {
            throw new LuaError("malformed pattern (missing arguments to '%b')");
        }
        int depth = at < text.length() && text.charAt(at) == peek(place) ? 1 : 0;
        for (int i = at + 1; depth > 0 && i < text.length(); i++) {
            depth += text.charAt(i) == peek(place + 1) ? -1 : text.charAt(i) == peek(place) ? 1 : 0;
            if (depth == 0) {
                return match(i + 1, place + 2);
            }
        }
        return FAILED;
    }

    private int frontier(int at, int place) {
        if (peek(place) != '[') {
            throw new LuaError("missing '[' after '%f' in pattern");
        }
        int end = endOfItem(place);
        return !inSet(at == 0 ? 0 : text.charAt(at - 1), place, end)
                        && inSet(at == text.length() ? 0 : text.charAt(at), place, end)
                ? match(at, end)
                : FAILED;
    }

    private int repeated(int at, int place) {
        int end = endOfItem(place);
        int suffix = peek(end);
        if ("*+-?".indexOf(suffix) < 0) {
            return fits(at, place, end) ? match(at + 1, end) : FAILED;
        }
        if (suffix == '-') {
            for (int i = at; ; i++) {
                int found = match(i, end + 1);
                if (found != FAILED || !fits(i, place, end)) {
                    return found;
                }
            }
        }
        int last = at;
        while (fits(last, place, end) && (suffix != '?' || last == at)) {
            last++;
        }
        for (; last >= at + (suffix == '+' ? 1 : 0); last--) {
            int found = match(last, end + 1);
            if (found != FAILED) {
                return found;
            }
        }
        return FAILED;
    }

    private int endOfItem(int place) {
        int end = place + (peek(place) == '%' ? 2 : 1);
        if (peek(place) == '[') {
            end += peek(end) == '^' ? 1 : 0;
            do {
                end += peek(end) == '%' ? 2 : 1;
            } while (peek(end) != ']' && peek(end) != -1);
            end++;
        }
        if (end > pattern.length()) {
            throw new LuaError("malformed pattern (" + (peek(place) == '[' ? "missing ']')" : "ends with '%')"));
        }
        return end;
    }

    private boolean fits(int at, int place, int end) {
        return at < text.length()
                && switch (peek(place)) {
                    case '.' -> true;
                    case '%' -> inClass(text.charAt(at), peek(place + 1));
                    case '[' -> inSet(text.charAt(at), place, end);
                    default -> text.charAt(at) == peek(place);
                };
    }

    private boolean inSet(int letter, int place, int end) {
        boolean negated = peek(place + 1) == '^';
        int i = place + (negated ? 2 : 1);
        while (i < end - 1) {
            int length = peek(i) == '%' ? 2 : peek(i + 1) == '-' && i + 2 < end - 1 ? 3 : 1;
            if (length == 2 ? inClass(letter, peek(i + 1)) : peek(i) <= letter && letter <= peek(i + length - 1)) {
                return !negated;
            }
            i += length;
        }
        return negated;
    }

    private static boolean inClass(int letter, int name) {
        if ("acdglpsuwxzACDGLPSUWXZ".indexOf(name) < 0) {
            return letter == name;
        }
        boolean inside = letter < 128
                && switch (Character.toLowerCase(name)) {
                    case 'a' -> Character.isLetter(letter);
                    case 'c' -> Character.isISOControl(letter);
                    case 'd' -> Character.isDigit(letter);
                    case 'g' -> letter > ' ' && letter < 127;
                    case 'l' -> Character.isLowerCase(letter);
                    case 'p' -> letter > ' ' && letter < 127 && !Character.isLetterOrDigit(letter);
                    case 's' -> " \t\n\013\f\r".indexOf(letter) >= 0;
                    case 'u' -> Character.isUpperCase(letter);
                    case 'w' -> Character.isLetterOrDigit(letter);
                    case 'x' -> Character.digit(letter, 16) >= 0;
                    default -> letter == 0;
                };
        return inside == Character.isLowerCase(name);
    }
}

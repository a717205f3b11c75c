package org.tilewright.lua.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Token;

/** Indents, closes blocks and comments lines out. It reads only the lines around the cursor. */
public final class Typing {
    private static final Pattern CLOSER = Pattern.compile("(end|else|elseif|until)\\b.*|[})].*");
    private static final Pattern FIRST_INDENT = Pattern.compile("\\n(\\t| {2,8})\\S");
    private static final int FAR = 4_000;

    private Typing() {}

    /** An edit, and where in its text the cursor goes. */
    public record Keystroke(Edit edit, int caret) {}

    /** One level of indentation, as the script's first indented line has it. */
    public static String unit(CharSequence text) {
        Matcher first = FIRST_INDENT.matcher(text).region(0, Math.min(text.length(), FAR));
        return first.find() ? first.group(1) : "    ";
    }

    /** What a line leaves open, innermost last, as the text that would close each. */
    private static List<String> open(CharSequence line) {
        List<String> open = new ArrayList<>();
        Lexer lexer = new Lexer(line, 0);
        for (Token token = lexer.next(); token != Token.EOF; token = lexer.next()) {
            switch (token) {
                case FUNCTION, DO, THEN -> open.add("end");
                case REPEAT -> open.add("until ");
                case OPEN -> open.add(")");
                case OPEN_BRACE -> open.add("}");
                case ELSE -> open.addAll(open.isEmpty() ? List.of("end") : List.of());
                case END, UNTIL, ELSEIF, CLOSE, CLOSE_BRACE ->
                    open.subList(Math.max(0, open.size() - 1), open.size()).clear();
                default -> {}
            }
        }
        return open;
    }

    /** Enter indents the next line, and closes a block that has no end yet. */
    public static Keystroke enter(CharSequence text, Span selection, String lineBreak) {
        int start = Lines.startOfLine(text, selection.start());
        int end = Lines.endOfLine(text, selection.end());
        CharSequence before = text.subSequence(start, selection.start());
        String line = lineBreak + Lines.indent(before, 0);
        List<String> open = open(before);
        String rest = text.subSequence(selection.end(), end).toString();
        Span replaced = new Span(selection.start(), end - rest.stripLeading().length());
        if (open.isEmpty()) {
            return new Keystroke(new Edit(replaced, line), line.length());
        }
        String body = line + unit(text);
        String closing = "";
        if (rest.isBlank()
                && !open.getLast().equals(")")
                && !continues(text, end, line.length() - lineBreak.length())) {
            closing = line + String.join("", open.reversed()).replaceAll("(?<=[a-z)}])(?=end|until)", " ");
        } else if (CLOSER.matcher(rest.strip()).matches()) {
            closing = line
                    + (open.getLast().equals("end")
                                    && !Character.isLetter(rest.strip().charAt(0))
                            ? "end"
                            : "");
        }
        return new Keystroke(new Edit(replaced, body + closing), body.length());
    }

    /** Whether the next line with anything on it is inside a block, or closes it. */
    private static boolean continues(CharSequence text, int from, int indent) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        int next = Lines.indent(text, at).length();
        return at < text.length()
                && (next > indent
                        || next == indent
                                && CLOSER.matcher(text.subSequence(at, Lines.endOfLine(text, at)))
                                        .matches());
    }

    /** A character that makes a line's first word a closing one moves it out, and one that unmakes it moves it back. */
    public static Optional<Keystroke> character(CharSequence text, int offset, char typed) {
        int start = Lines.startOfLine(text, offset);
        String word = text.subSequence(start, offset).toString().stripLeading();
        boolean closes = CLOSER.matcher(word + typed).matches();
        int above = start;
        while (above > 0 && Character.isWhitespace(text.charAt(above - 1))) {
            above--;
        }
        if (closes == CLOSER.matcher(word).matches() || above == 0) {
            return Optional.empty();
        }
        String unit = unit(text);
        String inside = Lines.indent(text, above)
                + (open(text.subSequence(Lines.startOfLine(text, above), above)).isEmpty() ? "" : unit);
        String outside = inside.substring(0, Math.max(0, inside.length() - unit.length()));
        if (!Lines.indent(text, start).equals(closes ? inside : outside)) {
            return Optional.empty();
        }
        String line = (closes ? outside : inside) + word + typed;
        return Optional.of(new Keystroke(new Edit(new Span(start, offset), line), line.length()));
    }

    /** An opening bracket brings its partner, and typing the partner steps over it. */
    public static Optional<Keystroke> bracket(CharSequence text, int offset, char typed) {
        char next = offset < text.length() ? text.charAt(offset) : ' ';
        int opens = "({[".indexOf(typed);
        if (opens >= 0 && leavesRoom(next)) {
            return Optional.of(new Keystroke(new Edit(new Span(offset, offset), "" + typed + ")}]".charAt(opens)), 1));
        }
        int closes = ")}]".indexOf(typed);
        if (closes < 0 || next != typed) {
            return Optional.empty();
        }
        CharSequence line = text.subSequence(Lines.startOfLine(text, offset), Lines.endOfLine(text, offset));
        int unclosed = line.chars()
                .map(c -> c == typed ? -1 : c == "({[".charAt(closes) ? 1 : 0)
                .sum();
        return unclosed > 0
                ? Optional.empty()
                : Optional.of(new Keystroke(new Edit(new Span(offset, offset + 1), "" + typed), 1));
    }

    /** A quote that opens a string brings its partner, and one that closes it steps over that. */
    public static Optional<Keystroke> quote(CharSequence text, int offset, char typed) {
        if (typed != '"' && typed != '\'') {
            return Optional.empty();
        }
        int start = Lines.startOfLine(text, offset);
        Lexer lexer = new Lexer(text.subSequence(start, offset) + "" + typed, 0);
        Token last = lexer.next();
        while (lexer.end() <= offset - start) {
            last = lexer.next();
        }
        char next = offset < text.length() ? text.charAt(offset) : ' ';
        if (last == Token.STRING && lexer.fault().isEmpty() && next == typed) {
            return Optional.of(new Keystroke(new Edit(new Span(offset, offset + 1), "" + typed), 1));
        }
        return lexer.start() == offset - start && leavesRoom(next)
                ? Optional.of(new Keystroke(new Edit(new Span(offset, offset), "" + typed + typed), 1))
                : Optional.empty();
    }

    private static boolean leavesRoom(char next) {
        return Character.isWhitespace(next) || ")}],".indexOf(next) >= 0;
    }

    /** Comments out the lines that a selection touches, or brings them back if all are comments. */
    public static List<Edit> toggleComment(CharSequence text, Span selection) {
        List<Span> indents = new ArrayList<>();
        boolean all = true;
        int at = Lines.startOfLine(text, selection.start());
        do {
            int end = Lines.endOfLine(text, at);
            int first = at + Lines.indent(text, at).length();
            if (first < end) {
                indents.add(new Span(at, first));
                all &= text.subSequence(first, end).toString().startsWith("--");
            }
            at = end + 1;
        } while (at < selection.end());
        int column = indents.stream().mapToInt(Span::length).min().orElse(0);
        return !all
                ? indents.stream()
                        .map(indent -> new Edit(new Span(indent.start() + column, indent.start() + column), "-- "))
                        .toList()
                : indents.stream()
                        .map(Span::end)
                        .map(first -> new Edit(
                                new Span(
                                        first,
                                        first + (first + 2 < text.length() && text.charAt(first + 2) == ' ' ? 3 : 2)),
                                ""))
                        .toList();
    }
}

package org.tilewright.lua.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of expressions that need nothing to be run. */
public final class Constants {
    private static final int DEEPEST = 40;
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(\\d{1,3}|x\\p{XDigit}{2}|z\\s*|\r\n|.)", Pattern.DOTALL);

    private Constants() {}

    /** A Double, a Boolean or a String. It follows arithmetic, and locals that are set once. */
    public static Optional<Object> of(Expr expr) {
        return of(expr, new int[] {DEEPEST});
    }

    private static Optional<Object> of(Expr expr, int[] steps) {
        if (steps[0]-- < 0) {
            return Optional.empty();
        }
        return switch (expr) {
            case Expr.Literal literal -> literal(literal);
            case Expr.Name name ->
                name.local()
                        .filter(local -> local.writes.size() == 1)
                        .flatMap(local -> local.writes.getFirst().value())
                        .flatMap(value -> of(value, steps));
            case Expr.Operation it when it.operator == Token.OPEN -> of(it.left, steps);
            case Expr.Operation it ->
                (it.left == it.right ? Optional.<Object>of(0.0) : of(it.left, steps))
                        .flatMap(left -> of(it.right, steps).flatMap(right -> combine(it.operator, left, right)));
            default -> Optional.empty();
        };
    }

    private static Optional<Object> combine(Token operator, Object left, Object right) {
        if (left instanceof Double a && right instanceof Double b) {
            return switch (operator) {
                case PLUS -> Optional.of(a + b);
                case MINUS -> Optional.of(a - b);
                case TIMES -> Optional.of(a * b);
                case DIVIDE -> Optional.of(a / b);
                case POWER -> Optional.of(Math.pow(a, b));
                default -> Optional.empty();
            };
        }
        return operator == Token.CONCAT && left instanceof String a && right instanceof String b
                ? Optional.of(a + b)
                : Optional.empty();
    }

    private static Optional<Object> literal(Expr.Literal literal) {
        return switch (literal.kind) {
            case TRUE, FALSE -> Optional.of(literal.kind == Token.TRUE);
            case STRING -> Optional.of(text(literal));
            case NUMBER -> number(literal.chunk.text(literal.span()).toLowerCase(Locale.ROOT));
            default -> Optional.empty();
        };
    }

    private static Optional<Object> number(String text) {
        try {
            return Optional.of(Double.valueOf(text.startsWith("0x") && !text.contains("p") ? text + "p0" : text));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static boolean isString(Expr expr) {
        return expr instanceof Expr.Literal literal && literal.kind == Token.STRING;
    }

    /** What a string says, or empty for any other expression. */
    static String name(Expr expr) {
        return isString(expr) ? text(expr) : "";
    }

    /** A string without its quotes or brackets; the whole of anything else. */
    public static Span inside(Expr expr) {
        if (!isString(expr)) {
            return expr.span();
        }
        String text = expr.chunk.text();
        char first = text.charAt(expr.start);
        int width = first == '[' ? text.indexOf('[', expr.start + 1) + 1 - expr.start : 1;
        boolean closed =
                expr.end - expr.start >= 2 * width && text.charAt(expr.end - 1) == (first == '[' ? ']' : first);
        return new Span(expr.start + width, expr.end - (closed ? width : 0));
    }

    /** What a string says. */
    public static String text(Expr string) {
        String raw = string.chunk.text(inside(string));
        if (string.chunk.text().charAt(string.start) == '[') {
            return raw.replace("\r\n", "\n").replaceFirst("\\A\n", "");
        }
        if (raw.indexOf('\\') < 0) {
            return raw;
        }
        // An escape gives a byte, so the text goes through its UTF-8 form.
        String bytes = ESCAPE.matcher(new String(raw.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1))
                .replaceAll(found -> Matcher.quoteReplacement(unescape(found.group(1))));
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    private static String unescape(String code) {
        char c = code.charAt(0);
        int control = "abtnvfr".indexOf(c);
        if (Lexer.isDigit(c) || c == 'x' && code.length() > 1) {
            return Character.toString(c == 'x' ? Integer.parseInt(code.substring(1), 16) : Integer.parseInt(code));
        }
        return control >= 0 ? Character.toString(7 + control) : c == 'z' ? "" : c == '\r' ? "\n" : code;
    }

    /** Text as it must be typed between quotes of one kind. */
    public static String escaped(String text, char quote) {
        return text.replace("\\", "\\\\")
                .replace("" + quote, "\\" + quote)
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}

package org.tilewright.runtime.lua;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Values as text, as C prints them for Lua. */
public final class Formats {
    private static final Pattern DIRECTIVE = Pattern.compile("%([-+ #0]{0,5})(\\d{0,2})(?:\\.(\\d{0,2}))?(.?)");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern HEX =
            Pattern.compile("(?i)[-+]?0x([0-9a-f]++\\.?+[0-9a-f]*+|\\.[0-9a-f]++)(p[-+]?\\d++)?");
    private static final int DIGITS = 14;

    private Formats() {}

    /** What {@code tostring} gives. */
    public static LuaValue string(LuaValue value) {
        if (value.type() == LuaValue.TNUMBER && !value.isinttype()) {
            return LuaValue.valueOf((value.todouble() < 0 ? "-" : "") + real(value.todouble(), 'g', DIGITS, false));
        }
        if (value.type() == LuaValue.TSTRING) {
            return value;
        }
        LuaValue own = value.metatag(LuaValue.TOSTRING);
        return own.isnil() ? LuaValue.valueOf(value.tojstring()) : own.call(value);
    }

    /** The same for Java. LuaJ's own decoding spoils characters of four bytes. */
    public static String text(LuaValue value) {
        return new String(Strings.bytes(string(value)).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** What {@code print} writes. */
    public static String line(Varargs values) {
        return IntStream.rangeClosed(1, values.narg())
                .mapToObj(i -> text(values.arg(i)))
                .collect(Collectors.joining("\t"));
    }

    public static LuaValue lua(String text) {
        return LuaValue.valueOf(text.getBytes(StandardCharsets.UTF_8));
    }

    /** What {@code tonumber} gives. */
    static LuaValue number(LuaValue value) {
        if (value.type() != LuaValue.TSTRING) {
            return value.type() == LuaValue.TNUMBER ? value : LuaValue.NIL;
        }
        String text = Strings.bytes(value).strip();
        Matcher hex = HEX.matcher(text);
        if (hex.matches()) {
            return LuaValue.valueOf(Double.parseDouble(hex.group(2) == null ? text + "p0" : text));
        }
        return DECIMAL.matcher(text).matches() ? LuaValue.valueOf(Double.parseDouble(text)) : LuaValue.NIL;
    }

    static LuaValue number(LuaValue value, int base) {
        if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
            throw new LuaError("bad argument #2 to 'tonumber' (base out of range)");
        }
        String text = Strings.bytes(value).strip();
        String digits = text.replaceFirst("^[-+]", "");
        double sum = 0;
        for (char each : digits.toCharArray()) {
            sum = Character.digit(each, base) < 0 ? Double.NaN : sum * base + Character.digit(each, base);
        }
        return digits.isEmpty() || Double.isNaN(sum)
                ? LuaValue.NIL
                : LuaValue.valueOf(text.startsWith("-") ? -sum : sum);
    }

    static LuaValue format(Varargs in) {
        Matcher directive = DIRECTIVE.matcher(Strings.bytes(in.arg1()));
        StringBuilder out = new StringBuilder();
        int next = 2;
        while (directive.find()) {
            directive.appendReplacement(out, "");
            out.append(directive.group().equals("%%") ? "%" : one(directive, in, next++));
        }
        return Strings.of(directive.appendTail(out));
    }

    private static String one(Matcher directive, Varargs in, int index) {
        String flags = directive.group(1);
        int width = Integer.parseInt("0" + directive.group(2));
        int precision = directive.group(3) == null ? -1 : Integer.parseInt("0" + directive.group(3));
        char kind = (directive.group(4) + " ").charAt(0);
        String body = switch (kind) {
            case 'c' -> String.valueOf((char) (in.checkint(index) & 0xFF));
            case 'q' -> quoted(Strings.bytes(in.arg(index)));
            case 's' -> {
                String whole = Strings.bytes(string(in.checkvalue(index)));
                yield precision < 0 ? whole : whole.substring(0, Math.min(precision, whole.length()));
            }
            case 'd', 'i', 'u', 'o', 'x', 'X' -> whole((long) in.checkdouble(index), kind, precision);
            case 'e', 'E', 'f', 'g', 'G' ->
                real(
                        in.checkdouble(index),
                        Character.toLowerCase(kind),
                        precision < 0 ? 6 : precision,
                        flags.contains("#"));
            default -> throw new LuaError("invalid option '%" + directive.group(4) + "' to 'format'");
        };
        String sign = "cqs".indexOf(kind) >= 0 ? "" : sign(in.checkdouble(index), kind, flags);
        int gap = Math.max(0, width - sign.length() - body.length());
        String padded = flags.contains("-")
                ? sign + body + " ".repeat(gap)
                : flags.contains("0") && kind != 's' ? sign + "0".repeat(gap) + body : " ".repeat(gap) + sign + body;
        return Character.isUpperCase(kind) ? padded.toUpperCase(Locale.ROOT) : padded;
    }

    private static String sign(double value, char kind, String flags) {
        if ("oxX".indexOf(kind) >= 0) {
            return !flags.contains("#") || value == 0 ? "" : kind == 'o' ? "0" : "0x";
        }
        boolean negative = "diu".indexOf(kind) >= 0 ? value <= -1 : value < 0;
        return negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
    }

    private static String whole(long value, char kind, int precision) {
        String digits = kind == 'o'
                ? Long.toOctalString(value)
                : kind == 'x' || kind == 'X' ? Long.toHexString(value) : Long.toUnsignedString(Math.abs(value));
        return "0".repeat(Math.max(0, precision - digits.length())) + digits;
    }

    /** Without its sign. Java's own formatter rounds the shortest decimal, and C the exact value. */
    private static String real(double value, char kind, int precision, boolean keepZeros) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : "inf";
        }
        BigDecimal exact = new BigDecimal(Math.abs(value));
        if (kind == 'f') {
            return exact.setScale(precision, RoundingMode.HALF_EVEN).toPlainString()
                    + (keepZeros && precision == 0 ? "." : "");
        }
        int digits = kind == 'e' ? precision + 1 : Math.max(1, precision);
        BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        int exponent = rounded.precision() - rounded.scale() - 1;
        boolean plain = kind == 'g' && exponent >= -4 && exponent < digits;
        BigDecimal shown = plain
                ? rounded.setScale(digits - 1 - exponent)
                : rounded.movePointLeft(exponent).setScale(digits - 1);
        return (kind == 'g' && !keepZeros ? shown.stripTrailingZeros() : shown).toPlainString()
                + (plain ? "" : String.format(Locale.ROOT, "e%+03d", exponent));
    }

    private static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            if (each == '"' || each == '\\' || each == '\n') {
                out.append('\\').append(each);
            } else if (each < ' ' || each == 127) {
                boolean digitNext = i + 1 < text.length() && Character.isDigit(text.charAt(i + 1));
                out.append(String.format(Locale.ROOT, digitNext ? "\\%03d" : "\\%d", (int) each));
            } else {
                out.append(each);
            }
        }
        return out.append('"').toString();
    }
}

package org.tilewright.runtime.lua;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.StringLib;

/** The string library. Here a Java string has one character for each byte of a Lua one. */
final class Strings {
    private static final long MOST_BYTES = 1 << 28;

    /** LuaJ has one metatable of strings for the whole process, so it stands in for that of the running state. */
    private static final LuaTable SHARED = new LuaTable() {
        @Override
        @NonNullByDefault({})
        public LuaValue rawget(LuaValue key) {
            Sandbox running = Sandbox.RUNNING.get();
            return running == null ? NIL : running.strings.rawget(key);
        }
    };

    private Strings() {}

    /** Returns the metatable of the state's strings. */
    static LuaTable install(Globals globals, Watchdog watchdog) {
        globals.load(new StringLib());
        LuaValue string = globals.get("string");
        LuaString.s_metatable = SHARED;
        string.set("dump", LuaValue.NIL);
        for (String name : List.of("len", "reverse", "sub", "byte")) {
            LuaValue plain = string.get(name);
            // LuaJ would spell a number at float precision, and let a large position wrap round.
            Basics.put(
                    string,
                    name,
                    in -> plain.invoke(
                            in.type(1) == LuaValue.TNUMBER ? Formats.string(in.arg1()) : in.arg1(),
                            position(in.arg(2)),
                            position(in.arg(3))));
        }
        Basics.put(string, "format", Formats::format);
        Basics.put(string, "find", in -> find(in, true, watchdog));
        Basics.put(string, "match", in -> find(in, false, watchdog));
        Basics.put(string, "gmatch", in -> each(bytes(in.arg1()), bytes(in.arg(2)), watchdog));
        Basics.put(string, "gsub", in -> replace(in, watchdog));
        Basics.put(string, "upper", in -> shifted(in.arg1(), 'a', 'A'));
        Basics.put(string, "lower", in -> shifted(in.arg1(), 'A', 'a'));
        Basics.put(string, "rep", in -> {
            String piece = bytes(in.arg1());
            String joint = in.isnil(3) ? "" : bytes(in.arg(3));
            double count = in.checkdouble(2);
            if (count * (piece.length() + joint.length()) > MOST_BYTES) {
                throw new LuaError("resulting string too large");
            }
            return of(count < 1 ? "" : piece + (joint + piece).repeat((int) count - 1));
        });
        return Values.table(LuaValue.INDEX, string);
    }

    private static LuaValue position(LuaValue given) {
        return given.type() == LuaValue.TNUMBER
                ? LuaValue.valueOf((int) Math.clamp(given.todouble(), -1e9, 1e9))
                : given;
    }

    /** Lua's {@code <}. */
    static boolean isLess(LuaValue one, LuaValue other) {
        return one instanceof LuaString first && other instanceof LuaString second
                ? bytes(first).compareTo(bytes(second)) < 0
                : one.lt_b(other);
    }

    static String bytes(LuaValue value) {
        LuaString string = (value.type() == LuaValue.TNUMBER ? Formats.string(value) : value).checkstring();
        return new String(string.m_bytes, string.m_offset, string.m_length, StandardCharsets.ISO_8859_1);
    }

    static LuaValue of(CharSequence bytes) {
        return LuaValue.valueOf(bytes.toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    private static LuaValue shifted(LuaValue text, char from, char to) {
        StringBuilder out = new StringBuilder();
        bytes(text).chars().forEach(it -> out.append((char) (it >= from && it < from + 26 ? it - from + to : it)));
        return of(out);
    }

    private static Varargs find(Varargs in, boolean places, Watchdog watchdog) {
        String text = bytes(in.arg1());
        String pattern = bytes(in.arg(2));
        int given = in.optint(3, 1);
        int first = Math.max(0, given < 0 ? text.length() + given : given - 1);
        if (places && in.arg(4).toboolean()) {
            int at = text.indexOf(pattern, first);
            return at < first
                    ? LuaValue.NIL
                    : LuaValue.varargsOf(LuaValue.valueOf(at + 1), LuaValue.valueOf(at + pattern.length()));
        }
        boolean anchored = pattern.startsWith("^");
        Search search = new Search(text, pattern.substring(anchored ? 1 : 0), watchdog);
        for (int at = first; at <= text.length() && (!anchored || at == first); at++) {
            int end = search.from(at);
            if (end != Search.FAILED) {
                Varargs captures = search.captures(at, end, !places);
                return places
                        ? LuaValue.varargsOf(LuaValue.valueOf(at + 1), LuaValue.valueOf(end), captures)
                        : captures;
            }
        }
        return LuaValue.NIL;
    }

    private static LuaValue each(String text, String pattern, Watchdog watchdog) {
        Search search = new Search(text, pattern, watchdog);
        int[] next = {0};
        return Sandbox.function(in -> {
            for (int at = next[0]; at <= text.length(); at++) {
                int end = search.from(at);
                if (end != Search.FAILED) {
                    next[0] = Math.max(end, at + 1);
                    return search.captures(at, end, true);
                }
            }
            return LuaValue.NONE;
        });
    }

    private static Varargs replace(Varargs in, Watchdog watchdog) {
        String text = bytes(in.arg1());
        String pattern = bytes(in.arg(2));
        boolean anchored = pattern.startsWith("^");
        Search search = new Search(text, pattern.substring(anchored ? 1 : 0), watchdog);
        int most = in.optint(4, Integer.MAX_VALUE);
        StringBuilder out = new StringBuilder();
        int count = 0;
        int at = 0;
        while (count < most && at <= text.length()) {
            int end = search.from(at);
            if (end != Search.FAILED) {
                count++;
                LuaValue value = replacement(in.arg(3), search, text, at, end);
                out.append(value.toboolean() ? bytes(value) : text.substring(at, end));
            }
            if (end <= at && at < text.length()) {
                out.append(text.charAt(at));
            }
            at = Math.max(end, at + 1);
            if (anchored) {
                break;
            }
        }
        out.append(text, Math.min(at, text.length()), text.length());
        return LuaValue.varargsOf(of(out), LuaValue.valueOf(count));
    }

    private static LuaValue replacement(LuaValue with, Search search, String text, int start, int end) {
        if (with.istable()) {
            return with.get(search.capture(0, start, end));
        }
        if (with.isfunction()) {
            return with.invoke(search.captures(start, end, true)).arg1();
        }
        String template = bytes(with);
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            if (template.charAt(i) != '%') {
                out.append(template.charAt(i));
                continue;
            }
            char name = ++i < template.length() ? template.charAt(i) : ' ';
            if (name != '%' && !Character.isDigit(name)) {
                throw new LuaError("invalid use of '%' in replacement string");
            }
            out.append(
                    name == '%'
                            ? "%"
                            : name == '0' ? text.substring(start, end) : bytes(search.capture(name - '1', start, end)));
        }
        return of(out);
    }
}

package org.tilewright.runtime.lua;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Plain data as one line of Lua in ASCII, and back. */
public final class Literals {
    private static final int MOST_DEPTH = 32;
    private static final int MOST_BYTES = 1 << 24;

    private Literals() {}

    /** @throws LuaError for anything but nil, booleans, numbers, strings and tables of those */
    public static String write(Arg value) {
        StringBuilder out = new StringBuilder();
        write(value, MOST_DEPTH, out);
        return out.toString();
    }

    private static void write(Arg given, int depth, StringBuilder out) {
        LuaValue value = given.value();
        switch (value.type()) {
            case LuaValue.TNIL, LuaValue.TBOOLEAN -> out.append(value);
            case LuaValue.TNUMBER ->
                out.append(value.isinttype() ? value.tojstring() : Double.toString(given.number()));
            case LuaValue.TSTRING -> {
                out.append('"');
                Strings.bytes(value)
                        .chars()
                        .forEach(it -> out.append(
                                it < ' ' || it > '~' || it == '"' || it == '\\'
                                        ? String.format(Locale.ROOT, "\\%03d", it)
                                        : Character.toString(it)));
                out.append('"');
            }
            case LuaValue.TTABLE -> writeTable(given, depth, out);
            default -> throw given.wrong("a string, a number, a boolean or a table of those");
        }
        if (out.length() > MOST_BYTES) {
            throw new LuaError(given.owner() + ": " + given.name() + " is larger than 16 MB");
        }
    }

    private static void writeTable(Arg given, int depth, StringBuilder out) {
        if (depth == 0) {
            throw new LuaError(
                    given.owner() + ": " + given.name() + " holds itself, or is over " + MOST_DEPTH + " tables deep");
        }
        out.append('{');
        List<LuaValue> keys = Stream.of(given.table().keys())
                .sorted(Comparator.comparing(LuaValue::tojstring))
                .toList();
        for (LuaValue key : keys) {
            write(new Arg(given.owner(), given.name(), key), depth - 1, out.append('['));
            write(new Arg(given.owner(), given.name(), given.table().rawget(key)), depth - 1, out.append("]="));
            out.append(',');
        }
        out.append('}');
    }

    /** The text sees no globals. Call it inside {@link Sandbox#attempt}. */
    public static LuaValue read(Sandbox sandbox, String text, String name) {
        return sandbox.closure(
                        sandbox.compile(("return " + text).getBytes(StandardCharsets.UTF_8), name), new LuaTable())
                .call();
    }
}

package org.tilewright.runtime.lua;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Java's values as Lua's. */
public final class Values {
    private Values() {}

    /** Several results. */
    public static Varargs all(Object... values) {
        return LuaValue.varargsOf(Stream.of(values).map(Values::one).toArray(LuaValue[]::new));
    }

    /** A table, from keys and values in turn. */
    public static LuaTable table(Object... pairs) {
        return LuaValue.tableOf(Stream.of(pairs).map(Values::one).toArray(LuaValue[]::new));
    }

    public static LuaValue one(@Nullable Object value) {
        return value == null ? LuaValue.NIL : of(value).arg1();
    }

    /** An empty optional is nil, and what Lua has no type for is its text. */
    static Varargs of(@Nullable Object value) {
        if (value == null) {
            return LuaValue.NIL;
        }
        return switch (value) {
            case Varargs lua -> lua;
            case Number number -> LuaValue.valueOf(number.doubleValue());
            case Boolean flag -> LuaValue.valueOf(flag);
            case Optional<?> maybe -> maybe.isPresent() ? of(maybe.get()) : LuaValue.NIL;
            case List<?> list -> LuaValue.listOf(list.stream().map(Values::one).toArray(LuaValue[]::new));
            default -> Formats.lua(value.toString());
        };
    }
}

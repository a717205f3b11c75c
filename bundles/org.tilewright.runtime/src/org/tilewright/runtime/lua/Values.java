package org.tilewright.runtime.lua;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Java's values as Lua's. */
public final class Values {
    private Values() {}

    /** Several results. */
    public static Varargs all(Object... values) {
        return LuaValue.varargsOf(each(values));
    }

    /** A table, from keys and values in turn. */
    public static LuaTable table(Object... pairs) {
        return LuaValue.tableOf(each(pairs));
    }

    private static LuaValue[] each(Object[] values) {
        LuaValue[] all = new LuaValue[values.length];
        Arrays.setAll(all, i -> one(values[i]));
        return all;
    }

    public static LuaValue one(@Nullable Object value) {
        return value == null ? LuaValue.NIL : of(value).arg1();
    }

    /** An empty optional is nil, and what Lua has no type for is its text. */
    static Varargs of(@Nullable Object value) {
        if (value == null) {
            return LuaValue.NIL;
        }
        // A switch on types is slow until the optimising compiler has run, and every call of the API comes here.
        if (value instanceof Varargs lua) {
            return lua;
        }
        if (value instanceof Number number) {
            return LuaValue.valueOf(number.doubleValue());
        }
        if (value instanceof Boolean flag) {
            return LuaValue.valueOf(flag);
        }
        if (value instanceof Optional<?> maybe) {
            return maybe.isPresent() ? of(maybe.get()) : LuaValue.NIL;
        }
        return value instanceof List<?> list
                ? LuaValue.listOf(list.stream().map(Values::one).toArray(LuaValue[]::new))
                : Formats.lua(value.toString());
    }
}

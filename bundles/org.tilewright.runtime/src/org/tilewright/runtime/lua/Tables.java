package org.tilewright.runtime.lua;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The table library. */
final class Tables {
    private static final int MOST_RESULTS = 1_000_000;

    private Tables() {}

    static void install(Globals globals) {
        LuaValue table = globals.get("table");
        Basics.put(table, "unpack", in -> LuaValue.varargsOf(range(in, 2).toArray(LuaValue[]::new)));
        Basics.put(
                table,
                "concat",
                in -> Strings.of(range(in, 3)
                        .map(Strings::bytes)
                        .collect(Collectors.joining(in.isnil(2) ? "" : Strings.bytes(in.arg(2))))));
        Basics.put(table, "insert", Tables::insert);
        Basics.put(table, "remove", Tables::remove);
        Basics.put(table, "sort", Tables::sort);
    }

    private static Stream<LuaValue> range(Varargs in, int index) {
        LuaTable list = in.checktable(1);
        int first = in.optint(index, 1);
        int last = in.optint(index + 1, list.length());
        if ((long) last - first > Math.max(MOST_RESULTS, list.rawlen())) {
            throw new LuaError("too many results");
        }
        return IntStream.rangeClosed(first, last).mapToObj(list::rawget);
    }

    private static Varargs insert(Varargs in) {
        LuaTable list = in.checktable(1);
        int end = list.length() + 1;
        if (in.narg() != 2 && in.narg() != 3) {
            throw new LuaError("wrong number of arguments to 'insert'");
        }
        int place = in.narg() == 2 ? end : in.checkint(2);
        in.argcheck(place >= 1 && place <= end, 2, "position out of bounds");
        for (int i = end; i > place; i--) {
            list.rawset(i, list.rawget(i - 1));
        }
        list.rawset(place, in.arg(in.narg()));
        return LuaValue.NONE;
    }

    private static Varargs remove(Varargs in) {
        LuaTable list = in.checktable(1);
        int size = list.length();
        int place = in.optint(2, size);
        in.argcheck(place == size || place >= 1 && place <= size + 1, 2, "position out of bounds");
        LuaValue removed = list.rawget(place);
        for (; place < size; place++) {
            list.rawset(place, list.rawget(place + 1));
        }
        list.rawset(place, LuaValue.NIL);
        return removed;
    }

    private static Varargs sort(Varargs in) {
        LuaTable list = in.checktable(1);
        BiPredicate<LuaValue, LuaValue> less = in.isnil(2)
                ? Strings::isLess
                : (one, other) -> in.arg(2).call(one, other).toboolean();
        LuaValue[] items = range(list, 2).toArray(LuaValue[]::new);
        try {
            Arrays.sort(items, (one, other) -> less.test(one, other) ? -1 : less.test(other, one) ? 1 : 0);
        } catch (IllegalArgumentException e) {
            throw new LuaError("invalid order function for sorting");
        }
        for (int i = 0; i < items.length; i++) {
            list.rawset(i + 1, items[i]);
        }
        return LuaValue.NONE;
    }
}

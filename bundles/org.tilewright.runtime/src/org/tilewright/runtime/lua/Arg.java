package org.tilewright.runtime.lua;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.values.Numbers;

/** A value that a script gave, with the name that an error calls it by. */
public record Arg(String owner, String name, LuaValue value) {
    public boolean isNil() {
        return value.isnil();
    }

    public LuaError wrong(String accepted) {
        String given = value.type() == LuaValue.TSTRING
                ? "'" + Formats.text(value) + "'"
                : value.istable() || value.isfunction() ? "a " + value.typename() : Formats.text(value);
        return new LuaError(owner + ": " + name + " must be " + accepted + ", not " + given);
    }

    public double number() {
        if (value.type() != LuaValue.TNUMBER || !Double.isFinite(value.todouble())) {
            throw wrong("a number");
        }
        return value.todouble();
    }

    public double number(double min, double max) {
        if (number() < min || number() > max) {
            throw wrong("a number from " + Numbers.format(min) + " to " + Numbers.format(max));
        }
        return number();
    }

    public double numberOr(double otherwise) {
        return isNil() ? otherwise : number();
    }

    /** One that is far out stops at a billion, so that sums of two cannot overflow. */
    public int whole() {
        if (value instanceof LuaInteger exact && Math.abs((long) exact.v) <= 1e9) {
            return exact.v;
        }
        if (value.type() != LuaValue.TNUMBER || Math.rint(value.todouble()) != value.todouble()) {
            throw wrong("a whole number");
        }
        return (int) Math.clamp(value.todouble(), -1e9, 1e9);
    }

    public int whole(int min, int max) {
        if (whole() < min || whole() > max) {
            throw wrong("a whole number from " + min + " to " + max);
        }
        return whole();
    }

    public String text() {
        if (!value.isstring()) {
            throw wrong("a string");
        }
        return Formats.text(value);
    }

    public boolean flag() {
        if (!value.isboolean()) {
            throw wrong("true or false");
        }
        return value.toboolean();
    }

    public boolean flagOr(boolean otherwise) {
        return isNil() ? otherwise : flag();
    }

    public LuaValue function() {
        if (!value.isfunction()) {
            throw wrong("a function");
        }
        return value;
    }

    /** Nil counts as an empty table. */
    public LuaTable table() {
        if (!isNil() && !value.istable()) {
            throw wrong("a table");
        }
        return isNil() ? new LuaTable() : value.checktable();
    }

    public List<String> keys() {
        return Stream.of(table().keys()).map(Formats::text).toList();
    }

    /** Checks that this is nil, or a table with no keys but these. */
    public Arg options(String... accepted) {
        for (String key : keys()) {
            if (!List.of(accepted).contains(key)) {
                throw new Arg(owner, "each key of " + name, Formats.lua(key))
                        .wrong("one of " + String.join(", ", accepted));
            }
        }
        return this;
    }

    public Arg get(String key) {
        return new Arg(owner, key, isNil() ? LuaValue.NIL : table().get(Formats.lua(key)));
    }

    public List<Arg> items() {
        LuaTable list = table();
        return IntStream.rangeClosed(1, list.length())
                .mapToObj(i -> new Arg(owner, "each of " + name, list.get(i)))
                .toList();
    }

    /** The Java object of a bound type, if this is one. */
    public <T> Optional<T> as(Class<T> type) {
        return value.isuserdata(type) ? Optional.of(type.cast(value.touserdata())) : Optional.empty();
    }

    /** Checks that this is nil, or a table with no keys but a type's. */
    public Arg options(TableType type) {
        return isNil()
                ? this
                : options(type.entries().stream().map(ApiEntry::name).toArray(String[]::new));
    }
}

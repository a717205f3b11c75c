package org.tilewright.runtime.lua;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.UpValue;
import org.luaj.vm2.Varargs;

/**
 * A file that has run and can run again after an edit, keeping its data. Each global, top-level local and field that
 * the file sets keeps the value that the game has given it since, unless the edit changed what the file sets it to.
 */
public final class LiveChunk {
    /** Deeper than this, a table is data that the game keeps whole. */
    private static final int MOST_DEPTH = 8;

    private final Sandbox sandbox;
    private final LuaTable globals;
    private Map<LuaValue, UpValue> locals = Map.of();
    private LuaValue result = LuaValue.NIL;

    /** What the file last set, by {@link #everything}'s keys. */
    private Written written = new Written(LuaValue.NIL, Map.of());

    /** A value as the file set it, with its fields if it is a table that the file made. */
    private record Written(LuaValue value, Map<LuaValue, Written> fields) {
        static final Written NOTHING = new Written(LuaValue.NIL, Map.of());
    }

    public LiveChunk(Sandbox sandbox, LuaTable globals) {
        this.sandbox = sandbox;
        this.globals = globals;
    }

    public LuaTable globals() {
        return globals;
    }

    /** What the file returned. A table stays the same one through edits. */
    public LuaValue result() {
        return result;
    }

    /** Runs the file. If that fails, all is as it was before. */
    public void run(Prototype code, Varargs arguments) {
        LuaTable before = copy(globals);
        LuaTable current = everything(before, locals, result);
        // A callback that the edit removed must not live on.
        written.fields.getOrDefault(LuaValue.ONE, Written.NOTHING).fields.forEach((name, old) -> {
            if (old.value.isfunction()) {
                globals.rawset(name, LuaValue.NIL);
            }
        });
        int first = sandbox.nextSerial();
        try {
            LuaValue returned = sandbox.closure(code, globals).invoke(arguments).arg1();
            Map<LuaValue, List<LuaClosure>> users = new LinkedHashMap<>();
            LuaTable fresh = everything(copy(globals), Map.of(), returned);
            Map<LuaValue, UpValue> cells = findLocals(code, fresh, first, users);
            fresh = everything(fresh.get(1).checktable(), cells, returned);
            Written now = record(fresh, first, MOST_DEPTH, new HashMap<>());
            // Other functions among the globals are the game's doing, or another file's.
            requireNonNull(now.fields.get(LuaValue.ONE))
                    .fields
                    .values()
                    .removeIf(it -> it.value.isfunction() && !isOwn(it.value, code));
            if (written.fields.isEmpty()) {
                before = fresh.get(1).checktable();
                result = returned;
            } else {
                merge(written, current, fresh, new HashMap<>());
                result = current.get(3);
                share(cells, users, current.get(2));
            }
            locals = cells;
            written = now;
        } finally {
            for (LuaValue key : globals.keys()) {
                globals.rawset(key, before.rawget(key));
            }
            forEach(before, globals::rawset);
        }
    }

    /** The globals, the locals and the result, as the items of one table. */
    private static LuaTable everything(LuaTable globals, Map<LuaValue, UpValue> locals, LuaValue result) {
        LuaTable values = new LuaTable();
        locals.forEach((name, cell) -> values.rawset(name, cell.getValue()));
        LuaTable all = LuaValue.listOf(new LuaValue[] {globals, values});
        all.rawset(3, result);
        return all;
    }

    /** Old functions, such as those of timers, and new ones use the same variables from now on. */
    private void share(Map<LuaValue, UpValue> cells, Map<LuaValue, List<LuaClosure>> users, LuaValue values) {
        cells.replaceAll((name, cell) -> {
            UpValue kept = locals.getOrDefault(name, cell);
            kept.setValue(values.get(name));
            users.getOrDefault(name, List.of())
                    .forEach(user ->
                            Arrays.setAll(user.upValues, i -> user.upValues[i] == cell ? kept : user.upValues[i]));
            return kept;
        });
    }

    /** The top-level locals that the file's functions use. One whose name is used twice starts afresh. */
    private static Map<LuaValue, UpValue> findLocals(
            Prototype code, LuaTable roots, int first, Map<LuaValue, List<LuaClosure>> users) {
        Map<LuaValue, UpValue> cells = new LinkedHashMap<>();
        Set<LuaValue> twice = new HashSet<>(Set.of(LuaValue.ENV));
        Set<LuaValue> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<LuaValue> open = new ArrayDeque<>(List.of(roots.get(1), roots.get(3)));
        while (!open.isEmpty()) {
            LuaValue value = open.remove();
            if (value instanceof LuaClosure closure && isOwn(closure, code) && seen.add(value)) {
                for (int i = 0; i < closure.upValues.length; i++) {
                    LuaValue name = closure.p.upvalues[i].name;
                    if (cells.getOrDefault(name, closure.upValues[i]) != closure.upValues[i]) {
                        twice.add(name);
                    }
                    cells.put(name, closure.upValues[i]);
                    users.computeIfAbsent(name, it -> new ArrayList<>()).add(closure);
                    open.add(closure.upValues[i].getValue());
                }
            } else if ((value == roots.get(1) || isMadeSince(value, first)) && seen.add(value)) {
                forEach(value.checktable(), (key, item) -> open.add(item));
            }
        }
        cells.keySet().removeAll(twice);
        return cells;
    }

    private static boolean isOwn(LuaValue function, Prototype code) {
        return function instanceof LuaClosure closure && Arrays.asList(code.p).contains(closure.p);
    }

    private static boolean isMadeSince(LuaValue value, int first) {
        return value instanceof Numbered.Table && value.hashCode() > first;
    }

    private static Written record(LuaValue value, int first, int depth, Map<LuaValue, Written> known) {
        boolean opened = value.istable()
                && (depth >= MOST_DEPTH - 1 && !(value instanceof Numbered.Table)
                        || depth > 0 && isMadeSince(value, first));
        if (!opened) {
            // A vec2 can change in place.
            return new Written(value.isuserdata() ? Formats.string(value) : value, Map.of());
        }
        Written table = known.get(value);
        if (table == null) {
            Map<LuaValue, Written> fields = new HashMap<>();
            table = new Written(value, fields);
            known.put(value, table);
            forEach(value.checktable(), (key, item) -> fields.put(key, record(item, first, depth - 1, known)));
        }
        return table;
    }

    /** @param merged the table that takes the place of each fresh one */
    private static LuaValue merge(Written base, LuaValue current, LuaValue fresh, Map<LuaValue, LuaValue> merged) {
        if (fresh == current || fresh.istable() && merged.containsKey(fresh)) {
            return merged.getOrDefault(fresh, fresh);
        }
        if (fresh.istable() && base.value.istable()) {
            if (current.istable()) {
                merged.put(fresh, current);
                Stream.concat(Stream.of(fresh.checktable().keys()), base.fields.keySet().stream())
                        .distinct()
                        .toList()
                        .forEach(key -> current.rawset(
                                key,
                                merge(
                                        base.fields.getOrDefault(key, Written.NOTHING),
                                        current.rawget(key),
                                        fresh.rawget(key),
                                        merged)));
            }
            return current;
        }
        if (fresh.isfunction() && base.value.isfunction()) {
            return current.raweq(base.value) ? fresh : current;
        }
        return base.value.raweq(fresh.isuserdata() ? Formats.string(fresh) : fresh) ? current : fresh;
    }

    private static LuaTable copy(LuaTable table) {
        LuaTable copy = new LuaTable();
        forEach(table, copy::rawset);
        return copy;
    }

    private static void forEach(LuaTable table, BiConsumer<LuaValue, LuaValue> visitor) {
        for (Varargs pair = table.next(LuaValue.NIL); !pair.arg1().isnil(); pair = table.next(pair.arg1())) {
            visitor.accept(pair.arg1(), pair.arg(2));
        }
    }
}

package org.tilewright.runtime.lua;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Node;

/**
 * Lua that has stopped, to be looked into from the thread that it stopped on. Looking runs none of the script's code.
 */
public final class Stop {
    private static final int MOST_ITEMS = 500;
    private static final int MOST_CALLS = 200;
    private static final int LONGEST_TEXT = 300;
    private static final int PREVIEWED = 4;
    private static final AtomicInteger HANDLES = new AtomicInteger();

    private final Sandbox lua;
    private final List<ApiEntry> api;
    private final String error;
    private final List<Debugger.Call> stack = new ArrayList<>();
    private final Map<Integer, Scope> scopes = new HashMap<>();
    private final Map<Integer, LuaValue> values = new HashMap<>();

    Stop(Sandbox lua, List<ApiEntry> api, Watchdog.Frame top, String error) {
        this.lua = lua;
        this.api = api;
        this.error = error;
        frames(top).stream().limit(MOST_CALLS).forEach(frame -> {
            int handle = HANDLES.incrementAndGet();
            scopes.put(handle, new Scope(frame));
            stack.add(new Debugger.Call(
                    handle, nameOf(frame), frame.code.source.tojstring(), frame.code.lineinfo[frame.at]));
        });
    }

    static List<Watchdog.Frame> frames(Watchdog.Frame top) {
        List<Watchdog.Frame> all = new ArrayList<>();
        for (Watchdog.Frame frame = top; frame != null; frame = frame.caller) {
            all.add(frame);
        }
        return all;
    }

    /** As its caller named it, or for a callback as the script's globals do. */
    private static String nameOf(Watchdog.Frame frame) {
        return Optional.ofNullable(frame.caller)
                .flatMap(caller -> new Faults(caller).callee(frame.closure))
                .map(name -> name.replace("'", ""))
                .or(() -> new Scope(frame)
                        .environment().stream()
                                .flatMap(Stop::entries)
                                .filter(entry -> entry.arg(2) == frame.closure)
                                .map(entry -> Formats.text(entry.arg1()))
                                .findFirst())
                .orElse(frame.code.linedefined == 0 ? "top level" : "function");
    }

    /** What it stopped for, if that was an error. */
    public String error() {
        return error;
    }

    /** The innermost call comes first. */
    public List<Debugger.Call> stack() {
        return stack;
    }

    /** The variables of a call, or what a value holds. */
    public List<Debugger.Variable> children(int handle) {
        List<Debugger.Variable> found = new ArrayList<>();
        if (scopes.containsKey(handle)) {
            Scope scope = scopes.get(handle);
            scope.variables()
                    .forEach((name, slot) ->
                            found.add(variable(name, slot.getter().get())));
            scope.environment().ifPresent(globals -> found.add(variable("Script's globals", globals)));
            return found;
        }
        LuaValue value = values.getOrDefault(handle, LuaValue.NIL);
        entries(value).limit(MOST_ITEMS).forEach(entry -> found.add(variable(keyOf(entry.arg1()), entry.arg(2))));
        long rest = entries(value).count() - MOST_ITEMS;
        if (rest > 0) {
            found.add(new Debugger.Variable("\u2026", rest + " more", 0));
        }
        // A field that this one does not have, such as the speed of a node without a body, fails and is left out.
        fieldsOf(value).forEach(name -> lua.attempt(1, () -> found.add(variable(name, value.get(name)))));
        return found;
    }

    public Debugger.Variable evaluate(int call, String source) {
        List<Debugger.Variable> result = new ArrayList<>();
        Optional.ofNullable(scopes.get(call))
                .map(scope -> scope.evaluate(
                        lua,
                        source,
                        given -> result.add(
                                given.narg() == 1
                                        ? variable(source, given.arg1())
                                        : new Debugger.Variable(
                                                source,
                                                IntStream.rangeClosed(1, given.narg())
                                                        .mapToObj(i -> describe(given.arg(i), true))
                                                        .collect(Collectors.joining(", ")),
                                                0))))
                .orElse(Optional.of("the call has ended"))
                .ifPresent(failure -> result.add(new Debugger.Variable(source, "error: " + failure, 0)));
        return result.getFirst();
    }

    private Debugger.Variable variable(String name, LuaValue value) {
        int handle = entries(value).findAny().isPresent()
                        || fieldsOf(value).findAny().isPresent()
                ? HANDLES.incrementAndGet()
                : 0;
        values.put(handle, value);
        return new Debugger.Variable(name, describe(value, true), handle);
    }

    /** Each is a key and its value. */
    private static Stream<Varargs> entries(LuaValue value) {
        return value.istable()
                ? Stream.iterate(
                        value.next(LuaValue.NIL), entry -> !entry.arg1().isnil(), entry -> value.next(entry.arg1()))
                : Stream.empty();
    }

    private Stream<String> fieldsOf(LuaValue value) {
        return Binding.titleOf(value).stream()
                .flatMap(title -> api.stream()
                        .filter(entry -> entry.owner().equals(title)
                                && !entry.signature().contains("("))
                        .map(ApiEntry::name));
    }

    private static String keyOf(LuaValue key) {
        return key.type() == LuaValue.TSTRING ? Formats.text(key) : "[" + describe(key, false) + "]";
    }

    private static String describe(LuaValue value, boolean inside) {
        String text = switch (value.type()) {
            case LuaValue.TSTRING -> '"' + Formats.text(value).replace("\n", "\\n") + '"';
            case LuaValue.TTABLE -> inside ? preview(value) : "{\u2026}";
            case LuaValue.TFUNCTION ->
                value.isclosure() ? "function, line " + value.checkclosure().p.linedefined : "function";
            default -> value.touserdata() instanceof Node node ? "Node \"" + node.getName() + '"' : Formats.text(value);
        };
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "\u2026" : text;
    }

    private static String preview(LuaValue table) {
        return entries(table)
                .limit(PREVIEWED)
                .map(entry -> (entry.arg1().isinttype()
                                        && entry.arg1().toint() > 0
                                        && entry.arg1().toint() <= table.rawlen()
                                ? ""
                                : keyOf(entry.arg1()) + " = ")
                        + describe(entry.arg(2), false))
                .collect(Collectors.joining(
                        ", ", "{", entries(table).skip(PREVIEWED).findAny().isPresent() ? ", \u2026}" : "}"));
    }
}

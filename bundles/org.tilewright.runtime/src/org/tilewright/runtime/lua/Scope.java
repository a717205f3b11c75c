package org.tilewright.runtime.lua;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.UpValue;
import org.luaj.vm2.Varargs;

/** The names that one call can see. */
record Scope(Watchdog.Frame frame) {
    private static final String ENVIRONMENT = "_ENV";
    private static final double SECONDS = 1;

    /** Where a variable's value is kept. */
    record Slot(Supplier<LuaValue> getter, Consumer<LuaValue> setter) {}

    /** Upvalues and then locals, each of which hides an earlier one of its name. */
    Map<String, Slot> variables() {
        Map<String, Slot> all = new LinkedHashMap<>();
        for (int i = 0; frame.code.getlocalname(i + 1, frame.at) != null; i++) {
            int register = i;
            all.put(
                    frame.code.getlocalname(i + 1, frame.at).tojstring(),
                    new Slot(() -> frame.registers[register], value -> frame.registers[register] = value));
        }
        upvalues(frame).forEach(all::putIfAbsent);
        all.keySet().removeIf(name -> name.startsWith("(") || name.equals(ENVIRONMENT));
        return all;
    }

    private static Map<String, Slot> upvalues(Watchdog.Frame of) {
        Map<String, Slot> all = new LinkedHashMap<>();
        for (int i = 0; i < of.closure.upValues.length; i++) {
            UpValue held = of.closure.upValues[i];
            all.put(String.valueOf(of.code.upvalues[i].name), new Slot(held::getValue, held::setValue));
        }
        return all;
    }

    /** The script's globals. A function that names none does not hold them, but one that called it may. */
    Optional<LuaValue> environment() {
        return Stop.frames(frame).stream()
                .map(Scope::upvalues)
                .filter(all -> all.containsKey(ENVIRONMENT))
                .map(all -> all.get(ENVIRONMENT).getter().get())
                .findFirst();
    }

    /** Runs an expression, or else statements, as if they stood at this place. Gives the error, if there is one. */
    Optional<String> evaluate(Sandbox lua, String source, Consumer<Varargs> results) {
        Map<String, Slot> variables = variables();
        LuaValue globals = environment().orElse(lua.globals());
        Function<LuaValue, Slot> find = name -> variables.getOrDefault(
                name.tojstring(), new Slot(() -> globals.get(name), value -> globals.set(name, value)));
        LuaTable names = new LuaTable();
        names.setmetatable(LuaValue.tableOf(new LuaValue[] {
            LuaValue.INDEX,
                    Sandbox.function(in -> find.apply(in.arg(2)).getter().get()),
            LuaValue.NEWINDEX,
                    Sandbox.function(in -> {
                        find.apply(in.arg(2)).setter().accept(in.arg(3));
                        return LuaValue.NONE;
                    })
        }));
        return lua.attempt(
                        SECONDS,
                        () -> results.accept(
                                lua.closure(compile(lua, source), names).invoke()))
                .map(error -> error.lines().findFirst().orElse("").replaceFirst("^lua:1: ", ""));
    }

    private static Prototype compile(Sandbox lua, String source) {
        try {
            return lua.compile(("return " + source).getBytes(StandardCharsets.UTF_8), "lua");
        } catch (LuaError noExpression) {
            return lua.compile(source.getBytes(StandardCharsets.UTF_8), "lua");
        }
    }
}

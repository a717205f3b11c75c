package org.tilewright.runtime.lua;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Says why an instruction failed as Lua does, with the variable's name, which LuaJ leaves out. */
@NonNullByDefault({})
record Faults(Watchdog.Frame frame, Prototype code, int at) {
    Faults(Watchdog.Frame frame) {
        this(frame, frame.code, frame.at);
    }

    /** Empty if the fault does not lie in the operands' types. */
    Optional<String> explain() {
        int instruction = code.code[at];
        int a = Lua.GETARG_A(instruction);
        int b = Lua.GETARG_B(instruction);
        int c = Lua.GETARG_C(instruction);
        Predicate<LuaValue> indexable = value -> value.istable() || value.type() == LuaValue.TSTRING;
        return switch (Lua.GET_OPCODE(instruction)) {
            case Lua.OP_GETTABLE, Lua.OP_SELF -> blame("index", indexable, b);
            case Lua.OP_GETTABUP -> upvalue(b);
            case Lua.OP_SETTABUP -> upvalue(a);
            case Lua.OP_SETTABLE -> blame("index", LuaValue::istable, a);
            case Lua.OP_CALL, Lua.OP_TAILCALL -> blame("call", LuaValue::isfunction, a);
            case Lua.OP_ADD, Lua.OP_SUB, Lua.OP_MUL, Lua.OP_DIV, Lua.OP_MOD, Lua.OP_POW ->
                blame("perform arithmetic on", LuaValue::isnumber, b, c);
            case Lua.OP_UNM -> blame("perform arithmetic on", LuaValue::isnumber, b);
            case Lua.OP_LEN -> blame("get length of", indexable, b);
            case Lua.OP_CONCAT ->
                blame(
                        "concatenate",
                        LuaValue::isstring,
                        IntStream.rangeClosed(b, c).toArray());
            case Lua.OP_LT, Lua.OP_LE -> comparison(operand(b), operand(c));
            default -> Optional.empty();
        };
    }

    private Optional<String> upvalue(int index) {
        return Optional.of(frame.closure.upValues[index].getValue())
                .filter(value -> !value.istable() && value.getmetatable() == null)
                .map(value -> "attempt to index upvalue '" + code.upvalues[index].name + "' (a " + value.typename()
                        + " value)");
    }

    /** The name by which this instruction calls a function, if it is that one that it calls. */
    Optional<String> callee(LuaValue function) {
        int register = Lua.GETARG_A(code.code[at]);
        return Lua.GET_OPCODE(code.code[at]) != Lua.OP_CALL || frame.registers[register] != function
                ? Optional.empty()
                : nameOf(register, at).map(name -> name.substring(name.indexOf('\'')));
    }

    private LuaValue operand(int place) {
        return frame.operand(place);
    }

    private static boolean hasMetamethods(LuaValue value) {
        return value.type() != LuaValue.TSTRING && value.getmetatable() != null;
    }

    private Optional<String> blame(String verb, Predicate<LuaValue> fits, int... places) {
        if (IntStream.of(places).mapToObj(this::operand).anyMatch(Faults::hasMetamethods)) {
            return Optional.empty();
        }
        return IntStream.of(places)
                .filter(place -> !fits.test(operand(place)))
                .boxed()
                .findFirst()
                .map(place -> {
                    String type = "a " + operand(place).typename() + " value";
                    Optional<String> name = Lua.ISK(place) ? Optional.empty() : nameOf(place, at);
                    return "attempt to " + verb + " "
                            + name.map(it -> it + " (" + type + ")").orElse(type);
                });
    }

    private static Optional<String> comparison(LuaValue one, LuaValue other) {
        if (one.type() != other.type()) {
            return Optional.of("attempt to compare " + one.typename() + " with " + other.typename());
        }
        return hasMetamethods(one) || one.isstring()
                ? Optional.empty()
                : Optional.of("attempt to compare two " + one.typename() + " values");
    }

    private Optional<String> nameOf(int register, int before) {
        LuaString local = code.getlocalname(register + 1, before);
        if (local != null) {
            return Optional.of("local '" + local + "'");
        }
        int place = before - 1;
        while (place >= 0
                && (Lua.GETARG_A(code.code[place]) != register || !Lua.testAMode(Lua.GET_OPCODE(code.code[place])))) {
            place--;
        }
        if (place < 0) {
            return Optional.empty();
        }
        int b = Lua.GETARG_B(code.code[place]);
        int c = Lua.GETARG_C(code.code[place]);
        String key = Lua.ISK(c) && Lua.INDEXK(c) < code.k.length && operand(c).type() == LuaValue.TSTRING
                ? "'" + operand(c) + "'"
                : "'?'";
        return switch (Lua.GET_OPCODE(code.code[place])) {
            case Lua.OP_MOVE -> nameOf(b, place);
            case Lua.OP_GETUPVAL -> Optional.of("upvalue '" + code.upvalues[b].name + "'");
            case Lua.OP_GETTABUP ->
                Optional.of((code.upvalues[b].name.raweq(LuaValue.ENV) ? "global " : "field ") + key);
            case Lua.OP_GETTABLE -> Optional.of("field " + key);
            case Lua.OP_SELF -> Optional.of("method " + key);
            default -> Optional.empty();
        };
    }
}

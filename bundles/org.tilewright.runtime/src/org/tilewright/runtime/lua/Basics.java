package org.tilewright.runtime.lua;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaThread;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Errors, loading and coroutines, where LuaJ's own differ from Lua's or would slip past the watchdog. */
final class Basics {
    private final Sandbox sandbox;
    private final Watchdog watchdog;

    private Basics(Sandbox sandbox, Watchdog watchdog) {
        this.sandbox = sandbox;
        this.watchdog = watchdog;
    }

    static void install(Sandbox sandbox, Watchdog watchdog) {
        Basics basics = new Basics(sandbox, watchdog);
        Globals globals = sandbox.globals();
        globals.set("_VERSION", "Lua 5.2");
        put(globals, "error", in -> basics.raise(in.arg1(), in.optint(2, 1)));
        put(
                globals,
                "assert",
                in -> in.arg1().toboolean()
                        ? in
                        : in.isnil(2)
                                ? basics.raise(LuaValue.valueOf("assertion failed!"), 1)
                                : basics.raise(in.arg(2), 1));
        put(globals, "pcall", in -> basics.protect(() -> in.checkvalue(1).invoke(in.subargs(2))));
        put(globals, "xpcall", in -> {
            Varargs result = basics.protect(() -> in.arg1().invoke(in.subargs(3)));
            return result.arg1().toboolean()
                    ? result
                    : LuaValue.varargsOf(LuaValue.FALSE, in.arg(2).call(result.arg(2)));
        });
        put(globals, "tostring", in -> Formats.string(in.checkvalue(1)));
        put(
                globals,
                "tonumber",
                in -> in.isnil(2) ? Formats.number(in.checkvalue(1)) : Formats.number(in.arg1(), in.checkint(2)));
        LuaValue metatableOf = globals.get("getmetatable");
        put(globals, "getmetatable", in -> in.type(1) == LuaValue.TSTRING ? sandbox.strings : metatableOf.invoke(in));
        put(globals, "load", basics::load);
        for (String name : List.of("pairs", "ipairs")) {
            LuaValue plain = globals.get(name);
            LuaValue tag = LuaValue.valueOf("__" + name);
            put(
                    globals,
                    name,
                    in -> (in.arg1().metatag(tag).isnil() ? plain : in.arg1().metatag(tag)).invoke(in));
        }
        LuaValue coroutine = globals.get("coroutine");
        put(coroutine, "create", in -> basics.create(in.checkfunction(1)));
        put(coroutine, "resume", in -> basics.resume(in.checkthread(1), in.subargs(2)));
        put(coroutine, "wrap", in -> {
            LuaThread thread = basics.create(in.checkfunction(1));
            return Sandbox.function(given -> {
                Varargs result = basics.resume(thread, given);
                return result.arg1().toboolean() ? result.subargs(2) : basics.raise(result.arg(2), 0);
            });
        });
    }

    static void put(LuaValue table, String name, Function<Varargs, Varargs> body) {
        table.set(name, Sandbox.function(body));
    }

    private Varargs raise(LuaValue value, int level) {
        watchdog.traceback(level);
        throw new Sandbox.Raised(
                value.isstring() && level > 0
                        ? LuaValue.valueOf(watchdog.where(level)).concat(Formats.string(value))
                        : value);
    }

    private Varargs protect(Supplier<Varargs> work) {
        Watchdog.Frame outer = watchdog.calls.top;
        watchdog.lastFault = Optional.empty();
        try {
            return LuaValue.varargsOf(LuaValue.TRUE, work.get());
        } catch (RuntimeException | StackOverflowError e) {
            watchdog.calls.top = outer;
            watchdog.check();
            return LuaValue.varargsOf(LuaValue.FALSE, sandbox.valueOf(e));
        }
    }

    private Varargs load(Varargs in) {
        StringBuilder text = new StringBuilder(in.isfunction(1) ? "" : Strings.bytes(in.arg1()));
        for (boolean more = in.isfunction(1); more; ) {
            LuaValue piece = in.arg1().call();
            more = !piece.isnil() && piece.length() > 0;
            text.append(more ? Strings.bytes(piece) : "");
            watchdog.work();
        }
        byte[] source = text.toString().getBytes(StandardCharsets.ISO_8859_1);
        try {
            return sandbox.closure(
                    sandbox.compile(source, in.optjstring(2, "(load)").replaceFirst("^[=@]", "")),
                    in.narg() < 4 ? sandbox.globals() : in.arg(4));
        } catch (LuaError e) {
            return LuaValue.varargsOf(LuaValue.NIL, sandbox.valueOf(e));
        }
    }

    private LuaThread create(LuaValue body) {
        Watchdog.Calls calls = new Watchdog.Calls();
        LuaThread thread = watchdog.numbered.thread(Sandbox.function(in -> {
            calls.thread = Thread.currentThread();
            try {
                return body.invoke(in);
            } catch (RuntimeException | Watchdog.Halt | StackOverflowError | OutOfMemoryError e) {
                // LuaJ would keep only its message, and take one without a message for success.
                calls.failure = e;
                return LuaValue.NONE;
            }
        }));
        thread.callstack = calls;
        return thread;
    }

    private Varargs resume(LuaThread thread, Varargs in) {
        if (!(thread.callstack instanceof Watchdog.Calls calls)) {
            return thread.resume(in);
        }
        Watchdog.Calls outer = watchdog.calls;
        watchdog.calls = calls;
        Varargs result;
        try {
            result = thread.resume(in);
        } finally {
            watchdog.calls = outer;
        }
        Throwable failure = calls.failure;
        calls.failure = null;
        if (failure instanceof Watchdog.Halt halt) {
            throw halt;
        }
        return failure == null ? result : LuaValue.varargsOf(LuaValue.FALSE, sandbox.valueOf(failure));
    }
}

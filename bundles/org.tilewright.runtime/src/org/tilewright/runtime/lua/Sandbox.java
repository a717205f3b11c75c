package org.tilewright.runtime.lua;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.compiler.LuaC;
import org.luaj.vm2.lib.BaseLib;
import org.luaj.vm2.lib.Bit32Lib;
import org.luaj.vm2.lib.CoroutineLib;
import org.luaj.vm2.lib.TableLib;
import org.luaj.vm2.lib.VarArgFunction;
import org.tilewright.model.values.Problem;

/** One Lua state, which reaches no Java class, process or file. One thread owns it. */
public final class Sandbox {
    private final Globals globals = new Globals();
    private final Watchdog watchdog = new Watchdog();

    public Sandbox() {
        // LuaJ's libraries enter themselves here.
        globals.set("package", LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("loaded"), new LuaTable()}));
        Stream.of(new BaseLib(), new Bit32Lib(), new TableLib(), new CoroutineLib())
                .forEach(globals::load);
        Strings.install(globals, watchdog);
        Stream.of("package", "dofile", "loadfile").forEach(name -> globals.set(name, LuaValue.NIL));
        LuaC.install(globals);
        globals.debuglib = watchdog;
        Basics.install(this, watchdog);
        Tables.install(globals);
        Maths.install(globals);
    }

    public Globals globals() {
        return globals;
    }

    public static LuaValue function(Function<Varargs, Varargs> body) {
        return new VarArgFunction() {
            @Override
            @NonNullByDefault({})
            public Varargs invoke(Varargs arguments) {
                return body.apply(arguments);
            }
        };
    }

    /** A table for one script's own globals, which falls back on the shared ones. */
    public LuaTable environment() {
        LuaTable own = new LuaTable();
        own.setmetatable(LuaValue.tableOf(new LuaValue[] {LuaValue.INDEX, globals}));
        return own;
    }

    /** Takes source text only, since LuaJ does not verify bytecode. */
    public Prototype compile(byte[] source, String name) {
        try {
            return globals.compilePrototype(new ByteArrayInputStream(source), name);
        } catch (IOException | LuaError e) {
            throw new Raised(LuaValue.valueOf(String.valueOf(e.getMessage())));
        }
    }

    public Prototype compile(Path file, String name) {
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return compile(text.replaceFirst("^\uFEFF", "").getBytes(StandardCharsets.UTF_8), name);
        } catch (IOException e) {
            throw new Raised(LuaValue.valueOf(
                    watchdog.where(1) + name + ": " + Problem.of(file, e).message()));
        }
    }

    public LuaValue closure(Prototype code, LuaValue environment) {
        // Only a closure that is made with the globals is watched.
        LuaClosure closure = new LuaClosure(code, globals);
        closure.upValues[0].setValue(environment);
        return closure;
    }

    /** Runs Lua for at most some seconds, and gives its error and traceback if it fails. */
    public Optional<String> attempt(double seconds, Runnable work) {
        long outerDeadline = watchdog.deadline;
        double outerSeconds = watchdog.seconds;
        Watchdog.Frame outer = watchdog.calls.top;
        watchdog.seconds = seconds;
        watchdog.lastTrace = "";
        renew();
        try {
            work.run();
            return Optional.empty();
        } catch (RuntimeException | Watchdog.Halt | StackOverflowError | OutOfMemoryError e) {
            LuaValue value = valueOf(e);
            String text = value.isstring() ? Formats.text(value) : "the error is a " + value.typename();
            if (!value.isstring() || e instanceof VirtualMachineError) {
                text = watchdog.lastTrace.strip().replaceFirst("(?s)(:\\d+: ).*", "$1") + text;
            }
            return Optional.of(text + watchdog.lastTrace);
        } finally {
            watchdog.deadline = outerDeadline;
            watchdog.seconds = outerSeconds;
            watchdog.calls.top = outer;
        }
    }

    /** Gives the running code all of its time again. */
    public void renew() {
        watchdog.deadline = System.nanoTime() + (long) (Math.min(watchdog.seconds, 1e9) * 1e9);
    }

    /** Stops the running code if its time is up. A slow function calls this, since it counts as one instruction. */
    public void checkTime() {
        watchdog.check();
    }

    /** What {@code pcall} gives for a failure. */
    static LuaValue valueOf(Throwable failure) {
        return switch (failure) {
            case Raised raised -> raised.value;
            case StackOverflowError e -> LuaValue.valueOf("stack overflow");
            case OutOfMemoryError e -> LuaValue.valueOf("not enough memory");
            case Watchdog.Halt e -> LuaValue.valueOf(e.getMessage());
            default ->
                LuaValue.valueOf(String.valueOf(failure.getMessage())
                        .replaceFirst("(:\\d+) ", "$1: ")
                        .strip());
        };
    }

    /** An error whose value LuaJ leaves as it is. */
    static final class Raised extends LuaError {
        private static final long serialVersionUID = 1;

        private final transient LuaValue value;

        Raised(LuaValue value) {
            super(value.tojstring());
            this.value = value;
            traceback = value.tojstring();
        }
    }
}

package org.tilewright.runtime.lua;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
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
    /** The state that is running on a thread, or on the one that started a coroutine. */
    static final InheritableThreadLocal<@Nullable Sandbox> RUNNING = new InheritableThreadLocal<>();

    private final Globals globals = new Globals();
    private final Watchdog watchdog = new Watchdog(globals);

    /** The metatable of this state's strings. */
    final LuaTable strings;

    public Sandbox() {
        // LuaJ's libraries enter themselves here.
        globals.set("package", LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("loaded"), new LuaTable()}));
        Stream.of(new BaseLib(), new Bit32Lib(), new TableLib(), new CoroutineLib())
                .forEach(globals::load);
        strings = Strings.install(globals, watchdog);
        Stream.of("package", "dofile", "loadfile").forEach(name -> globals.set(name, LuaValue.NIL));
        LuaC.install(globals);
        globals.debuglib = watchdog;
        Basics.install(this, watchdog);
        Tables.install(globals);
        Maths.install(globals);
        Clock.install(globals);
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
            // LuaJ shortens a long name, and gives tokens by their numbers.
            Matcher parts = Pattern.compile("(?s).*?:(\\d+): (.*)").matcher(String.valueOf(e.getMessage()));
            throw new Raised(Formats.lua(
                    parts.matches()
                            ? name + ":" + parts.group(1) + ": "
                                    + parts.group(2).replaceFirst("(?s)(unexpected symbol) .*", "$1")
                            : name + ": " + e.getMessage()));
        }
    }

    public Prototype compile(Path file, String name) {
        try {
            // A byte order mark, and a first line such as #!/bin/lua, are not Lua.
            String bytes = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1)
                    .replaceFirst("^(\\xEF\\xBB\\xBF)?(#[^\\r\\n]*)?", "");
            return compile(bytes.getBytes(StandardCharsets.ISO_8859_1), name);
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
        Sandbox outerState = RUNNING.get();
        RUNNING.set(this);
        watchdog.calls.thread = Thread.currentThread();
        watchdog.calls.top = null;
        watchdog.callbacks++;
        watchdog.seconds = seconds;
        watchdog.lastTrace = "";
        watchdog.lastFrame = null;
        watchdog.lastFault = Optional.empty();
        renew();
        try {
            work.run();
            return Optional.empty();
        } catch (RuntimeException | Watchdog.Halt | StackOverflowError | OutOfMemoryError e) {
            // The caller of a script that ran away is not to blame for the time.
            outerDeadline += e instanceof Watchdog.Halt ? (long) (seconds * 1e9) : 0;
            if (e instanceof VirtualMachineError && watchdog.entered != null) {
                watchdog.calls.top = Objects.requireNonNullElse(watchdog.entered.caller, watchdog.entered);
                watchdog.traceback(0);
            }
            LuaValue value = valueOf(e);
            String text = value.isstring() ? Formats.text(value) : "the error is a " + value.typename();
            if (!value.isstring() || e instanceof VirtualMachineError) {
                text = lastLine() + text;
            }
            String whole = text + watchdog.lastTrace;
            if (watchdog.lastFrame != null) {
                watchdog.failed.accept(watchdog.lastFrame, whole);
            }
            return Optional.of(whole);
        } finally {
            watchdog.deadline = outerDeadline;
            watchdog.seconds = outerSeconds;
            watchdog.calls.top = outer;
            watchdog.callbacks--;
            RUNNING.set(outerState);
        }
    }

    /** The name of the file whose code is running, or nothing. */
    public String runningFile() {
        return watchdog.calls.top == null ? "" : watchdog.calls.top.code.source.tojstring();
    }

    Watchdog watchdog() {
        return watchdog;
    }

    /** Wraps work that a script puts off, so that an error in it names the line that is running now. */
    public DoubleConsumer blamedOnCaller(DoubleConsumer work) {
        String where = watchdog.where(1);
        return value -> {
            try {
                work.accept(value);
            } catch (LuaError e) {
                throw new Raised(Formats.lua(where + e.getMessage()));
            }
        };
    }

    int nextSerial() {
        return watchdog.numbered.next();
    }

    /** Gives the running code all of its time again. */
    public void renew() {
        watchdog.deadline = watchdog.now() + (long) (Math.min(watchdog.seconds, 1e9) * 1e9);
    }

    /** Stops the running code if its time is up. A slow function calls this, since it counts as one instruction. */
    public void checkTime() {
        watchdog.check();
    }

    /** Where the last error was, such as {@code hero.lua:3: }. */
    private String lastLine() {
        return watchdog.lastTrace.strip().replaceFirst("(?s)(:\\d+: ).*", "$1");
    }

    /** What {@code pcall} gives for a failure. */
    LuaValue valueOf(Throwable failure) {
        return switch (failure) {
            case Raised raised -> raised.value;
            case StackOverflowError e -> LuaValue.valueOf("stack overflow");
            case OutOfMemoryError e -> LuaValue.valueOf("not enough memory");
            case LuaError e
            when e.getCause() instanceof NegativeArraySizeException ->
                LuaValue.valueOf(lastLine() + "not enough memory");
            case Watchdog.Halt e -> LuaValue.valueOf(e.getMessage());
            default ->
                Formats.lua(watchdog.lastFault.orElse(String.valueOf(failure.getMessage())
                        .replaceFirst("(:\\d+) ", "$1: ")
                        .strip()));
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

package org.tilewright.runtime.lua;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.tilewright.lua.api.ApiEntry;

/** Stops Lua at breakpoints, steps and errors. It follows lines only while there is one of the first two to meet. */
public final class Debugger {
    private final Sandbox lua;
    private final Watchdog watchdog;
    private final Watchdog.Calls mainCalls;
    private final Function<Stop, Step> listener;
    private final List<ApiEntry> api;
    /** Conditions, by file and line. */
    private Map<String, Map<Integer, String>> breakpoints = Map.of();

    private boolean onErrors;
    private boolean busy;
    private Step step = Step.RUN;
    private Watchdog.Calls stepCalls;
    private int stepCallbacks;
    private int stepDepth;

    /** How far to run on. */
    public enum Step {
        RUN,
        IN,
        OVER,
        OUT
    }

    /** @param condition Lua, or nothing */
    public record Breakpoint(int line, String condition) {}

    /** One call of the stack. Its handle lasts until Lua runs on, and no later stop has the same one. */
    public record Call(int handle, String name, String file, int line) {}

    /** @param handle for what it holds, or 0 if that is nothing */
    public record Variable(String name, String value, int handle) {}

    /**
     * @param api names the fields of nodes and their like
     * @param listener is called on whichever thread runs the Lua, and returns when that may go on
     */
    public Debugger(Sandbox lua, List<ApiEntry> api, Function<Stop, Step> listener) {
        this.lua = lua;
        this.api = api;
        this.listener = listener;
        watchdog = lua.watchdog();
        mainCalls = watchdog.calls;
        stepCalls = mainCalls;
    }

    /**
     * Replaces every breakpoint. Each moves down to the first line that has code. Call it while no Lua is running on.
     */
    public void set(Map<Prototype, List<Breakpoint>> byFile, boolean stopOnErrors) {
        Map<String, Map<Integer, String>> placed = new HashMap<>();
        byFile.forEach((code, wanted) -> {
            TreeSet<Integer> lines = linesOf(code).boxed().collect(Collectors.toCollection(TreeSet::new));
            Map<Integer, String> own = new HashMap<>();
            wanted.forEach(each ->
                    lines.tailSet(each.line()).stream().findFirst().ifPresent(line -> own.put(line, each.condition())));
            placed.put(code.source.tojstring(), own);
        });
        breakpoints = placed;
        onErrors = stopOnErrors;
        attach();
    }

    private static IntStream linesOf(Prototype code) {
        return IntStream.concat(IntStream.of(code.lineinfo), Stream.of(code.p).flatMapToInt(Debugger::linesOf));
    }

    private void attach() {
        watchdog.stepper = busy || breakpoints.isEmpty() && step == Step.RUN ? null : this;
        watchdog.failed = busy || !onErrors ? (frame, error) -> {} : this::stop;
    }

    /** An instruction is about to run, after another of the same call. */
    void reach(Watchdog.Frame frame, int before) {
        int line = frame.code.lineinfo[frame.at];
        boolean newLine = frame.at <= before || line != frame.code.lineinfo[before];
        if (step != Step.RUN && endsStep(frame, newLine)) {
            stop(frame, "");
        } else if (newLine) {
            String condition = breakpoints
                    .getOrDefault(frame.code.source.tojstring(), Map.of())
                    .get(line);
            if (condition != null) {
                stopIf(frame, condition);
            }
        }
    }

    private boolean endsStep(Watchdog.Frame frame, boolean newLine) {
        if (watchdog.callbacks != stepCallbacks) {
            return step == Step.IN || watchdog.callbacks < stepCallbacks;
        }
        if (watchdog.calls != stepCalls) {
            // A coroutine that yields or ends hands the step on to whoever resumed it.
            return step == Step.IN || stepCalls != mainCalls;
        }
        int depth = Stop.frames(frame).size();
        if (step == Step.OUT && frame.caller == null && frame.at == 0) {
            // The callback has ended, and there was no Lua to go out to.
            step = Step.RUN;
            attach();
            return false;
        }
        return depth < stepDepth || newLine && (step == Step.IN || step == Step.OVER && depth == stepDepth);
    }

    private void stopIf(Watchdog.Frame frame, String condition) {
        Optional<String> reason = condition.isEmpty()
                ? Optional.of("")
                : apart(() -> {
                    LuaValue[] result = {LuaValue.NIL};
                    Optional<String> error =
                            new Scope(frame).evaluate(lua, condition, values -> result[0] = values.arg1());
                    return error.map("The breakpoint's condition failed: "::concat)
                            .or(() -> result[0].toboolean() ? Optional.of("") : Optional.empty());
                });
        reason.ifPresent(text -> stop(frame, text));
    }

    private void stop(Watchdog.Frame frame, String error) {
        stepCalls = watchdog.calls;
        stepCallbacks = watchdog.callbacks;
        stepDepth = Stop.frames(frame).size();
        step = apart(() -> listener.apply(new Stop(lua, api, frame, error)));
        attach();
    }

    /** Neither this time nor the Lua that runs in it is the script's own. */
    private <T> T apart(Supplier<T> work) {
        long start = System.nanoTime();
        busy = true;
        attach();
        try {
            return work.get();
        } finally {
            busy = false;
            attach();
            watchdog.excused += System.nanoTime() - start;
        }
    }
}

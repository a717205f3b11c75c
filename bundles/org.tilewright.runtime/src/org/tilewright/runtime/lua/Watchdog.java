package org.tilewright.runtime.lua;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.DebugLib;
import org.tilewright.model.values.Numbers;

/** Follows the interpreter, to know where it is and to stop it when its time is up. Scripts never see this. */
@NonNullByDefault({})
final class Watchdog extends DebugLib {
    private static final int CHECK_EVERY = 0xFFF;
    private static final int MOST_LINES = 12;

    Calls calls = new Calls();
    /** As {@link System#nanoTime} tells it. */
    long deadline;
    /** What the deadline allowed. */
    double seconds;
    /** Of the last error. */
    String lastTrace = "";

    private int count;

    /** The Lua functions that one coroutine is in. */
    static final class Calls {
        Thread thread = Thread.currentThread();
        Frame top;
        Throwable failure;
    }

    /** One of those. */
    static final class Frame {
        private final Prototype code;
        private final LuaValue[] registers;
        private final Frame caller;
        private int at;

        Frame(Prototype code, LuaValue[] registers, Frame caller) {
            this.code = code;
            this.registers = registers;
            this.caller = caller;
        }

        @Override
        public String toString() {
            return code.source.tojstring() + ":" + code.lineinfo[at];
        }
    }

    /** Not an exception, so that nothing in LuaJ catches it. */
    static final class Halt extends Error {
        private static final long serialVersionUID = 1;

        Halt(String message) {
            super(message, null, false, false);
        }
    }

    @Override
    public void onCall(LuaFunction function) {
        calls.top = calls.top == null ? null : new Frame(calls.top.code, calls.top.registers, calls.top);
    }

    @Override
    public void onCall(LuaClosure closure, Varargs arguments, LuaValue[] registers) {
        calls.top = new Frame(closure.p, registers, calls.top);
    }

    @Override
    public void onReturn() {
        // A coroutine that was abandoned unwinds on its own thread, at any time.
        Calls now = calls;
        if (now.thread == Thread.currentThread() && now.top != null) {
            now.top = now.top.caller;
        }
    }

    @Override
    public void onInstruction(int at, Varargs results, int top) {
        Frame frame = calls.top;
        frame.at = at;
        int instruction = frame.code.code[at];
        if (Lua.GET_OPCODE(instruction) == Lua.OP_CONCAT) {
            spellNumbers(frame.registers, Lua.GETARG_B(instruction), Lua.GETARG_C(instruction));
        }
        work();
    }

    /** LuaJ would join a fraction at float precision. The operands are copies, so they can be replaced. */
    private static void spellNumbers(LuaValue[] registers, int first, int last) {
        for (int i = last; i > first && registers[i].isstring() && registers[i - 1].isstring(); i--) {
            registers[i] = Formats.string(registers[i]);
            registers[i - 1] = Formats.string(registers[i - 1]);
        }
    }

    /** Counts a small piece of work. */
    void work() {
        if ((++count & CHECK_EVERY) == 0) {
            check();
        }
    }

    void check() {
        if (System.nanoTime() - deadline > 0) {
            traceback(0);
            throw new Halt(where(1) + "stopped after running for " + Numbers.format(seconds) + " s without a break");
        }
    }

    /** Such as {@code hero.lua:3: }. Level 1 is the running function, and 2 its caller. */
    String where(int level) {
        Frame frame = level < 1 ? null : calls.top;
        for (int i = 1; i < level && frame != null; i++) {
            frame = frame.caller;
        }
        return frame == null ? "" : frame + ": ";
    }

    /** LuaJ would put the result in the message that {@code pcall} gives, so it is kept aside instead. */
    @Override
    public String traceback(int level) {
        StringBuilder text = new StringBuilder();
        Frame frame = calls.top;
        for (int i = 0; frame != null && i < MOST_LINES; i++, frame = frame.caller) {
            int start = frame.code.linedefined;
            text.append("\n\t" + frame + (start == 0 ? ": in the main chunk" : ": in the function of line " + start));
        }
        lastTrace = text + (frame == null ? "" : "\n\t...");
        return "";
    }
}

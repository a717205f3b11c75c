package org.tilewright.runtime.lua;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Globals;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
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

    final Numbered numbered;
    Calls calls = new Calls();

    /** As {@link #now} tells it. */
    long deadline;

    /** What the deadline allowed. */
    double seconds;

    /** Of the last error. */
    String lastTrace = "";

    /** The last error in Lua's words, if it was an operand of the wrong type. */
    Optional<String> lastFault = Optional.empty();

    /** The function that was last called, which is near the deepest when the stack has overflowed and unwound. */
    Frame entered;

    /** Hears of each instruction, while there is a breakpoint or a step to meet. */
    Debugger stepper;
    /** Hears of an error that nothing caught, with the call that it came from. */
    BiConsumer<Frame, String> failed = (frame, error) -> {};
    /** Where the last error came from. */
    Frame lastFrame;
    /** The nanoseconds spent in the debugger, which count against no deadline. */
    long excused;
    /** How many callbacks are running, one inside another. */
    int callbacks;

    private int count;

    Watchdog(Globals globals) {
        numbered = new Numbered(globals);
    }

    /** The Lua functions that one coroutine is in. */
    static final class Calls {
        Thread thread = Thread.currentThread();
        Frame top;
        Throwable failure;
    }

    /** One of those. */
    static final class Frame {
        final LuaClosure closure;
        final Prototype code;
        final LuaValue[] registers;
        final Frame caller;

        /** The instruction that is running. */
        int at;

        /** Whether that makes a table or a function. */
        private boolean making;

        /** Whether that is a comparison whose answer has been turned round. */
        private boolean inverted;

        Frame(LuaClosure closure, LuaValue[] registers, Frame caller) {
            this.closure = closure;
            this.code = closure.p;
            this.registers = registers;
            this.caller = caller;
        }

        LuaValue operand(int place) {
            return Lua.ISK(place) ? code.k[Lua.INDEXK(place)] : registers[place];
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
    public void onCall(LuaClosure closure, Varargs arguments, LuaValue[] registers) {
        entered = new Frame(closure, registers, calls.top);
        calls.top = entered;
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
        int[] code = frame.code.code;
        if (frame.making) {
            frame.making = false;
            int made = Lua.GETARG_A(code[frame.at]);
            frame.registers[made] = numbered.replace(frame.registers[made], code[frame.at]);
        } else if (frame.inverted) {
            frame.inverted = false;
            code[frame.at] ^= 1 << Lua.POS_A;
        }
        int before = frame.at;
        frame.at = at;
        if (stepper != null) {
            stepper.reach(frame, before);
        }
        work();
        int instruction = code[at];
        switch (Lua.GET_OPCODE(instruction)) {
            case Lua.OP_NEWTABLE, Lua.OP_CLOSURE -> frame.making = true;
            case Lua.OP_CONCAT -> spellNumbers(frame.registers, Lua.GETARG_B(instruction), Lua.GETARG_C(instruction));
            case Lua.OP_LT, Lua.OP_LE -> {
                // LuaJ orders strings by signed bytes.
                if (frame.operand(Lua.GETARG_B(instruction)) instanceof LuaString one
                        && frame.operand(Lua.GETARG_C(instruction)) instanceof LuaString other
                        && one.strcmp(other) < 0 != Strings.isLess(one, other)) {
                    frame.inverted = true;
                    code[at] ^= 1 << Lua.POS_A;
                }
            }
            case Lua.OP_TAILCALL -> {
                // LuaJ leaves the frame before the call, so an error in a built-in function would lose its line.
                if (!frame.registers[Lua.GETARG_A(instruction)].isclosure()) {
                    code[at] = instruction - Lua.OP_TAILCALL + Lua.OP_CALL;
                }
            }
            default -> {}
        }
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

    long now() {
        return System.nanoTime() - excused;
    }

    void check() {
        if (now() - deadline > 0) {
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
        lastFrame = frame;
        lastFault =
                frame == null ? Optional.empty() : new Faults(frame).explain().map(where(1)::concat);
        for (int i = 0; frame != null && i < MOST_LINES; i++, frame = frame.caller) {
            int start = frame.code.linedefined;
            Optional<String> name =
                    frame.caller == null ? Optional.empty() : new Faults(frame.caller).callee(frame.closure);
            text.append("\n\t" + frame + ": in "
                    + (start == 0
                            ? "the main chunk"
                            : name.map("function "::concat).orElse("the function of line " + start)));
        }
        lastTrace = text + (frame == null ? "" : "\n\t...");
        return "";
    }
}

package org.tilewright.runtime.lua;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.luaj.vm2.Globals;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaThread;
import org.luaj.vm2.LuaValue;

/**
 * Gives a state's tables and functions serial numbers as hash codes. LuaJ's own differ from run to run, and with them
 * the order in which {@code pairs} visits a table that has such keys.
 */
@NonNullByDefault({})
final class Numbered {
    private final Globals globals;
    private int count;

    Numbered(Globals globals) {
        this.globals = globals;
    }

    /** A table that a script made. */
    static final class Table extends LuaTable {
        private final int serial;

        Table(int serial, int items, int keys) {
            super(items, keys);
            this.serial = serial;
        }

        @Override
        public int hashCode() {
            return serial;
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }
    }

    private static final class Closure extends LuaClosure {
        private final int serial;

        Closure(int serial, LuaClosure made, Globals globals) {
            super(made.p, globals);
            this.serial = serial;
            upValues = made.upValues;
        }

        @Override
        public int hashCode() {
            return serial;
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public String tojstring() {
            return "function: " + Integer.toHexString(serial);
        }
    }

    int next() {
        return ++count;
    }

    /** What takes the place of a value that an instruction has just made. */
    LuaValue replace(LuaValue made, int instruction) {
        return made instanceof LuaClosure closure
                ? new Closure(next(), closure, globals)
                : new Table(next(), Lua.GETARG_B(instruction), Lua.GETARG_C(instruction));
    }

    LuaThread thread(LuaValue body) {
        int serial = next();
        return new LuaThread(globals, body) {
            @Override
            public int hashCode() {
                return serial;
            }

            @Override
            public boolean equals(Object other) {
                return this == other;
            }
        };
    }
}

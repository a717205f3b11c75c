package org.tilewright.runtime;

import org.luaj.vm2.LuaValue;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Literals;

/** The module {@code storage}. */
public final class StorageModule implements LuaModule {
    @Override
    public void declare(Binding<Game> it, Game game) {
        it.function(
                "get(key: string, default: any): any",
                "A copy of what was saved under a key, in this run or an earlier one.",
                "local best = storage.get('best', 0)",
                in -> {
                    LuaValue value = game.storage.get(in.at(0).text());
                    return value.isnil() ? in.at(1).value() : value;
                });
        it.procedure(
                "set(key: string, value: any)",
                "Saves a string, a number, a boolean or a table of those. Nil removes it.",
                "storage.set('progress', { level = 3, items = { 'key' } })",
                in -> game.storage.set(in.at(0).text(), Literals.write(in.at(1))));
    }
}

package org.tilewright.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;
import org.tilewright.model.Node;
import org.tilewright.model.Script;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Sandbox;
import org.tilewright.runtime.lua.Values;

/** The scripts on a scene's nodes. One that fails is stopped, and the others go on. */
final class Scripts {
    /** What one callback may take. */
    private static final double SECONDS = 5;

    private final Game game;
    private final Map<Node, Running> running = new LinkedHashMap<>();
    private final Map<AssetPath, Prototype> compiled = new HashMap<>();
    private final Deque<Running> fresh = new ArrayDeque<>();
    private @Nullable Running current;

    /** A script on one node. */
    static final class Running {
        private final Script script;
        private final LuaTable globals;
        private boolean loaded;
        private boolean started;
        private boolean stopped;

        Running(Script script, LuaTable globals) {
            this.script = script;
            this.globals = globals;
        }

        boolean isStopped() {
            return stopped;
        }
    }

    Scripts(Game game) {
        this.game = game;
    }

    void adopt(Node node) {
        Nodes.component(node, Script.class)
                .filter(script -> script.getFile() != null)
                .ifPresent(script -> {
                    Running added = new Running(script, game.lua.environment());
                    running.put(node, added);
                    fresh.add(added);
                });
    }

    void remove(Node node) {
        Optional.ofNullable(running.remove(node)).ifPresent(it -> it.stopped = true);
    }

    /** The script whose code is running, if it is a node's. */
    Optional<Running> current() {
        return Optional.ofNullable(current);
    }

    /** What these spawn starts with the next tick. */
    void startNew() {
        for (int left = fresh.size(); left > 0; left--) {
            Running each = fresh.remove();
            load(each);
            each.started = true;
            call(each, LuaValue.valueOf("start"), () -> LuaValue.NONE);
        }
    }

    void reload(AssetPath file) {
        compiled.remove(file);
        for (Running each : List.copyOf(running.values())) {
            if (each.loaded && each.script.getFile().equals(file)) {
                each.loaded = false;
                each.stopped = false;
                load(each);
            }
        }
    }

    private void load(Running each) {
        if (each.loaded) {
            return;
        }
        each.loaded = true;
        attempt(Optional.of(each), () -> {
            LuaTable params = new LuaTable();
            each.script.getProperties().forEach(it -> params.set(Formats.lua(it.getName()), game.api.of(it)));
            // The file's own top level can read its defaults as soon as it has set them.
            params.setmetatable(Values.table(
                    "__index",
                    Sandbox.function(in -> each.globals.rawget("defaults") instanceof LuaTable defaults
                            ? defaults.get(in.arg(2))
                            : LuaValue.NIL)));
            each.globals.set("params", params);
            Prototype code = compiled.computeIfAbsent(
                    each.script.getFile(),
                    path -> game.lua.compile(game.assets.files().fileOf(path), path.path()));
            game.lua.closure(code, each.globals).call();
        });
    }

    void callAll(String name, double seconds) {
        LuaValue key = LuaValue.valueOf(name);
        LuaValue argument = LuaValue.valueOf(seconds);
        for (Running each : List.copyOf(running.values())) {
            if (each.started) {
                call(each, key, () -> argument);
            }
        }
    }

    /** Calls a function of a node's script, if it has one of that name, with the node first. */
    Varargs call(Node node, String name, Supplier<Varargs> arguments) {
        Running script = running.get(node);
        if (script == null) {
            return LuaValue.NONE;
        }
        load(script);
        return call(script, Formats.lua(name), arguments);
    }

    private Varargs call(Running script, LuaValue name, Supplier<Varargs> arguments) {
        LuaValue function = script.globals.rawget(name);
        Varargs[] results = {LuaValue.NONE};
        if (function.isfunction()) {
            attempt(
                    Optional.of(script),
                    () -> results[0] =
                            function.invoke(LuaValue.varargsOf(game.api.of(Nodes.of(script.script)), arguments.get())));
        }
        return results[0];
    }

    /** Runs code for a script, and says whether that went well. */
    boolean attempt(Optional<Running> owner, Runnable work) {
        if (owner.isPresent() && owner.get().stopped) {
            return false;
        }
        Running outer = current;
        current = owner.isPresent() ? owner.get() : null;
        Optional<String> error = game.lua.attempt(SECONDS, work);
        current = outer;
        if (error.isPresent()) {
            owner.ifPresent(it -> it.stopped = true);
            game.fail(error.get());
        }
        return error.isEmpty();
    }
}

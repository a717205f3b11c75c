package org.tilewright.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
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
import org.tilewright.runtime.lua.LiveChunk;
import org.tilewright.runtime.lua.Sandbox;
import org.tilewright.runtime.lua.Values;

/** The scripts on a scene's nodes. One that fails is stopped, and the others go on. */
final class Scripts {
    /** What one callback may take. */
    static final double SECONDS = 5;

    private static final LuaValue START = LuaValue.valueOf("start");

    private final Game game;
    private final Map<Node, Running> running = new LinkedHashMap<>();
    private final Map<AssetPath, Prototype> compiled = new HashMap<>();
    private final Deque<Running> fresh = new ArrayDeque<>();
    private @Nullable Running current;

    /** A script on one node. */
    static final class Running {
        private final Script script;

        private final LiveChunk chunk;

        /** How often its file has run, or begun to. */
        private int runs;

        private boolean loading;
        private boolean started;
        private boolean stopped;
        private boolean removed;

        Running(Script script, LiveChunk chunk) {
            this.script = script;

            this.chunk = chunk;
        }

        /** Whether it has failed, and waits for its file to be saved. */
        boolean isStopped() {
            return stopped;
        }

        /** Says when what it is asking for now has lapsed. The file's top level asks afresh each time that it runs. */
        BooleanSupplier lapse() {
            int run = loading ? runs : -1;
            return () -> removed || run >= 0 && run != runs;
        }
    }

    Scripts(Game game) {
        this.game = game;
    }

    void adopt(Node node) {
        Nodes.component(node, Script.class)
                .filter(script -> script.getFile() != null && !running.containsKey(node))
                .ifPresent(script -> {
                    Running added = new Running(script, new LiveChunk(game.lua, game.lua.environment()));
                    running.put(node, added);
                    fresh.add(added);
                });
    }

    void remove(Node node) {
        Running gone = running.remove(node);
        if (gone != null) {
            gone.stopped = true;
            gone.removed = true;
        }
    }

    /** The script whose code is running, if it is a node's. */
    Optional<Running> current() {
        return Optional.ofNullable(current);
    }

    /** What these spawn starts with the next tick. */
    void startNew() {
        for (int left = fresh.size(); left > 0; left--) {
            Running each = fresh.remove();
            if (each.runs == 0) {
                load(each);
            }
            call(each, START, () -> LuaValue.NONE);
            each.started = !each.stopped;
        }
    }

    /** Runs a file again in each node that has it. If it no longer parses, they go on as they were. */
    void reload(String file) {
        List<Running> users = running.values().stream()
                .filter(each -> each.script.getFile().path().equals(file))
                .toList();
        if (users.isEmpty()) {
            compiled.keySet().removeIf(path -> path.path().equals(file));
            return;
        }
        AssetPath path = users.getFirst().script.getFile();
        if (attempt(Optional.empty(), () -> compiled.put(path, game.compile(path)))) {
            users.stream().filter(each -> each.runs > 0 && !each.removed).forEach(each -> {
                each.stopped = false;
                load(each);
                if (!each.started && !fresh.contains(each)) {
                    fresh.add(each);
                }
            });
        }
    }

    private void load(Running each) {
        each.runs++;
        each.loading = true;
        attempt(Optional.of(each), () -> {
            if (each.runs == 1) {
                each.chunk.globals().set("params", params(each));
            }
            each.chunk.run(compiled.computeIfAbsent(each.script.getFile(), game::compile), LuaValue.NONE);
        });
        each.loading = false;
    }

    private LuaTable params(Running each) {
        LuaTable params = new LuaTable();
        each.script.getProperties().forEach(it -> params.set(Formats.lua(it.getName()), game.api.of(it)));
        // The file's own top level can read its defaults as soon as it has set them.
        params.setmetatable(Values.table(
                "__index",
                Sandbox.function(in -> each.chunk.globals().rawget("defaults") instanceof LuaTable defaults
                        ? defaults.get(in.arg(2))
                        : LuaValue.NIL)));
        return params;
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
    Varargs call(Node node, LuaValue name, Supplier<Varargs> arguments) {
        Running script = running.get(node);
        if (script == null) {
            return LuaValue.NONE;
        }
        if (script.runs == 0) {
            load(script);
        }
        return call(script, name, arguments);
    }

    private Varargs call(Running script, LuaValue name, Supplier<Varargs> arguments) {
        LuaValue function = script.chunk.globals().rawget(name);
        if (!function.isfunction()) {
            return LuaValue.NONE;
        }
        Varargs[] results = {LuaValue.NONE};
        attempt(
                Optional.of(script),
                () -> results[0] =
                        function.invoke(LuaValue.varargsOf(game.api.of(Nodes.of(script.script)), arguments.get())));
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

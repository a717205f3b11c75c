package org.tilewright.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.LiveChunk;

/** The files that {@code require} has run, and which files asked for each. */
final class Modules {
    private final Game game;
    private final Map<AssetPath, LiveChunk> loaded = new HashMap<>();
    private final Set<AssetPath> loading = new HashSet<>();

    /** By the names of files, as tracebacks give them. */
    private final Map<String, Set<String>> users = new HashMap<>();

    Modules(Game game) {
        this.game = game;
    }

    LuaValue require(Arg name) {
        String stem = name.text().replaceFirst("\\.lua$", "").replaceAll("(?<=[^./])\\.(?=[^./])", "/");
        AssetPath path = game.api.file(name, stem, "a Lua file", "%s.lua", "scripts/%s.lua");
        users.computeIfAbsent(path.path(), it -> new LinkedHashSet<>()).add(game.lua.runningFile());
        LiveChunk module = loaded.get(path);
        if (module == null) {
            if (!loading.add(path)) {
                throw new LuaError("require: " + path + " requires itself");
            }
            try {
                module = new LiveChunk(game.lua, game.lua.globals());
                module.run(game.compile(path), name.value());
            } finally {
                loading.remove(path);
            }
            loaded.put(path, module);
        }
        return module.result().isnil() ? LuaValue.TRUE : module.result();
    }

    /** Runs a file again if it is a module, and then the modules that use it. Gives every file that it reaches. */
    List<String> reload(AssetPath changed) {
        List<String> reached = new ArrayList<>();
        collect(changed.path(), new HashSet<>(), reached);
        for (String name : reached) {
            loaded.keySet().stream()
                    .filter(path -> path.path().equals(name))
                    .findFirst()
                    .ifPresent(path -> game.lua
                            .attempt(Scripts.SECONDS, () -> loaded.get(path).run(game.compile(path), Formats.lua(name)))
                            .ifPresent(game::fail));
        }
        return reached;
    }

    /** Each comes before the files that use it. */
    private void collect(String name, Set<String> seen, List<String> into) {
        if (seen.add(name)) {
            users.getOrDefault(name, Set.of()).forEach(user -> collect(user, seen, into));
            into.addFirst(name);
        }
    }
}

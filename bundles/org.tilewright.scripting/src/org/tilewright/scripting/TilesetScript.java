package org.tilewright.scripting;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.tilewright.assets.Assets;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Sandbox;
import org.tilewright.tiles.terrain.TerrainSet;

/** Asks a tileset's script which terrains join, and stores the answers, so that painting and opening run no Lua. */
public final class TilesetScript {
    private static final String HOOK = "_is_tile_bound";
    private static final int EMPTY = -1;
    private static final double SECONDS = 5;

    private TilesetScript() {}

    /**
     * Sets the joins of each tileset whose script is a file, only where they differ. Inside {@link History#edit} that
     * is one step. Layers show the new joins when they are next painted or retiled.
     *
     * @return the tilesets that have this script
     * @throws ProblemException if the script fails, and then nothing has changed
     */
    public static List<AssetPath> apply(Assets assets, AssetPath script, Consumer<String> printed)
            throws ProblemException {
        List<AssetPath> users = new ArrayList<>();
        List<Runnable> changes = new ArrayList<>();
        for (AssetPath path : assets.files().list(FileKind.TILESET)) {
            Optional<Tileset> tileset = assets.tileset(path).filter(it -> script.equals(it.getScript()));
            if (tileset.isPresent()) {
                users.add(path);
                ask(assets.files().fileOf(script), script, TerrainSet.terrainsOf(tileset.get()), printed, changes);
            }
        }
        changes.forEach(Runnable::run);
        users.forEach(assets::forget);
        return users;
    }

    static Binding<Object> api(List<TilesetPart> terrains) {
        Binding<Object> api = new Binding<>(ApiEntry.GLOBALS, "", Object.class);
        List<String> names = terrains.stream().map(TilesetPart::getName).toList();
        api.function(
                "find_tile_by_name(name: TerrainName): integer",
                "The id of a terrain, for `_is_tile_bound`. Only a tileset's script has it.",
                "local grass = find_tile_by_name('Grass')",
                in -> Optional.of(names.indexOf(in.at(0).text()))
                        .filter(id -> id >= 0)
                        .orElseThrow(() -> in.at(0).wrong("one of " + names)));
        api.callback(
                HOOK + "(drawn_id: integer, neighbor_id: integer): boolean",
                "In a tileset's script, says whether a terrain counts another as more of itself. An empty cell "
                        + "is -1. It runs for each pair when the script is saved.",
                "function _is_tile_bound(drawn_id, neighbor_id) return neighbor_id == find_tile_by_name('Grass') end");
        return api;
    }

    private static void ask(
            Path file, AssetPath name, List<TilesetPart> terrains, Consumer<String> printed, List<Runnable> changes)
            throws ProblemException {
        Sandbox lua = new Sandbox();
        api(terrains).install(lua.globals(), terrains);
        lua.globals().set("print", Sandbox.function(in -> {
            printed.accept(Formats.line(in));
            return LuaValue.NONE;
        }));
        Optional<String> error = lua.attempt(SECONDS, () -> {
            lua.closure(lua.compile(file, name.path()), lua.globals()).call();
            LuaValue hook = lua.globals().get(HOOK);
            if (!hook.isfunction()) {
                throw new LuaError("a tileset's script must define " + HOOK + "(drawn_id, neighbor_id)");
            }
            for (TilesetPart terrain : terrains) {
                int drawn = terrains.indexOf(terrain);
                IntPredicate bound = other -> other != drawn
                        && hook.call(LuaValue.valueOf(drawn), LuaValue.valueOf(other))
                                .toboolean();
                boolean empty = bound.test(EMPTY);
                List<String> joins = IntStream.range(0, terrains.size())
                        .filter(bound)
                        .mapToObj(i -> terrains.get(i).getId())
                        .toList();
                changes.add(() -> store(terrain, joins, empty));
            }
        });
        if (error.isPresent()) {
            Matcher placed = Pattern.compile("(?s)" + Pattern.quote(name.path()) + ":(?:(\\d+):)? (.*)")
                    .matcher(error.get());
            throw placed.matches()
                    ? new ProblemException(
                            file, placed.group(1) == null ? 0 : Integer.parseInt(placed.group(1)), placed.group(2))
                    : new ProblemException(file, 0, error.get());
        }
    }

    private static void store(TilesetPart terrain, List<String> joins, boolean empty) {
        List<String> stored = TerrainSet.joinsOf(terrain);
        stored.retainAll(joins);
        joins.stream().filter(id -> !stored.contains(id)).forEach(stored::add);
        terrain.eSet(terrain.eClass().getEStructuralFeature("joinsEmpty"), empty);
    }
}

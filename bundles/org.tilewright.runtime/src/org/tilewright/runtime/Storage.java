package org.tilewright.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Literals;

/** A game's save data: one file in the user's Tilewright folder, under the project's name. */
final class Storage {
    private final Game game;
    private Optional<Path> file;

    /** All of it as Lua, until it is first needed. */
    private @Nullable String source;

    private @Nullable LuaTable values;
    private boolean changed;

    Storage(Game game) {
        this.game = game;
        String name = game.settings().getName().isBlank()
                ? String.valueOf(game.assets.files().folder().getFileName())
                : game.settings().getName();
        // The launcher sets this. Without it, nothing outlives the game.
        file = Optional.ofNullable(System.getProperty("tilewright.home"))
                .map(home ->
                        Path.of(home, AssetPath.named("saves", name, "save").path()));
    }

    /** Starts from some {@link #text}, and leaves the user's file alone. */
    void isolate(String text) {
        file = Optional.empty();
        source = text;
        values = null;
    }

    /** All of it, on one line. */
    String text() {
        StringBuilder text = new StringBuilder("{}");
        game.lua
                .attempt(
                        Scripts.SECONDS,
                        () -> text.replace(0, 2, Literals.write(new Arg("storage", "the data", values()))))
                .ifPresent(game::fail);
        return text.toString();
    }

    LuaValue get(String key) {
        LuaValue value = values().get(Formats.lua(key));
        return value.istable()
                ? Literals.read(game.lua, Literals.write(new Arg("storage", key, value)), "storage")
                : value;
    }

    /** @param literal as {@link Literals} writes it */
    void set(String key, String literal) {
        if (!literal.equals(Literals.write(new Arg("storage", key, values().get(Formats.lua(key)))))) {
            values().set(Formats.lua(key), Literals.read(game.lua, literal, "storage"));
            changed = true;
        }
    }

    /** Writes the file if anything has changed. */
    void flush() {
        if (changed && file.isPresent()) {
            changed = false;
            try {
                byte[] bytes = (Literals.write(new Arg("storage", "the data", values())) + "\n")
                        .getBytes(StandardCharsets.UTF_8);
                Files.createDirectories(file.get().getParent());
                AtomicFiles.replace(file.get(), out -> out.write(bytes));
            } catch (IOException | LuaError e) {
                game.fail(file.get() + ": the game was not saved: " + e.getMessage());
            }
        }
    }

    private LuaTable values() {
        LuaTable known = values;
        if (known == null) {
            LuaTable[] read = {new LuaTable()};
            game.lua
                    .attempt(
                            Scripts.SECONDS,
                            () -> read[0] =
                                    Literals.read(game.lua, source(), "line").checktable())
                    .ifPresent(error -> setAside());
            values = known = read[0];
        }
        return known;
    }

    private String source() {
        String given = source;
        try {
            return given != null
                    ? given
                    : file.isPresent() && Files.exists(file.get())
                            ? Files.readString(file.get()).replace("\uFEFF", "")
                            : "{}";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void setAside() {
        if (file.isEmpty()) {
            game.fail("the recorded save data cannot be read");
            return;
        }
        Path damaged = file.get();
        Path aside = damaged.resolveSibling(damaged.getFileName() + "." + System.currentTimeMillis() + ".damaged");
        try {
            Files.move(damaged, aside);
            game.warn(damaged + ": warning: the save data cannot be read, and is kept as " + aside.getFileName());
        } catch (IOException e) {
            file = Optional.empty();
            game.warn(damaged + ": warning: the save data cannot be read, so nothing will be saved");
        }
    }
}

package org.tilewright.runtime;

import org.tilewright.runtime.lua.Binding;

/** What the {@code org.tilewright.runtime.modules} extension point takes. Each game makes its own. */
public interface LuaModule {
    /**
     * Declares the members, each with its documentation. The editor calls this too, with a game that has no files, so
     * all work belongs in the members' bodies.
     *
     * @param module becomes the global that the extension names
     */
    void declare(Binding<Game> module, Game game);
}

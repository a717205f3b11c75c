package org.tilewright.runtime;

import java.util.List;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.api.ApiSource;

/** The game's Lua API with the modules of plugins, for the editor and the reference. */
public final class GameApiSource implements ApiSource {
    @Override
    public List<ApiEntry> entries() {
        return Game.blank().reference();
    }
}

package org.tilewright.scripting;

import java.util.List;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.api.ApiSource;

/** The names that a tileset's script has, for the editor and the reference. */
public final class TilesetApiSource implements ApiSource {
    @Override
    public List<ApiEntry> entries() {
        return TilesetScript.api(List.of()).entries();
    }
}

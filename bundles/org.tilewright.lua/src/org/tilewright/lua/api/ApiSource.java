package org.tilewright.lua.api;

import java.util.List;

/** What the {@code org.tilewright.lua.api} extension point takes. */
public interface ApiSource {
    /** In the order that a reference lists them. It needs no project, and may be called on any thread. */
    List<ApiEntry> entries();
}

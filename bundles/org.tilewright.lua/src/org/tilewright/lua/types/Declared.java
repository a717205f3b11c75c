package org.tilewright.lua.types;

import java.util.Optional;
import org.tilewright.lua.api.ApiEntry;

/**
 * A name whose type is stated, by the API or by a comment.
 *
 * @param method whether it is called with a colon, which its signature leaves out the receiver of
 * @param site the comment's place, or empty for the API
 */
public record Declared(
        String name, Type type, boolean method, String description, Optional<ApiEntry> entry, Optional<Site> site) {
    static Declared plain(String name, Type type, String description) {
        return new Declared(name, type, false, description, Optional.empty(), Optional.empty());
    }
}

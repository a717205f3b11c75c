package org.tilewright.runtime.lua;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.lua.api.ApiEntry;

/** The keys of a table that a function takes or gives. {@link Arg#options(TableType)} accepts exactly these. */
public final class TableType {
    private final String name;
    private final String variable;
    private final List<ApiEntry> keys = new ArrayList<>();

    TableType(String name, String variable) {
        this.name = name;
        this.variable = variable;
    }

    /** @param signature such as {@code diagonal: boolean?} */
    public TableType key(String signature, String description) {
        keys.add(new ApiEntry(name, signature.split(":")[0], variable + "." + signature, description, ""));
        return this;
    }

    List<ApiEntry> entries() {
        return keys;
    }
}

package org.tilewright.lua.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Write;

/** What a name stands for: where scripts set it, and its declaration if it has one. */
public record Symbol(String name, List<Write> writes, Optional<Declared> declared) {
    static Symbol of(Declared declared) {
        return new Symbol(declared.name(), List.of(), Optional.of(declared));
    }

    public static Symbol of(Local local) {
        return new Symbol(local.name(), local.writes, Optional.empty());
    }

    public Optional<ApiEntry> entry() {
        return declared.flatMap(Declared::entry);
    }

    /** One symbol for a name that several tables have. */
    Symbol and(Symbol other) {
        if (writes == other.writes && other.declared.isEmpty()) {
            return this;
        }
        List<Write> all = writes.isEmpty() || writes == other.writes
                ? other.writes
                : other.writes.isEmpty()
                        ? writes
                        : Stream.concat(writes.stream(), other.writes.stream())
                                .distinct()
                                .toList();
        return new Symbol(name, all, declared.or(() -> other.declared));
    }
}

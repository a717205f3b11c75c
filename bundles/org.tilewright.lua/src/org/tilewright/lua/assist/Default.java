package org.tilewright.lua.assist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.types.Notes;
import org.tilewright.model.values.AssetPath;

/**
 * One field of a script's top-level {@code defaults}.
 *
 * @param type what {@code ---@type} says, else {@code number}, {@code boolean}, {@code string}, {@code table},
 *     {@code any} or a type of the API such as {@code vec2}
 * @param value a Double, a Boolean or a String, where that is known without running anything
 * @param source the value as it is written
 * @param comment the one above it or beside it, or empty
 */
public record Default(String name, String type, Optional<Object> value, String source, String comment) {
    /** In the order of the script, which may be broken. Nothing is run. */
    public static List<Default> in(Chunk script) {
        Map<String, Default> found = new LinkedHashMap<>();
        script.globalWrites.getOrDefault("defaults", List.of()).stream()
                .filter(write -> script.functionAt(write.target().start) == script.main)
                .flatMap(write -> write.value().stream())
                .filter(Expr.Table.class::isInstance)
                .reduce((first, later) -> later)
                .ifPresent(table -> ((Expr.Table) table)
                        .fields.stream()
                                .filter(field -> !field.name().isEmpty())
                                .forEach(field -> found.put(field.name(), of(field))));
        return List.copyOf(found.values());
    }

    public static List<Default> in(String text) {
        return in(new Chunk(new AssetPath("script.lua"), text.replaceFirst("\\A\uFEFF", "")));
    }

    private static Default of(Expr.Field field) {
        Notes notes = Notes.of(field.value.stored().orElseThrow());
        Optional<Object> value = Constants.of(field.value);
        String seen = value.map(it -> it instanceof Double ? "number" : it instanceof Boolean ? "boolean" : "string")
                .orElse(
                        field.value instanceof Expr.Table
                                ? "table"
                                : field.value instanceof Expr.Call call
                                                && call.callee.name().equals("vec2")
                                        ? "vec2"
                                        : "any");
        return new Default(
                field.name(),
                notes.typeText().orElse(seen),
                value,
                field.chunk.text(field.value.span()),
                notes.description());
    }
}

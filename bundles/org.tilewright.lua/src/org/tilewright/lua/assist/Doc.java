package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Write;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.Symbol;
import org.tilewright.lua.types.Type;
import org.tilewright.lua.types.TypeText;

/**
 * What is shown about a name.
 *
 * @param description plain text, with code between backticks
 * @param entry the API's own, which has an example
 */
public record Doc(String signature, String description, Optional<ApiEntry> entry) {
    static Doc plain(String signature, String description) {
        return new Doc(signature, description, Optional.empty());
    }

    /** With the keys of each table of options that it takes. */
    public static Doc of(ApiEntry entry, Library library) {
        StringJoiner text = new StringJoiner("\n").add(entry.description());
        Declared declared = library.membersOf(entry.owner()).get(entry.name());
        if (declared != null && declared.type() instanceof Type.Signature signature) {
            signature
                    .parameters()
                    .forEach(parameter -> parameter
                            .type()
                            .options(Type.Named.class)
                            .map(Type.Named::name)
                            .filter(type -> library.isType(type) && !library.isObject(type))
                            .forEach(type -> text.add("`" + parameter.name() + "`: "
                                    + library.membersOf(type).keySet().stream()
                                            .collect(Collectors.joining("`, `", "`", "`.")))));
        }
        return new Doc(entry.signature(), text.toString(), Optional.of(entry));
    }

    /** From the API or from comments, with the type that is inferred. */
    static Doc of(Symbol symbol, Inference types) {
        if (symbol.entry().isPresent() && !symbol.name().equals("params")) {
            return of(symbol.entry().get(), types.library());
        }
        Type type = types.of(symbol);
        TypeText text = new TypeText(types);
        String description = symbol.declared()
                .map(Declared::description)
                .filter(it -> !it.isEmpty())
                .or(() -> symbol.writes().stream()
                        .limit(2)
                        .map(write -> description(write, types))
                        .filter(it -> !it.isEmpty())
                        .findFirst())
                .orElse("");
        if (type.withoutNil() instanceof Type.Closure closure) {
            Type.Signature whole = types.calls().signature(closure.function());
            List<Type.Parameter> given = whole.parameters()
                    .subList(
                            isImplicitMethod(closure.function()) ? 1 : 0,
                            whole.parameters().size());
            return plain(
                    symbol.name() + text.call(new Type.Signature(given, whole.results())),
                    description.isEmpty()
                            ? closure.function()
                                    .stored()
                                    .map(write -> description(write, types))
                                    .orElse("")
                            : description);
        }
        Optional<String> value = symbol.writes().size() != 1
                ? Optional.empty()
                : symbol.writes()
                        .getFirst()
                        .value()
                        .filter(it -> Constants.of(it).isPresent())
                        .map(it -> it.chunk.text(it.span()))
                        .filter(it -> it.length() < 30 && it.lines().count() == 1);
        return plain(
                symbol.name() + ": " + text.of(type)
                        + value.map(it -> " = " + it).orElse(""),
                description);
    }

    static boolean isImplicitMethod(Expr.Function function) {
        return !function.parameters.isEmpty() && function.parameters.getFirst().isImplicit();
    }

    private static String description(Write write, Inference types) {
        return switch (write.origin()) {
            case Write.Passed passed ->
                passed.function()
                        .stored()
                        .map(stored ->
                                types.notes(stored).description(write.target().name()))
                        .orElse("");
            case Write.Listed listed -> types.notes(write).description();
            default -> "";
        };
    }

    static Doc of(ProjectName name) {
        String noun = name.kind().noun();
        return plain(noun, (noun.matches("[aeiou].*") ? "An " : "A ") + noun + " in `" + name.file() + "`.");
    }
}

package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Type;

/** Proposes whole functions. */
final class Templates {
    private Templates() {}

    /** The callbacks that the script does not have yet. */
    static void callbacks(Inference types, Offers offers, String keyword, int rank) {
        Chunk chunk = types.home();
        for (Declared callback : types.library().membersOf(ApiEntry.CALLBACKS).values()) {
            boolean defined = chunk.globalWrites.getOrDefault(callback.name(), List.of()).stream()
                    .anyMatch(write -> write.target().start != offers.replaced.start());
            if (!defined && callback.type() instanceof Type.Signature signature) {
                boolean named = chunk.text().startsWith("(", offers.replaced.end());
                offers.add(
                        callback.name(),
                        rank,
                        Proposal.Kind.TEMPLATE,
                        Doc.of(callback.entry().orElseThrow(), types.library()),
                        named
                                ? callback.name()
                                : keyword + callback.name() + rest(signature.parameters(), chunk, offers));
            }
        }
    }

    /** A function to pass, where one is expected. */
    static void function(Type expected, Chunk chunk, Offers offers, int rank) {
        expected.options(Type.Signature.class)
                .map(Type.Signature::parameters)
                .findFirst()
                .or(() -> expected.mayBe(new Type.Named("function"))
                        ? Optional.of(List.<Type.Parameter>of())
                        : Optional.empty())
                .ifPresent(parameters -> offers.add(
                        "function",
                        rank,
                        Proposal.Kind.TEMPLATE,
                        Doc.plain("function" + names(parameters) + " … end", ""),
                        "function" + rest(parameters, chunk, offers)));
    }

    private static String names(List<Type.Parameter> parameters) {
        return parameters.stream().map(Type.Parameter::name).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String rest(List<Type.Parameter> parameters, Chunk chunk, Offers offers) {
        String line =
                (chunk.text().contains("\r\n") ? "\r\n" : "\n") + Lines.indent(chunk.text(), offers.replaced.start());
        return names(parameters) + line + Typing.unit(chunk.text()) + Offers.CARET + line + "end";
    }
}

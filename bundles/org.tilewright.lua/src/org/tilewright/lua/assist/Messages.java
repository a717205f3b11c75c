package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Write;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Site;

/**
 * The functions that {@code node:send} calls by name. Which script a node has is not known before the game runs, so
 * all the global functions of one name, and all the strings that send it, belong together.
 */
final class Messages {
    private static final String SEND = "send";

    private Messages() {}

    /** The function's name, if an expression is a string that is sent. */
    static Optional<String> sentBy(Inference types, Expr expr) {
        // A receiver of unknown type is most likely a node.
        boolean sent = Constants.isString(expr)
                && expr.parent()
                        .filter(parent -> parent instanceof Expr.Call call
                                && call.hasColon()
                                && call.callee.name().equals(SEND)
                                && call.arguments.getFirst() == expr
                                && types.symbol(call.callee).isEmpty())
                        .isPresent();
        return sent
                        || Constants.isString(expr)
                                && NameKind.of(types.calls().expected(expr)).contains(NameKind.FUNCTION)
                ? Optional.of(Constants.text(expr))
                : Optional.empty();
    }

    /** The name of a global that its own script sets, or of what a string sends. */
    static Optional<String> nameOf(Inference types, Expr expr) {
        return expr instanceof Expr.Name name
                        && name.local().isEmpty()
                        && name.chunk.globalWrites.containsKey(name.name())
                ? Optional.of(name.name())
                : sentBy(types, expr);
    }

    /** The strings that send a name, in every script. */
    static List<Site> senders(LuaProject project, Chunk home, String name) {
        return Navigation.scripts(project, home, SEND)
                .filter(chunk -> chunk.text().contains(name))
                .flatMap(chunk -> {
                    Inference types = new Inference(project, chunk);
                    return chunk.strings.stream()
                            .filter(string -> Constants.text(string).equals(name)
                                    && sentBy(types, string).isPresent())
                            .map(string -> new Site(chunk, Constants.inside(string)));
                })
                .toList();
    }

    /** Where each script first sets a global of a name. */
    static List<Expr> receivers(LuaProject project, Chunk home, String name) {
        return Navigation.scripts(project, home, name)
                .flatMap(chunk -> chunk.globalWrites.getOrDefault(name, List.of()).stream()
                        .limit(1))
                .map(Write::target)
                .toList();
    }
}

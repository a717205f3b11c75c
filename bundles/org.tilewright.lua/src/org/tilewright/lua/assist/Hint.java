package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.syntax.Tokens;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.TypeText;

/**
 * The parameters of the call that the cursor is in.
 *
 * @param start just inside the call's parenthesis
 * @param active the one that the cursor is at, which is past the last if there are too many arguments
 */
public record Hint(int start, List<String> parameters, int active) {
    public static Optional<Hint> at(LuaProject project, Chunk chunk, int offset) {
        Inference types = new Inference(project, chunk);
        TypeText text = new TypeText(types);
        return callAt(chunk, offset)
                .flatMap(call -> types.calls()
                        .parameters(call)
                        .filter(all -> !all.isEmpty())
                        .map(all -> new Hint(
                                call.inside().start(),
                                all.stream().map(text::of).toList(),
                                Math.min(
                                        argumentAt(call, offset),
                                        all.size() - (all.getLast().isRest() ? 1 : 0)))));
    }

    /** Inner calls end first, and so come first. A function's body is in none of the calls around it. */
    static Optional<Expr.Call> callAt(Chunk chunk, int offset) {
        int body = chunk.functionAt(offset).start;
        return chunk.calls.stream()
                .filter(call -> call.inside().touches(offset) && call.inside().start() > body)
                .findFirst();
    }

    static int argumentAt(Expr.Call call, int offset) {
        Tokens tokens = call.chunk.tokens;
        return (int) IntStream.rangeClosed(tokens.before(call.inside().start()), tokens.before(offset))
                .filter(index -> tokens.kind(index) == Token.COMMA
                        && call.chunk.ofToken(index).equals(Optional.of(call)))
                .count();
    }
}

package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.TypeText;

/**
 * The parameters of the call that the cursor is in.
 *
 * @param start just inside the call's parenthesis
 */
public record Hint(int start, List<String> parameters) {
    public static Optional<Hint> at(LuaProject project, Chunk chunk, int offset) {
        Inference types = new Inference(project, chunk);
        TypeText text = new TypeText(types);
        int body = chunk.functionAt(offset).start;
        // Inner calls end first, and so come first.
        return chunk.calls.stream()
                .filter(call -> call.inside().touches(offset) && call.inside().start() > body)
                .findFirst()
                .flatMap(call -> types.calls()
                        .parameters(call)
                        .filter(all -> !all.isEmpty())
                        .map(all -> new Hint(
                                call.inside().start(),
                                all.stream().map(text::of).toList())));
    }

    static int argumentAt(Expr.Call call, int offset) {
        return Math.max(
                0,
                argumentAfter(call.chunk
                        .text()
                        .substring(
                                call.inside().start(),
                                Math.max(offset, call.inside().start()))));
    }

    /** Which argument comes after the text between a call's parenthesis and the cursor, or -1 if the call has ended. */
    public static int argumentAfter(String text) {
        Lexer lexer = new Lexer(text, 0);
        int depth = 0;
        int commas = 0;
        for (Token token = lexer.next(); token != Token.EOF && depth >= 0; token = lexer.next()) {
            switch (token) {
                case OPEN, OPEN_BRACE, OPEN_BRACKET, FUNCTION, IF, DO -> depth++;
                case CLOSE, CLOSE_BRACE, CLOSE_BRACKET, END -> depth--;
                default -> commas += token == Token.COMMA && depth == 0 ? 1 : 0;
            }
        }
        return depth < 0 ? -1 : commas;
    }
}

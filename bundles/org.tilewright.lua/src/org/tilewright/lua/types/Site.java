package org.tilewright.lua.types;

import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;

/** A place in a script. */
public record Site(Chunk chunk, Span span) {
    /** Where an expression's name is. */
    public static Site of(Expr expr) {
        return new Site(expr.chunk, expr.nameSpan());
    }
}

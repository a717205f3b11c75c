package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** A local variable or a parameter. Compared by identity. */
public final class Local {
    /** Has no width for a method's {@code self}. */
    public final Expr.Name declaration;
    /** The declaration's comes first. */
    public final List<Write> writes = new ArrayList<>(1);
    /** Where it is named after its declaration. */
    public final List<Expr.Name> uses = new ArrayList<>(2);

    final int from;
    int to = Integer.MAX_VALUE;
    /** The variable of the same name that this one hides. */
    @Nullable
    Local hidden;

    Local(Expr.Name declaration, int from) {
        this.declaration = declaration;
        this.from = from;
    }

    public String name() {
        return declaration.name();
    }

    public boolean isVisibleAt(int offset) {
        return offset >= from && offset <= to;
    }

    public boolean isImplicit() {
        return declaration.span().length() == 0;
    }
}

package org.tilewright.lua.syntax;

import java.util.List;
import java.util.Optional;

/**
 * One place where a variable or a table's field gets a value.
 *
 * @param target the name, member, index or field that is set
 * @param owner the table, for a field; else the target again
 * @param statement the offset above which its comments are
 */
public record Write(Expr target, Expr owner, Origin origin, int statement) {
    /** The name under which the items of a list, and fields with computed keys, are written. */
    public static final String ITEMS = "[]";

    /** The expression that is stored, where there is one for it alone. */
    public Optional<Expr> value() {
        return origin instanceof Listed listed && listed.index < listed.values.size()
                ? Optional.of(listed.values.get(listed.index))
                : Optional.empty();
    }

    /** Where the value comes from. */
    public sealed interface Origin {}

    /** One of a list of values, of which the last may stand for several. */
    public record Listed(List<Expr> values, int index) implements Origin {}

    /** One of the variables of {@code for ... in}. */
    public record Looped(List<Expr> iterator, int index) implements Origin {}

    /** The variable of a counting loop. */
    public record Counted() implements Origin {}

    /** One of a function's parameters. */
    public record Passed(Expr.Function function, int index) implements Origin {}
}

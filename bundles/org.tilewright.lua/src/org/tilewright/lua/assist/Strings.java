package org.tilewright.lua.assist;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Type;

/** Proposes the strings that a place allows: a parameter's own words, and the project's names. */
final class Strings {
    private final LuaProject project;
    private final Inference types;

    Strings(LuaProject project, Inference types) {
        this.project = project;
        this.types = types;
    }

    private void each(Type expected, BiConsumer<String, Doc> action) {
        expected.options(Type.Text.class).forEach(it -> action.accept(it.text(), Doc.plain("string", "")));
        NameKind.of(expected)
                .forEach(kind -> project.names(kind).forEach(name -> action.accept(name.text(), Doc.of(name))));
    }

    /** With the cursor in a string. A proposal takes the place of all of it, and closes it if need be. */
    List<Proposal> inside(Expr string, int offset) {
        Chunk chunk = string.chunk;
        Span inside = Constants.inside(string);
        char quote = chunk.text().charAt(string.start);
        boolean open = inside.end() == string.span().end();
        Offers offers = new Offers(
                chunk.text(new Span(inside.start(), offset)),
                new Span(inside.start(), open ? offset : string.span().end()));
        if (quote != '[') {
            each(
                    types.calls().expected(string),
                    (text, doc) ->
                            offers.add(text, 0, Proposal.Kind.TEXT, doc, Constants.escaped(text, quote) + quote));
            if (string.parent().isPresent() && string.parent().get() instanceof Expr.Index index) {
                types.members()
                        .all(types.of(index.object), offers::wants)
                        .forEach(field -> offers.add(
                                field.name(),
                                1,
                                Proposal.Kind.FIELD,
                                Doc.of(field, types),
                                Constants.escaped(field.name(), quote) + quote));
            }
        }
        return offers.best();
    }

    /** Where no quote has been typed yet. */
    void quoted(Type expected, Offers offers, int rank) {
        each(expected, (text, doc) -> offers.add(text, rank, Proposal.Kind.TEXT, doc, literal(text)));
    }

    /** As the keys of a constructor. */
    void keys(Type expected, Set<String> given, Offers offers, int rank) {
        each(expected, (text, doc) -> {
            if (!given.contains(text)) {
                offers.add(
                        text,
                        rank,
                        Proposal.Kind.KEY,
                        doc,
                        (Lexer.isName(text) ? text : "[" + literal(text) + "]") + " = ");
            }
        });
    }

    private static String literal(String text) {
        return "'" + Constants.escaped(text, '\'') + "'";
    }
}

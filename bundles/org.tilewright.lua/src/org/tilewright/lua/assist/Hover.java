package org.tilewright.lua.assist;

import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Write;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Type;

/** What there is to say of the name, string or tile number under the pointer. */
public record Hover(Span span, Doc doc, Optional<Tile> tile) {
    private static final int LONGEST_TRAIL = 12;

    /**
     * A number that stands for a tile.
     *
     * @param node the name that the layer was found by, or empty if it may be the script's own
     */
    public record Tile(int number, String node) {}

    public static Optional<Hover> at(LuaProject project, Chunk chunk, int offset) {
        Inference types = new Inference(project, chunk);
        return chunk.at(offset).flatMap(expr -> {
            Optional<Tile> tile = tileOf(expr, types);
            return types.symbol(expr)
                    .map(symbol -> Doc.of(symbol, types))
                    .or(() -> tile.map(it -> Doc.plain("tile " + it.number, "")))
                    .or(() -> Navigation.named(project, types, expr).stream()
                            .findFirst()
                            .map(Doc::of))
                    .map(doc -> new Hover(expr.nameSpan(), doc, tile));
        });
    }

    /**
     * Of the name at a cursor, or else of the call that it is in. A module, or a value of the API, gives its first
     * member.
     */
    public static Optional<Doc> around(LuaProject project, Chunk chunk, int offset) {
        Inference types = new Inference(project, chunk);
        return chunk.at(offset)
                .flatMap(types::symbol)
                .or(() -> Hint.callAt(chunk, offset).flatMap(call -> types.symbol(call.callee)))
                .map(symbol -> symbol.entry().isPresent()
                        ? Doc.of(symbol, types)
                        : pageOf(types.of(symbol), types.library()).orElseGet(() -> Doc.of(symbol, types)));
    }

    private static Optional<Doc> pageOf(Type type, Library library) {
        return type.options().stream()
                .map(option -> option instanceof Type.Module it
                        ? it.name()
                        : option instanceof Type.Named it && library.isType(it.name()) ? it.name() : "")
                .flatMap(owner -> library.membersOf(owner).values().stream())
                .flatMap(first -> first.entry().stream())
                .findFirst()
                .map(entry -> Doc.of(entry, library));
    }

    /** A local's value is a tile if any of its uses is. */
    private static Optional<Tile> tileOf(Expr expr, Inference types) {
        Optional<Integer> number = Constants.of(expr)
                .filter(value -> value instanceof Double it && it >= 0 && it == it.intValue())
                .map(value -> ((Double) value).intValue());
        Expr named = expr.stored().map(Write::target).orElse(expr);
        Stream<Expr> uses = named instanceof Expr.Name name
                ? name.local().stream().flatMap(local -> local.uses.stream())
                : Stream.of();
        return number.flatMap(value -> Stream.concat(Stream.of(expr), uses)
                .filter(use -> types.calls().expected(use).mayBe(Type.TILE))
                .findFirst()
                .map(use -> new Tile(value, layerOf(use, types))));
    }

    /** Follows the tilemap back through variables and calls, to a call that was given a node's name. */
    private static String layerOf(Expr use, Inference types) {
        Optional<Expr> at = use.parent()
                .map(parent -> parent instanceof Expr.Operation it ? it.left == use ? it.right : it.left : parent);
        for (int step = 0; step < LONGEST_TRAIL && at.isPresent(); step++) {
            if (at.get() instanceof Expr.Call call
                    && !call.arguments.isEmpty()
                    && NameKind.of(types.calls().argument(call, 0)).contains(NameKind.NODE)) {
                return Constants.of(call.arguments.getFirst())
                        .map(Object::toString)
                        .orElse("");
            }
            at = switch (at.get()) {
                case Expr.Call call ->
                    Optional.of(call.callee instanceof Expr.Member member ? member.object : call.callee);
                case Expr other ->
                    types.symbol(other)
                            .flatMap(symbol -> symbol.writes().stream()
                                    .flatMap(write -> write.value().stream())
                                    .filter(value -> !(value instanceof Expr.Literal))
                                    .findFirst());
            };
        }
        return "";
    }
}

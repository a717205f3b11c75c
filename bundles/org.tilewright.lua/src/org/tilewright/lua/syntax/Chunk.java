package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.values.AssetPath;

/**
 * A parsed script. It holds flat lists and no tree of statements, so that nothing needs to recurse over it. It never
 * changes once it is made, so any thread may read it.
 */
public final class Chunk {
    public final List<Fault> faults = new ArrayList<>();
    /** In the order of their declarations. */
    public final List<Local> locals = new ArrayList<>();
    /** Each place that names a global, by name. */
    public final Map<String, List<Expr.Name>> globals = new LinkedHashMap<>();

    public final Map<String, List<Write>> globalWrites = new LinkedHashMap<>();
    /** By the field's name, or {@link Write#ITEMS}. */
    public final Map<String, List<Write>> fieldWrites = new LinkedHashMap<>();
    /** Members, and the indexes and fields that have a name. */
    public final List<Expr> members = new ArrayList<>();

    public final List<Expr.Call> calls = new ArrayList<>();
    /** The calls of {@code setmetatable} that have both arguments. */
    public final List<Expr.Call> joins = new ArrayList<>();

    public final List<Expr.Literal> strings = new ArrayList<>();
    /** In the order that they start, without the main one. */
    public final List<Expr.Function> functions = new ArrayList<>();
    /** Each block and constructor, from its first token to the start of the one that closes it. */
    public final List<Span> blocks = new ArrayList<>();

    public final Tokens tokens;
    public final Expr.Function main;

    final @Nullable Expr[] byToken;
    int expressions;

    private final String text;
    private final AssetPath path;

    public Chunk(AssetPath path, String text) {
        this.path = path;
        this.text = text;
        tokens = new Tokens(text, faults::add);
        byToken = new @Nullable Expr[tokens.count()];
        main = new Expr.Function(this, 0);
        new StatementParser(this).parse();
        faults.sort(Comparator.comparingInt(fault -> fault.span().start()));
    }

    public AssetPath path() {
        return path;
    }

    public String text() {
        return text;
    }

    public String text(Span span) {
        return text.substring(span.start(), span.end());
    }

    public int expressionCount() {
        return expressions;
    }

    /** What a token names or is. A dot gives its member, and a constructor's brace or comma its table. */
    public Optional<Expr> ofToken(int index) {
        return index < 0 ? Optional.empty() : Optional.ofNullable(byToken[index]);
    }

    /** The name, number or string that a cursor touches. */
    public Optional<Expr> at(int offset) {
        return IntStream.of(tokens.before(offset + 1), tokens.before(offset))
                .filter(index -> switch (tokens.kind(index)) {
                    case NAME, STRING, NUMBER -> offset <= tokens.end(index);
                    default -> false;
                })
                .boxed()
                .flatMap(index -> ofToken(index).stream())
                .findFirst();
    }

    /** The innermost function around a cursor, or the main one. */
    public Expr.Function functionAt(int offset) {
        return functions.reversed().stream()
                .filter(each -> each.start < offset && offset < each.end)
                .findFirst()
                .orElse(main);
    }

    /** The locals that can be named at a place, the nearest first. */
    public Collection<Local> localsAt(int offset) {
        Map<String, Local> seen = new LinkedHashMap<>();
        locals.reversed().stream()
                .filter(local -> local.isVisibleAt(offset))
                .forEach(local -> seen.putIfAbsent(local.name(), local));
        return seen.values();
    }
}

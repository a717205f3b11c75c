package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.syntax.Tokens;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Symbol;
import org.tilewright.lua.types.Type;

/** What can be typed at a place, best first. */
public final class Completion {
    /** No more proposals than this are made. */
    public static final int MOST = 200;

    private static final List<String> STATEMENTS = List.of(
            "local",
            "function",
            "if",
            "for",
            "while",
            "return",
            "end",
            "else",
            "elseif",
            "break",
            "repeat",
            "until",
            "do",
            "goto");
    private static final List<String> VALUES = List.of("true", "false", "nil", "not", "function");
    private static final List<String> AFTER_VALUE = List.of("then", "do", "and", "or", "in");
    /** These end in a character that opens the list, which is not wanted just after them. */
    private static final Set<Token> ENDED = Set.of(Token.NUMBER, Token.STRING, Token.CONCAT, Token.ELLIPSIS);

    private static final int KEYS = 0;
    /** Ranks from here on are those of locals, by how near they are. */
    private static final int LOCALS = 1_000;

    private static final int OWN = 2_000;
    private static final int KEYWORDS = 3_000;
    private static final int ENGINE = 4_000;
    private static final int STANDARD = 5_000;

    private final Chunk chunk;
    private final Inference types;
    private final Strings strings;
    private final Offers offers;
    private final int offset;
    /** The token before the word that is being typed. */
    private final int previous;

    private Completion(LuaProject project, Chunk chunk, int offset) {
        this.chunk = chunk;
        this.offset = offset;
        types = new Inference(project, chunk);
        strings = new Strings(project, types);
        int start = offset;
        while (start > 0 && Lexer.isWordPart(chunk.text().charAt(start - 1))) {
            start--;
        }
        offers = new Offers(chunk.text().substring(start, offset), new Span(start, offset));
        previous = chunk.tokens.before(start);
    }

    public static List<Proposal> at(LuaProject project, Chunk chunk, int offset) {
        return new Completion(project, chunk, offset).propose();
    }

    private List<Proposal> propose() {
        Tokens tokens = chunk.tokens;
        int comment = tokens.commentBefore(offset);
        if (comment >= 0 && offset <= tokens.comments().get(comment).end()) {
            Tags.propose(
                    chunk.text(new Span(tokens.comments().get(comment).start(), offers.replaced.start())),
                    types,
                    offers);
            return offers.best();
        }
        int token = tokens.before(offset);
        Optional<Expr> string = chunk.ofToken(token)
                .filter(it -> Constants.isString(it) && Constants.inside(it).touches(offset));
        if (string.isPresent()) {
            return strings.inside(string.get(), offset);
        }
        if (ENDED.contains(tokens.kind(token)) && offset <= tokens.end(token)) {
            return List.of();
        }
        switch (tokens.kind(previous)) {
            case DOT, COLON -> chunk.ofToken(previous).ifPresent(member -> members((Expr.Member) member));
            case LOCAL -> keywords(List.of("function"), KEYWORDS);
            case FUNCTION -> functionNames();
            case FOR, GOTO, LABEL -> {}
            default -> {
                if (!isDeclaring()) {
                    names();
                }
            }
        }
        return offers.best();
    }

    /** Whether the cursor is in a list of names after {@code local}, {@code for} or a function's parenthesis. */
    private boolean isDeclaring() {
        int at = previous;
        while (chunk.tokens.kind(at) == Token.COMMA && chunk.tokens.kind(at - 1) == Token.NAME) {
            at -= 2;
        }
        return switch (chunk.tokens.kind(at)) {
            case LOCAL, FOR -> true;
            case OPEN -> {
                do {
                    at--;
                } while (Set.of(Token.NAME, Token.DOT, Token.COLON).contains(chunk.tokens.kind(at)));
                yield chunk.tokens.kind(at) == Token.FUNCTION;
            }
            default -> false;
        };
    }

    private void members(Expr.Member member) {
        Type owner = types.of(member.object);
        for (Symbol symbol : types.members().all(owner, name -> offers.wants(name) && Lexer.isName(name))) {
            if (symbol.declared().isPresent() || symbol.writes().stream().anyMatch(write -> write.target() != member)) {
                member(member, owner, symbol);
            }
        }
    }

    private void member(Expr.Member member, Type owner, Symbol symbol) {
        boolean method = isMethod(symbol, owner);
        boolean fits = member.colon ? method : !method;
        if (member.colon && !method && (symbol.declared().isPresent() || !isCallable(types.of(symbol)))) {
            return;
        }
        // A method that is chosen after a dot brings its colon.
        boolean mends = method && !member.colon && (symbol.declared().isPresent() || !isClass(member.object));
        int rank = symbol.name().startsWith("__") ? STANDARD : fits ? OWN : ENGINE;
        offers.add(
                symbol.name(),
                rank,
                () -> proposal(
                        symbol,
                        Proposal.Kind.FIELD,
                        mends ? new Span(member.sign, offset) : offers.replaced,
                        mends ? ":" : "",
                        method && (mends || member.colon)));
    }

    private boolean isClass(Expr object) {
        return types.of(object)
                .options(Type.Table.class)
                .anyMatch(table -> !table.instance()
                        && types.members()
                                .find(table, "__index")
                                .flatMap(it -> it.writes().stream().findFirst())
                                .filter(write -> write.owner().name().equals(object.name()))
                                .isPresent());
    }

    private boolean isMethod(Symbol symbol, Type owner) {
        if (symbol.entry().isPresent()) {
            return symbol.declared().get().method()
                    || symbol.entry().get().owner().equals("string")
                            && !(owner instanceof Type.Module)
                            && !symbol.name().equals("char");
        }
        Type type = types.of(symbol);
        return type.options(Type.Closure.class)
                        .anyMatch(it -> it.function().parameters.stream()
                                .limit(1)
                                .anyMatch(first -> first.name().equals("self")))
                || type.options(Type.Signature.class)
                        .anyMatch(it -> it.parameters().stream()
                                .limit(1)
                                .anyMatch(first -> first.name().equals("self")));
    }

    private static boolean isCallable(Type type) {
        return type.options().stream()
                .anyMatch(option -> option instanceof Type.Closure || option instanceof Type.Signature);
    }

    private Proposal proposal(Symbol symbol, Proposal.Kind kind, Span span, String sign, boolean withColon) {
        Type type = types.of(symbol);
        String text = sign + symbol.name();
        if (!isCallable(type)) {
            return offers.proposal(
                    symbol.name(),
                    type instanceof Type.Module ? Proposal.Kind.MODULE : kind,
                    Doc.of(symbol, types),
                    span,
                    text);
        }
        int hidden = withColon && symbol.declared().filter(Declared::method).isEmpty() ? 1 : 0;
        boolean takes = type.options(Type.Signature.class)
                        .anyMatch(it -> it.parameters().size() > hidden)
                || type.options(Type.Closure.class)
                        .anyMatch(it -> it.function().parameters.size() > hidden
                                || it.function().isVariadic());
        boolean bare = chunk.text().startsWith("(", offset) || chunk.text().startsWith("{", offset) || wantsFunction();
        return offers.proposal(
                symbol.name(),
                Proposal.Kind.FUNCTION,
                Doc.of(symbol, types),
                span,
                text + (bare ? "" : takes ? "(" + Offers.CARET + ")" : "()"));
    }

    private boolean wantsFunction() {
        Type expected = expected();
        return expected.mayBe(new Type.Named("function")) || isCallable(expected);
    }

    /** What the value that begins at the cursor should be. */
    private Type expected() {
        Optional<Expr> before = chunk.ofToken(previous);
        if (before.isPresent() && before.get() instanceof Expr.Call call) {
            return types.calls().argument(call, Hint.argumentAt(call, offset));
        }
        return chunk.at(offset).map(types.calls()::expected).orElse(Type.ANY);
    }

    private void functionNames() {
        if (chunk.tokens.kind(previous - 1) != Token.LOCAL
                && !chunk.tokens.kind(previous - 1).wantsValue()) {
            Templates.callbacks(types, offers, "", OWN);
        }
    }

    private void names() {
        Token before = chunk.tokens.kind(previous);
        Optional<Expr> list = chunk.ofToken(previous);
        if (list.isPresent() && list.get() instanceof Expr.Table table && keys(table)) {
            return;
        }
        Type expected = expected().withoutNil();
        if (before.wantsValue()) {
            strings.quoted(expected, offers, KEYS + 1);
            Templates.function(expected, chunk, offers, KEYS);
            keywords(VALUES, expected.mayBe(Type.BOOLEAN) ? KEYS : KEYWORDS);
        } else {
            boolean newLine = Lines.beginsLine(chunk.text(), offers.replaced.start());
            if (!newLine) {
                keywords(AFTER_VALUE, KEYS);
            } else if (chunk.functionAt(offset) == chunk.main) {
                Templates.callbacks(types, offers, "function ", OWN);
            }
            keywords(STATEMENTS, KEYWORDS);
        }
        int rank = LOCALS;
        for (Local local : chunk.localsAt(offers.replaced.start())) {
            variable(Symbol.of(local), Proposal.Kind.LOCAL, Math.min(rank++, OWN - 1), expected);
        }
        globals(expected);
    }

    private void globals(Type expected) {
        Stream.of(
                        chunk.globalWrites.keySet(),
                        Set.of("params"),
                        types.library().membersOf(ApiEntry.GLOBALS).keySet())
                .flatMap(Set::stream)
                .filter(offers::wants)
                .flatMap(name -> types.global(chunk, name).stream())
                .filter(symbol -> symbol.writes().size() != 1
                        || !symbol.writes().getFirst().target().span().touches(offset))
                .forEach(symbol -> variable(
                        symbol,
                        Proposal.Kind.FIELD,
                        !symbol.writes().isEmpty() || symbol.name().equals("params")
                                ? OWN
                                : types.library().isStandard(symbol.name()) ? STANDARD : ENGINE,
                        expected));
    }

    /** A local of the type that is expected comes before all others. */
    private void variable(Symbol symbol, Proposal.Kind kind, int rank, Type expected) {
        boolean fits = kind == Proposal.Kind.LOCAL
                && !expected.mayBe(Type.ANY)
                && offers.wants(symbol.name())
                && fits(types.of(symbol), expected);
        offers.add(
                symbol.name(),
                fits ? rank - LOCALS + 2 : rank,
                () -> proposal(symbol, kind, offers.replaced, "", false));
    }

    private boolean fits(Type given, Type expected) {
        return given.options().stream().anyMatch(expected::mayBe)
                || given.mayBe(Type.NUMBER) && expected.mayBe(Type.INTEGER)
                || given.mayBe(Type.INTEGER) && expected.mayBe(Type.NUMBER)
                || expected.mayBe(new Type.Named("position"))
                        && types.members().find(given, "x").isPresent();
    }

    /** Offers the keys that a table should have and has not, and says whether nothing else belongs there. */
    private boolean keys(Expr.Table table) {
        Type expected = types.calls().expected(table);
        Set<String> given = table.fields.stream()
                .filter(field -> !field.nameSpan().touches(offset))
                .map(Expr::name)
                .collect(Collectors.toSet());
        List<Symbol> keys = types
                .members()
                .all(
                        Type.of(expected.options().stream()
                                .filter(option -> !(option instanceof Type.Named named)
                                        || !types.library().isObject(named.name()))
                                .toList()),
                        name -> true)
                .stream()
                .filter(key -> key.entry()
                        .filter(entry -> entry.owner().equals("string"))
                        .isEmpty())
                .toList();
        boolean assigned = chunk.tokens.kind(chunk.tokens.before(offset) + 1) == Token.ASSIGN;
        keys.stream()
                .filter(key -> !given.contains(key.name()))
                .forEach(key -> offers.add(
                        key.name(), KEYS, Proposal.Kind.KEY, Doc.of(key, types), key.name() + (assigned ? "" : " = ")));
        expected.options(Type.Mapping.class).forEach(mapping -> {
            strings.keys(mapping.key(), given, offers, KEYS);
            strings.quoted(mapping.key().equals(Type.INTEGER) ? mapping.value() : Type.ANY, offers, KEYS);
        });
        return !keys.isEmpty();
    }

    private void keywords(List<String> words, int rank) {
        words.forEach(
                word -> offers.add(word, rank + words.indexOf(word), Proposal.Kind.KEYWORD, Doc.plain("", ""), word));
    }
}

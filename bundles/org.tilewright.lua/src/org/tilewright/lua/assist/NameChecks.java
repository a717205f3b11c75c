package org.tilewright.lua.assist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.syntax.Write;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.Symbol;
import org.tilewright.lua.types.Type;

/** Finds names that are not there, and locals that are not used. */
final class NameChecks {
    /** Each costs a search of a table for a name like it. */
    private static final int MOST_DOUBTS = 50;

    private final Inference types;
    private final Library library;
    private final Chunk chunk;
    private final Findings findings;
    private int doubts;

    NameChecks(Inference types, Findings findings) {
        this.types = types;
        this.findings = findings;
        library = types.library();
        chunk = types.home();
    }

    void run() {
        for (Expr expr : chunk.members) {
            if (expr instanceof Expr.Member member && !member.name().isEmpty()) {
                member(member);
            } else if (expr instanceof Expr.Field field) {
                key(field);
            }
        }
        if (chunk.locals.stream().noneMatch(local -> local.name().equals("_ENV"))) {
            chunk.globals.forEach(this::global);
        }
        chunk.locals.forEach(this::local);
    }

    private void local(Local local) {
        if (local.writes.getFirst().origin() instanceof Write.Listed listed
                && !local.name().startsWith("_")
                && local.uses.stream().allMatch(Expr.Name::isWritten)) {
            // One of several results may be there only to reach a later one.
            boolean placeholder = chunk.tokens.kind(
                                    chunk.tokens.before(local.declaration.span().end()) + 1)
                            == Token.COMMA
                    && listed.index() >= listed.values().size() - 1;
            if (!placeholder) {
                findings.add(
                        local.declaration.span(),
                        false,
                        "'" + local.name() + "' is never " + (local.uses.isEmpty() ? "used" : "read"),
                        Optional.empty());
            }
        }
    }

    private void global(String name, List<Expr.Name> uses) {
        if (!findings.hasRoom(false) || name.equals("_ENV")) {
            return;
        }
        Optional<Symbol> symbol = types.global(chunk, name);
        if (symbol.isEmpty()) {
            Optional<String> meant = Fuzzy.nearest(
                    name,
                    Stream.of(
                                    chunk.localsAt(uses.getFirst().start).stream()
                                            .map(Local::name),
                                    chunk.globalWrites.keySet().stream(),
                                    Stream.of("params"),
                                    library.membersOf(ApiEntry.GLOBALS).keySet().stream())
                            .flatMap(names -> names));
            boolean local = chunk.locals.stream().anyMatch(each -> each.name().equals(name));
            uses.forEach(use -> findings.unknown(
                    use.span(),
                    false,
                    "'" + name + "' is not defined"
                            + (local ? " here: its local is further down or in another block" : ""),
                    meant));
        } else if (uses.size() == 1
                && symbol.get().declared().isEmpty()
                && types.of(symbol.get()) instanceof Type.Closure) {
            Fuzzy.nearest(
                            name,
                            library.membersOf(ApiEntry.CALLBACKS).keySet().stream()
                                    .filter(it -> !chunk.globalWrites.containsKey(it)))
                    .ifPresent(meant -> findings.unknown(
                            uses.getFirst().span(), false, "The game never calls '" + name + "'", Optional.of(meant)));
        }
    }

    private void member(Expr.Member member) {
        Type owner = types.of(member.object).withoutNil();
        if (owner.equals(Type.ANY)
                || !findings.hasRoom(true)
                || types.symbol(member).isPresent()) {
            return;
        }
        List<Type> known = owner.options().stream()
                .filter(option -> !option.equals(Type.ANY))
                .toList();
        boolean closed = known.stream().allMatch(this::isClosed);
        boolean sure = closed && !owner.mayBe(Type.ANY);
        boolean engine = sure && known.stream().allMatch(this::isEngines);
        if (!engine && !findings.hasRoom(false)
                || !sure && (!closed && !isChecked(member, owner) || doubts++ >= MOST_DOUBTS)) {
            return;
        }
        Optional<String> meant = Fuzzy.nearest(
                member.name(),
                types
                        .members()
                        .all(
                                owner,
                                name -> Math.abs(name.length() - member.name().length()) <= 2)
                        .stream()
                        .map(Symbol::name));
        if (sure || meant.isPresent()) {
            String what = owner instanceof Type.Named named
                    ? named.name()
                    : member.object.name().isEmpty() ? "This" : member.object.name();
            findings.unknown(member.nameSpan(), engine, what + " has no '" + member.name() + "'", meant);
        }
    }

    private boolean isEngines(Type type) {
        return type instanceof Type.Module module
                ? !library.isStandard(module.name())
                : type instanceof Type.Named named && library.isObject(named.name());
    }

    /** Whether all its members are declared. */
    private boolean isClosed(Type type) {
        return type instanceof Type.Module
                || type.equals(Type.STRING)
                || type instanceof Type.Named named && library.isType(named.name());
    }

    /**
     * A script's own tables may be filled out of sight, so only {@code params} and calls of their functions are
     * doubted.
     */
    private boolean isChecked(Expr.Member member, Type owner) {
        Token next = chunk.tokens.kind(chunk.tokens.before(member.span().end()) + 1);
        return owner.options().stream().allMatch(Type.Table.class::isInstance)
                && (next == Token.OPEN || member.object.name().equals("params"))
                && types.members().find(owner, Write.ITEMS).isEmpty();
    }

    private void key(Expr.Field field) {
        if (types.calls().expected(field.table).withoutNil() instanceof Type.Named named
                && library.isType(named.name())
                && !library.isObject(named.name())
                && !library.membersOf(named.name()).containsKey(field.name())) {
            findings.unknown(
                    field.nameSpan(),
                    false,
                    named.name() + " has no '" + field.name() + "'",
                    Fuzzy.nearest(field.name(), library.membersOf(named.name()).keySet().stream()));
        }
    }
}

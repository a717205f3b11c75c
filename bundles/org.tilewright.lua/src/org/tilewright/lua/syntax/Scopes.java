package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The variables and labels in force as the parser goes, and the record of what is written to each. */
final class Scopes {
    /** Lua's own limit for one function. */
    private static final int MOST_LOCALS = 200;

    private final Cursor in;
    private final Chunk chunk;
    private final Map<String, Local> visible = new HashMap<>();
    private final List<Local> active = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();

    Scopes(Cursor in) {
        this.in = in;
        chunk = in.chunk;
    }

    /** A {@code goto} that has not met its label yet, with the number of locals in force there. */
    private record Jump(String label, int token, int locals) {}

    /** {@code base} is the number of locals in force outside its function. */
    private record Block(
            Expr.Function function, int base, int locals, boolean inLoop, Set<String> labels, List<Jump> pending) {}

    Expr.Function function() {
        return blocks.getLast().function;
    }

    boolean inLoop() {
        return blocks.getLast().inLoop;
    }

    void open(Expr.Function function) {
        blocks.add(new Block(function, active.size(), active.size(), false, new HashSet<>(), new ArrayList<>()));
    }

    void open(boolean loop) {
        Block outer = blocks.getLast();
        blocks.add(new Block(
                outer.function, outer.base, active.size(), loop || outer.inLoop, new HashSet<>(), new ArrayList<>()));
    }

    void close() {
        Block block = blocks.removeLast();
        while (active.size() > block.locals) {
            Local local = active.removeLast();
            local.to = in.start();
            Local hidden = local.hidden;
            if (hidden == null) {
                visible.remove(local.name());
            } else {
                visible.put(local.name(), hidden);
            }
        }
        for (Jump jump : block.pending) {
            if (blocks.isEmpty() || function() != block.function) {
                in.fault(jump.token, "No label '" + jump.label + "' can be reached from here");
            } else {
                jump(jump.label, jump.token);
            }
        }
    }

    void jump(String label, int token) {
        Block block = blocks.getLast();
        if (!block.labels.contains(label)) {
            block.pending.add(new Jump(label, token, active.size()));
        }
    }

    /** A label that ends its block lies outside the scope of the block's locals. */
    void label(String label, int token, boolean last) {
        Block block = blocks.getLast();
        if (!block.labels.add(label)) {
            in.fault(token, "This block has a label '" + label + "' already");
        }

        for (Jump jump : block.pending) {
            if (jump.label.equals(label) && !last && jump.locals < active.size()) {
                in.fault(
                        jump.token,
                        "This jumps into the scope of the local '"
                                + active.get(jump.locals).name() + "'");
            }
        }
        block.pending.removeIf(jump -> jump.label.equals(label));
    }

    /** Takes a name, which is not yet bound to a variable. */
    Expr.Name name() {
        int token = in.index;
        String word = in.word();
        Expr.Name name = new Expr.Name(chunk, in.end() - word.length(), in.end(), word);
        if (!word.isEmpty()) {
            chunk.byToken[token] = name;
        }
        return name;
    }

    Expr.Name use() {
        Expr.Name name = name();
        Local local = visible.get(name.name());
        if (local != null) {
            name.local = local;
            local.uses.add(name);
        } else if (!name.name().isEmpty()) {
            chunk.globals.computeIfAbsent(name.name(), key -> new ArrayList<>()).add(name);
        }
        return name;
    }

    Local declare(Expr.Name name, Write.Origin origin, int statement) {
        Local local = new Local(name, in.end() + 1);
        name.local = local;
        write(name, origin, statement);
        if (!name.name().isEmpty()) {
            local.hidden = visible.put(name.name(), local);
            active.add(local);
            chunk.locals.add(local);
            if (active.size() - blocks.getLast().base == MOST_LOCALS + 1) {
                chunk.faults.add(new Fault(
                        name.span(), "Lua allows " + MOST_LOCALS + " locals at once in a function or a file"));
            }
        }
        return local;
    }

    /** Records an assignment, if the target is something that can be set. */
    Optional<Write> write(Expr target, Write.Origin origin, int statement) {
        Expr owner = switch (target) {
            case Expr.Member member -> member.object;
            case Expr.Index index -> index.object;
            case Expr.Field field -> field.table;
            default -> target;
        };
        Write write = new Write(target, owner, origin, statement);
        if (target instanceof Expr.Name name) {
            name.written = true;
            Local local = name.local;
            (local != null ? local.writes : chunk.globalWrites.computeIfAbsent(name.name(), key -> new ArrayList<>()))
                    .add(write);
        } else if (owner == target) {
            return Optional.empty();
        } else {
            add(target.name().isEmpty() ? Write.ITEMS : target.name(), write);
        }
        write.value().ifPresent(value -> value.stored = write);
        return Optional.of(write);
    }

    /** {@code table.insert} is how most lists get their items. */
    void called(Expr.Call call) {
        chunk.calls.add(call);
        call.inFunction = function() != chunk.main;
        if (call.arguments.size() == 2 && call.callee.name().equals("setmetatable")) {
            chunk.joins.add(call);
        }
        if (call.callee instanceof Expr.Member member
                && member.name().equals("insert")
                && member.object.name().equals("table")
                && call.arguments.size() > 1) {
            add(
                    Write.ITEMS,
                    new Write(
                            call,
                            call.arguments.getFirst(),
                            new Write.Listed(call.arguments, call.arguments.size() - 1),
                            call.start));
        }
    }

    private void add(String field, Write write) {
        chunk.fieldWrites.computeIfAbsent(field, key -> new ArrayList<>()).add(write);
    }
}

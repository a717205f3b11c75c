package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Write;

/**
 * Works out types on demand, for one question about one script, and remembers them until it is dropped. A variable
 * may be anything that is ever assigned to it. One thread owns it.
 */
public final class Inference {
    /** A longer chain of dependencies than this ends in {@link Type#ANY}, so that the stack holds. */
    private static final int DEEPEST = 60;
    /** How many of a name's assignments are looked at. */
    static final int MOST_WRITES = 12;

    private final Scripts scripts;
    private final Chunk home;
    private final Members members = new Members(this);
    private final Classes classes = new Classes(this);
    private final Calls calls = new Calls(this);
    private final Map<Chunk, @Nullable Type[]> known = new HashMap<>();
    /** Of the home script's expressions. */
    private final @Nullable Symbol[] symbols;

    private final @Nullable Type[] homeTypes;
    /** By the target of the write. */
    private final @Nullable Notes[] homeNotes;

    private final Map<Write, Notes> notes = new IdentityHashMap<>();
    private final Map<String, Optional<Symbol>> homeGlobals = new HashMap<>();
    private final Map<String, List<Chunk>> sharers = new HashMap<>();
    private int depth;

    public Inference(Scripts scripts, Chunk home) {
        this.scripts = scripts;
        this.home = home;
        symbols = new @Nullable Symbol[home.expressionCount()];
        homeTypes = new @Nullable Type[symbols.length];
        homeNotes = new @Nullable Notes[symbols.length];
    }

    public Chunk home() {
        return home;
    }

    public Library library() {
        return scripts.library();
    }

    public Members members() {
        return members;
    }

    public Calls calls() {
        return calls;
    }

    Scripts scripts() {
        return scripts;
    }

    Classes classes() {
        return classes;
    }

    /** The names of the project's classes and aliases. */
    public List<String> definedTypes() {
        return classes.all().flatMap(each -> each.keySet().stream()).distinct().toList();
    }

    List<Chunk> sharing(String path) {
        return sharers.computeIfAbsent(
                path,
                key -> Stream.concat(
                                Stream.of(home),
                                scripts.mentioning(path).stream()
                                        .filter(chunk -> !chunk.path().equals(home.path())))
                        .toList());
    }

    public Notes notes(Write write) {
        if (write.target().chunk != home) {
            return notes.computeIfAbsent(write, Notes::of);
        }
        Notes found = homeNotes[write.target().id];
        if (found == null) {
            found = Notes.of(write);
            homeNotes[write.target().id] = found;
        }
        return found;
    }

    /** Where {@code ---@param} names a parameter. */
    public Optional<Site> noteOn(Local local) {
        return local.writes.getFirst().origin() instanceof Write.Passed passed
                ? noteOn(passed, local.name()).flatMap(Declared::site)
                : Optional.empty();
    }

    private Optional<Declared> noteOn(Write.Passed passed, String name) {
        return passed.function().stored().map(stored -> notes(stored).parameters.get(name));
    }

    public Type of(Expr expr) {
        @Nullable
        Type[] types = expr.chunk == home
                ? homeTypes
                : known.computeIfAbsent(expr.chunk, chunk -> new @Nullable Type[chunk.expressionCount()]);
        Type type = types[expr.id];
        if (type == null) {
            // This is what a type that depends on itself finds.
            types[expr.id] = Type.ANY;
            depth++;
            type = depth > DEEPEST ? Type.ANY : infer(expr);
            depth--;
            types[expr.id] = type;
        }
        return type;
    }

    boolean isIdle() {
        return depth == 0;
    }

    Type guarded(Supplier<Type> work) {
        if (depth >= DEEPEST) {
            return Type.ANY;
        }
        depth++;
        Type type = work.get();
        depth--;
        return type;
    }

    private Type infer(Expr expr) {
        return switch (expr) {
            case Expr.Literal literal ->
                switch (literal.kind) {
                    case NUMBER -> Type.NUMBER;
                    case STRING -> Type.STRING;
                    case TRUE, FALSE -> Type.BOOLEAN;
                    case NIL -> Type.NIL;
                    default -> Type.ANY;
                };
            case Expr.Name name -> ofName(name);
            case Expr.Member member -> ofMember(member);
            case Expr.Index index -> symbol(index).map(this::of).orElseGet(() -> members.items(of(index.object)));
            case Expr.Field field -> of(field.value);
            case Expr.Call call -> calls.result(call, 0);
            case Expr.Function function -> new Type.Closure(function);
            case Expr.Table table -> new Type.Table(table, false);
            case Expr.Operation operation -> operate(operation);
        };
    }

    private static Type valuesOf(Type table) {
        return Type.of(
                table.options(Type.Mapping.class).map(Type.Mapping::value).toList());
    }

    private Type ofName(Expr.Name name) {
        Optional<Local> local = name.local();
        if (local.isPresent()) {
            return local.get().declaration == name ? of(Symbol.of(local.get())) : of(local.get().declaration);
        }
        Optional<Symbol> symbol = symbol(name);
        return symbol.isPresent() ? of(symbol.get()) : Type.ANY;
    }

    private Type ofMember(Expr.Member member) {
        Optional<Symbol> symbol = symbol(member);
        return symbol.isPresent() ? of(symbol.get()) : valuesOf(of(member.object));
    }

    private Type operate(Expr.Operation it) {
        return switch (it.operator) {
            case OPEN -> of(it.left);
            case AND -> of(it.right);
            case OR -> of(it.left).withoutNil().or(of(it.right));
            case CONCAT -> Type.STRING;
            case LENGTH -> Type.INTEGER;
            case PLUS, MINUS, TIMES, DIVIDE, MODULO, POWER ->
                arithmetic(of(it.left).or(of(it.right)));
            default -> Type.BOOLEAN;
        };
    }

    /** Arithmetic on a vector or on a script's own object gives another. */
    private Type arithmetic(Type operands) {
        for (Type option : operands.options()) {
            if (option instanceof Type.Table
                    || option instanceof Type.Named named && library().isType(named.name())) {
                return option.or(operands.mayBe(Type.ANY) || option instanceof Type.Table ? Type.ANY : option);
            }
        }
        return operands.mayBe(Type.ANY) ? Type.NUMBER.or(Type.ANY) : Type.NUMBER;
    }

    /** What a name, a member or a constructor's key stands for. */
    public Optional<Symbol> symbol(Expr expr) {
        Symbol remembered = expr.chunk == home ? symbols[expr.id] : null;
        Optional<Symbol> found = remembered != null ? Optional.of(remembered) : lookUp(expr);
        if (expr.chunk == home && found.isPresent()) {
            symbols[expr.id] = found.get();
        }
        return found;
    }

    private Optional<Symbol> lookUp(Expr expr) {
        return switch (expr) {
            case Expr.Name name -> name.local().map(Symbol::of).or(() -> global(name.chunk, name.name()));
            case Expr.Member member -> members.find(of(member.object), member.name());
            case Expr.Index index when !index.name().isEmpty() -> members.find(of(index.object), index.name());
            case Expr.Field field -> members.find(calls.expected(field.table).or(of(field.table)), field.name());
            default -> Optional.empty();
        };
    }

    /** Each script has globals of its own, which hide the API's. */
    public Optional<Symbol> global(Chunk chunk, String name) {
        Optional<Symbol> known = chunk == home ? homeGlobals.get(name) : null;
        if (known != null) {
            return known;
        }
        Optional<Symbol> found = findGlobal(chunk, name);
        // The others are worked out from types, which may be half known as yet.
        if (chunk == home
                && !name.equals("params")
                && (chunk.globalWrites.containsKey(name)
                        || library().membersOf(ApiEntry.GLOBALS).containsKey(name))) {
            homeGlobals.put(name, found);
        }
        return found;
    }

    private Optional<Symbol> findGlobal(Chunk chunk, String name) {
        List<Write> writes = chunk.globalWrites.getOrDefault(name, List.of());
        if (!writes.isEmpty()) {
            return Optional.of(new Symbol(
                    name,
                    writes,
                    Optional.ofNullable(library().membersOf(ApiEntry.CALLBACKS).get(name))));
        }
        Optional<Declared> declared =
                Optional.ofNullable(library().membersOf(ApiEntry.GLOBALS).get(name));
        if (name.equals("params")) {
            Type type = global(chunk, "defaults")
                    .filter(it -> !it.writes().isEmpty())
                    .map(this::of)
                    .orElse(Type.ANY);
            return Optional.of(Symbol.of(new Declared(
                    name,
                    type,
                    false,
                    "This node's values for the script's `defaults`.",
                    declared.flatMap(Declared::entry),
                    Optional.empty())));
        }
        if (name.equals("_G")) {
            return declared.map(it -> Symbol.of(
                    new Declared(name, new Type.Shared(name), false, it.description(), it.entry(), it.site())));
        }
        return declared.map(Symbol::of).or(() -> members.find(new Type.Shared("_G"), name));
    }

    public Type of(Symbol symbol) {
        if (symbol.declared().isPresent()
                && (symbol.writes().isEmpty()
                        || symbol.entry()
                                .filter(it -> it.owner().equals(ApiEntry.CALLBACKS))
                                .isEmpty())) {
            return symbol.declared().get().type();
        }
        List<Write> writes = symbol.writes();
        List<Type> found = new ArrayList<>(1);
        for (int i = 0; i < writes.size() && i < MOST_WRITES; i++) {
            Optional<Type> stated = stated(writes.get(i));
            if (stated.isPresent()) {
                return stated.get();
            }
            found.add(of(writes.get(i)));
        }
        if (writes.size() > MOST_WRITES) {
            found.add(Type.ANY);
        }
        return Type.of(found);
    }

    /** The type that a comment gives to what is written. */
    Optional<Type> stated(Write write) {
        return switch (write.origin()) {
            case Write.Listed listed
            when listed.index() < notes(write).types.size() ->
                Optional.of(notes(write).types.get(listed.index()));
            case Write.Passed passed -> noteOn(passed, write.target().name()).map(Declared::type);
            default -> Optional.empty();
        };
    }

    Type of(Write write) {
        return switch (write.origin()) {
            case Write.Listed listed -> {
                Type value = nth(listed.values(), listed.index());
                yield write.target() instanceof Expr.Name
                                && notes(write).declaredClass().isPresent()
                        ? new Type.Table(write.target(), false).or(value)
                        : value;
            }
            case Write.Looped looped -> calls.loopVariable(looped);
            case Write.Counted counted -> Type.NUMBER;
            case Write.Passed passed -> calls.parameter(passed.function(), passed.index());
        };
    }

    /** One of the values that a list of expressions gives. */
    Type nth(List<Expr> values, int index) {
        if (index < values.size()) {
            return of(values.get(index));
        }
        if (values.isEmpty() || !values.getLast().isMultiple()) {
            return Type.NIL;
        }
        return values.getLast() instanceof Expr.Call call
                ? guarded(() -> calls.result(call, index - values.size() + 1))
                : Type.ANY;
    }

    static Type instanceOf(Type type) {
        return type instanceof Type.Union union
                ? Type.of(union.all().stream().map(Inference::instanceOf).toList())
                : type instanceof Type.Table table ? new Type.Table(table.origin(), true) : type;
    }
}

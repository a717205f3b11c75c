package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.syntax.Write;

/** What functions take and give, and so what is expected of an expression where it stands. */
public final class Calls {
    private final Inference types;
    private final Map<Expr.Function, Map<Integer, Type>> results = new HashMap<>();
    private final Map<Chunk, Map<String, List<Expr.Call>>> callsByName = new HashMap<>();

    Calls(Inference types) {
        this.types = types;
    }

    /** The name of the API's function that a call is of, such as {@code table.remove}, or empty. */
    public String apiName(Expr.Call call) {
        return types.symbol(call.callee)
                .flatMap(Symbol::entry)
                .map(entry -> (entry.owner().equals(ApiEntry.GLOBALS) ? "" : entry.owner() + ".") + entry.name())
                .orElse("");
    }

    Type result(Expr.Call call, int index) {
        List<Expr> given = call.arguments;
        return switch (given.isEmpty() ? "" : apiName(call)) {
            case "require" ->
                index > 0
                        ? Type.NIL
                        : Constants.of(given.getFirst())
                                .flatMap(name -> types.scripts().module(name.toString()))
                                .map(module -> returned(module.main, 0))
                                .orElse(Type.ANY);
            case "setmetatable" -> index > 0 ? Type.NIL : joined(given);
            case "assert" -> types.nth(given, index).withoutNil();
            case "pcall" ->
                index == 0
                        ? Type.BOOLEAN
                        : given(types.of(given.getFirst()), index - 1).or(Type.ANY);
            case "Node.getComponent" ->
                Constants.of(given.getFirst())
                        .map(name ->
                                types.library().membersOf(ApiEntry.COMPONENTS).get(name))
                        .map(Declared::type)
                        .filter(type -> index == 0)
                        .orElseGet(() -> given(types.of(call.callee), index));
            case "table.remove", "table.unpack" -> types.members().items(types.of(given.getFirst()));
            default -> inherited(call, given(types.of(call.callee), index));
        };
    }

    private Type joined(List<Expr> given) {
        Type table = types.of(given.getFirst());
        return table.options(Type.Table.class).findAny().isPresent() || given.size() < 2
                ? table
                : Inference.instanceOf(types.members().prototype(given.get(1))).or(Type.ANY);
    }

    /** A constructor that takes its metatable from {@code self} makes an object of the class that it was called on. */
    private Type inherited(Expr.Call call, Type result) {
        if (call.callee instanceof Expr.Member member
                && member.colon
                && result.options(Type.Table.class)
                        .anyMatch(made -> types.classes().metatablesOf(made.origin()).stream()
                                .anyMatch(it -> it.name().equals("self")))) {
            return Inference.instanceOf(types.of(member.object)).or(result);
        }
        return result;
    }

    private Type given(Type callee, int index) {
        List<Type> found = new ArrayList<>();
        for (Type option : types.members().unaliased(callee.withoutNil()).options()) {
            found.add(
                    switch (option) {
                        case Type.Signature it ->
                            index < it.results().size() ? it.results().get(index) : Type.ANY;
                        case Type.Closure it -> returned(it.function(), index);
                        default -> Type.ANY;
                    });
        }
        return Type.of(found);
    }

    private Type returned(Expr.Function function, int index) {
        List<Type> stated = statedResults(function);
        if (!stated.isEmpty()) {
            return index < stated.size() ? stated.get(index) : Type.ANY;
        }
        Map<Integer, Type> known = results.computeIfAbsent(function, key -> new HashMap<>());
        if (known.putIfAbsent(index, Type.ANY) == null) {
            known.put(
                    index,
                    Type.of(function.returns.stream()
                            .map(values -> types.nth(values, index))
                            .toList()));
        }
        return known.get(index);
    }

    private List<Type> statedResults(Expr.Function function) {
        return function.stored().map(write -> types.notes(write).results).orElse(List.of());
    }

    Type loopVariable(Write.Looped loop) {
        if (loop.iterator().isEmpty()) {
            return Type.ANY;
        }
        if (loop.iterator().getFirst() instanceof Expr.Call call && call.arguments.size() == 1) {
            String name = apiName(call);
            if (name.equals("ipairs") || name.equals("pairs")) {
                Type table = types.of(call.arguments.getFirst());
                if (loop.index() == 0) {
                    return name.equals("ipairs") ? Type.INTEGER : keysOf(table);
                }
                Type items = types.members().items(table);
                return name.equals("ipairs") || !items.equals(Type.ANY) ? items.withoutNil() : namedValues(table);
            }
        }
        return given(types.of(loop.iterator().getFirst()), loop.index()).withoutNil();
    }

    private Type namedValues(Type table) {
        return Type.of(table.options(Type.Table.class)
                        .flatMap(it -> it.origin() instanceof Expr.Table made
                                ? made.fields.stream().limit(Inference.MOST_WRITES)
                                : Stream.<Expr.Field>of())
                        .map(types::of)
                        .toList())
                .or(Type.ANY);
    }

    private static Type keysOf(Type table) {
        return Type.of(table.options(Type.Mapping.class).map(Type.Mapping::key).toList());
    }

    /** From the class that it is a method of, the API, the calls that are made of it, or its name, in that order. */
    Type parameter(Expr.Function function, int index) {
        String name = function.parameters.get(index).name();
        Optional<Write> stored = function.stored();
        if (index == 0
                && name.equals("self")
                && stored.filter(it -> it.owner() != it.target()).isPresent()) {
            return Inference.instanceOf(types.of(stored.get().owner()));
        }
        List<Type> found = new ArrayList<>();
        expected(function)
                .options(Type.Signature.class)
                .filter(it -> index < it.parameters().size())
                .forEach(it -> found.add(it.parameters().get(index).type()));
        if (!found.isEmpty() && !found.contains(Type.ANY)) {
            return Type.of(found);
        }
        found.add(Type.ANY);
        if (function.parent()
                .filter(it -> it instanceof Expr.Call call && apiName(call).equals("table.sort"))
                .isPresent()) {
            found.add(types.members()
                    .items(types.of(((Expr.Call) function.parent().get()).arguments.getFirst())));
        }
        stored.ifPresent(write -> callsOf(write, function).forEach(call -> {
            int argument = index - (call.hasColon() ? 1 : 0);
            found.add(argument < 0 ? Type.ANY : types.nth(call.arguments, argument));
        }));
        Type passed = Type.of(found);
        return passed.withoutNil().equals(Type.ANY)
                ? types.library().usuallyCalled(name).orElse(Type.ANY).or(Type.ANY)
                : passed;
    }

    private Stream<Expr.Call> callsOf(Write write, Expr.Function function) {
        Type closure = new Type.Closure(function);
        return callsByName
                .computeIfAbsent(
                        function.chunk,
                        chunk -> chunk.calls.stream().collect(Collectors.groupingBy(call -> call.callee.name())))
                .getOrDefault(write.target().name(), List.of())
                .stream()
                .limit(Inference.MOST_WRITES)
                .filter(call -> types.of(call.callee).mayBe(closure));
    }

    /** What a script's function takes, with {@code self}, and gives. */
    public Type.Signature signature(Expr.Function function) {
        List<Type> stated = statedResults(function);
        int count = function.returns.stream().mapToInt(List::size).max().orElse(0);
        return new Type.Signature(
                parameters(function, local -> types.of(local.declaration)),
                !stated.isEmpty()
                        ? stated
                        : IntStream.range(0, count)
                                .mapToObj(index -> returned(function, index))
                                .toList());
    }

    private List<Type.Parameter> parameters(Expr.Function function, Function<Local, Type> typeOf) {
        List<Type.Parameter> parameters = new ArrayList<>();
        function.parameters.forEach(local -> parameters.add(new Type.Parameter(local.name(), typeOf.apply(local))));
        if (function.isVariadic()) {
            parameters.add(new Type.Parameter("...", Type.ANY));
        }
        return parameters;
    }

    /** The parameters that a call's arguments go to, with only the types that are declared. */
    public Optional<List<Type.Parameter>> parameters(Expr.Call call) {
        boolean receives = types.symbol(call.callee)
                .flatMap(Symbol::declared)
                .filter(Declared::method)
                .isPresent();
        for (Type option : types.members().unaliased(types.of(call.callee)).options()) {
            if (option instanceof Type.Signature || option instanceof Type.Closure) {
                List<Type.Parameter> all = option instanceof Type.Closure it
                        ? parameters(
                                it.function(),
                                local -> types.stated(local.writes.getFirst()).orElse(Type.ANY))
                        : ((Type.Signature) option).parameters();
                if (receives == call.hasColon()) {
                    return Optional.of(all);
                }
                return Optional.of(
                        receives
                                ? Stream.concat(Stream.of(new Type.Parameter("self", Type.ANY)), all.stream())
                                        .toList()
                                : all.isEmpty() || all.getFirst().isRest() ? all : all.subList(1, all.size()));
            }
        }
        return Optional.empty();
    }

    /** What an argument is declared to be. */
    public Type argument(Expr.Call call, int index) {
        return parameters(call)
                .filter(all ->
                        index < all.size() || !all.isEmpty() && all.getLast().isRest())
                .map(all -> types.members()
                        .unaliased(all.get(Math.min(index, all.size() - 1)).type()))
                .orElse(Type.ANY);
    }

    /** What the place where an expression stands asks for. */
    public Type expected(Expr expr) {
        return types.members()
                .unaliased(types.guarded(() -> expr.parent()
                        .map(parent -> switch (parent) {
                            case Expr.Call call -> argument(call, call.arguments.indexOf(expr));
                            case Expr.Field field -> inField(field, expr);
                            case Expr.Index index -> keysOf(types.of(index.object));
                            case Expr.Operation it
                            when it.operator == Token.EQUAL || it.operator == Token.UNEQUAL ->
                                types.of(it.left == expr ? it.right : it.left);
                            case Expr.Operation it
                            when it.operator == Token.OPEN
                                    || it.operator == Token.OR
                                    || it.operator == Token.AND && it.right == expr -> expected(it);
                            default -> Type.ANY;
                        })
                        .or(() -> expr.stored().map(this::declaredFor))
                        .orElse(Type.ANY)));
    }

    private Type inField(Expr.Field field, Expr part) {
        Type table = expected(field.table);
        if (part != field.value) {
            return keysOf(table);
        }
        return part.stored()
                .flatMap(types::stated)
                .or(() -> types.members().find(table, field.name()).map(types::of))
                .orElseGet(() -> types.members().items(table));
    }

    private Type declaredFor(Write write) {
        return types.stated(write)
                .or(() -> types.symbol(write.target())
                        .flatMap(symbol -> symbol.declared()
                                .map(Declared::type)
                                .or(() -> symbol.writes().stream().findFirst().flatMap(types::stated))))
                .orElse(Type.ANY);
    }
}

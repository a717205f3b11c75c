package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Write;

/** Finds what can follow a dot. */
public final class Members {
    /** The types that need no definition. */
    public static final List<String> PLAIN =
            List.of("any", "nil", "boolean", "number", "integer", "string", "table", "function", "thread", "userdata");

    private static final int MOST_TABLES = 64;
    private static final Type STRINGS = new Type.Module("string");

    private final Inference types;
    /** For each script and field name, the writes by the table that they go to. */
    private final Map<Chunk, Map<String, Map<Type, List<Write>>>> writes = new HashMap<>();

    private final Map<Type, List<Type>> lineages = new HashMap<>();
    /** Only what was found while nothing else was half worked out. */
    private final Map<Type, Map<String, Optional<Symbol>>> settled = new HashMap<>();

    private int tracing;

    Members(Inference types) {
        this.types = types;
    }

    public Optional<Symbol> find(Type type, String name) {
        Map<String, Optional<Symbol>> byName = settled.computeIfAbsent(type, key -> new HashMap<>());
        Optional<Symbol> found = byName.get(name);
        if (found == null) {
            found = search(type, name);
            if (types.isIdle() && tracing == 0) {
                byName.put(name, found);
            }
        }
        return found;
    }

    private Optional<Symbol> search(Type type, String name) {
        if (!(type instanceof Type.Union union)) {
            return first(type, name);
        }
        Optional<Symbol> all = Optional.empty();
        for (Type option : union.all()) {
            all = both(all, first(option, name));
        }
        return all;
    }

    private static Optional<Symbol> both(Optional<Symbol> one, Optional<Symbol> other) {
        return one.isEmpty()
                ? other
                : other.isEmpty() ? one : Optional.of(one.get().and(other.get()));
    }

    /** An object and its class share their fields, but a class's own function hides its parent's. */
    private Optional<Symbol> first(Type type, String name) {
        Optional<Symbol> all = Optional.empty();
        for (Type holder : lineage(type)) {
            Optional<Symbol> found = own(holder, name);
            all = both(all, found);
            if (found.filter(Members::isFunction).isPresent()) {
                break;
            }
        }
        return all;
    }

    private static boolean isFunction(Symbol symbol) {
        return !symbol.writes().isEmpty()
                && symbol.writes()
                        .getFirst()
                        .value()
                        .filter(Expr.Function.class::isInstance)
                        .isPresent();
    }

    /** Those whose names pass a test. */
    public List<Symbol> all(Type type, Predicate<String> wanted) {
        Set<String> names = new LinkedHashSet<>();
        Set<Chunk> chunks = new LinkedHashSet<>();
        for (Type option : type.options()) {
            for (Type holder : lineage(option)) {
                names.addAll(declaredBy(holder).keySet());
                chunks.addAll(writersOf(holder));
            }
        }
        chunks.forEach(chunk -> names.addAll(chunk.fieldWrites.keySet()));
        return names.stream()
                .filter(name -> !name.equals(Write.ITEMS) && wanted.test(name))
                .flatMap(name -> find(type, name).stream())
                .toList();
    }

    /** What a list holds, or a table has under computed keys. */
    public Type items(Type type) {
        List<Type> found = new ArrayList<>();
        type.options()
                .forEach(option -> lineage(option).forEach(holder -> {
                    if (holder instanceof Type.Mapping mapping) {
                        found.add(mapping.value());
                    }
                }));
        find(type, Write.ITEMS).ifPresent(symbol -> found.add(types.of(symbol)));
        return Type.of(found);
    }

    /** A type, together with what its aliases and classes stand for. */
    public Type unaliased(Type type) {
        Type all = type;
        if (type instanceof Type.Union union) {
            for (int i = 0; i < union.all().size(); i++) {
                all = withMeaning(all, union.all().get(i));
            }
        }
        return withMeaning(all, type);
    }

    private Type withMeaning(Type type, Type option) {
        if (!(option instanceof Type.Named named) || NameKind.isName(named)) {
            return type;
        }
        if (types.classes().named(named.name()).isPresent()) {
            return type.or(
                    Type.of(lineage(option).stream().filter(it -> it != STRINGS).toList()));
        }
        Optional<Type> words = types.library().words(named.name());
        return words.isPresent() ? type.or(words.get()) : type;
    }

    /** A type, and then each place where a missing field is looked for. */
    private List<Type> lineage(Type type) {
        List<Type> lineage = lineages.get(type);
        if (lineage == null) {
            lineage = new ArrayList<>(List.of(type));
            // While it is traced, a question about it gets what is known so far.
            lineages.put(type, List.of(type));
            tracing++;
            for (int i = 0; i < lineage.size() && lineage.size() < MOST_TABLES && tracing < MOST_TABLES; i++) {
                for (Type next : behind(lineage.get(i))) {
                    for (Type option : next.options()) {
                        if (!lineage.contains(option)) {
                            lineage.add(option);
                        }
                    }
                }
            }
            tracing--;
            lineage = List.copyOf(lineage);
            lineages.put(type, lineage);
        }
        return lineage;
    }

    private List<Type> behind(Type type) {
        List<Type> next = new ArrayList<>();
        if (type instanceof Type.Table table) {
            if (table.instance()) {
                next.addAll(types.classes().instancesOf(table.origin()));
            }
            types.classes().of(table).ifPresent(definition -> next.addAll(definition.bases()));
            types.classes().metatablesOf(table.origin()).forEach(metatable -> next.add(prototype(metatable)));
        } else if (type.equals(Type.STRING) || type instanceof Type.Text || NameKind.isName(type)) {
            next.add(STRINGS);
        } else if (type instanceof Type.Named named) {
            types.classes().named(named.name()).ifPresent(known -> {
                known.write().ifPresent(write -> next.add(Inference.instanceOf(types.of(write))));
                next.addAll(known.definition().bases());
            });
        }
        return next;
    }

    /** A metatable's {@code __index}, or the metatable itself where none can be seen. */
    Type prototype(Expr metatable) {
        return Type.of(types.of(metatable).options().stream()
                .map(option -> own(option, "__index")
                        .map(types::of)
                        .filter(index ->
                                index.options(Type.Table.class).findAny().isPresent())
                        .orElse(option))
                .toList());
    }

    private Optional<Symbol> own(Type holder, String name) {
        Optional<Declared> declared = Optional.ofNullable(declaredBy(holder).get(name));
        List<Write> found = List.of();
        for (Chunk chunk : writersOf(holder)) {
            List<Write> here = writesOf(chunk, name).getOrDefault(identity(holder), List.of());
            found = found.isEmpty()
                    ? here
                    : here.isEmpty()
                            ? found
                            : Stream.concat(found.stream(), here.stream()).toList();
        }
        return declared.isEmpty() && found.isEmpty()
                ? Optional.empty()
                : Optional.of(new Symbol(name, found, declared));
    }

    private Map<String, Declared> declaredBy(Type holder) {
        Library library = types.library();
        return switch (holder) {
            case Type.Module module -> library.membersOf(module.name());

            case Type.Named named when library.isType(named.name()) -> library.membersOf(named.name());
            case Type.Named named
            when named.name().equals("position") ->
                Map.of("x", Declared.plain("x", Type.NUMBER, ""), "y", Declared.plain("y", Type.NUMBER, ""));
            case Type.Named named ->
                types.classes()
                        .named(named.name())
                        .map(known -> known.definition().fields())
                        .orElse(Map.of());
            case Type.Table table ->
                types.classes().of(table).map(Notes.Definition::fields).orElse(Map.of());
            case Type.Shape shape ->
                shape.fields().stream()
                        .collect(Collectors.toMap(
                                Type.Parameter::name,
                                field -> Declared.plain(field.name(), field.type(), ""),
                                (first, second) -> first,
                                LinkedHashMap::new));
            default -> Map.of();
        };
    }

    /** The scripts that are searched for writes to a table. */
    private List<Chunk> writersOf(Type holder) {
        Chunk home = types.home();
        return switch (holder) {
            case Type.Table table -> table.origin().chunk == home ? List.of(home) : List.of(table.origin().chunk, home);
            case Type.Module module -> List.of(home);
            case Type.Shared shared -> types.sharing(shared.path());
            default -> List.of();
        };
    }

    private static Type identity(Type type) {
        return type instanceof Type.Table table && table.instance() ? new Type.Table(table.origin(), false) : type;
    }

    private Map<Type, List<Write>> writesOf(Chunk chunk, String name) {
        Map<String, Map<Type, List<Write>>> byName = writes.computeIfAbsent(chunk, key -> new HashMap<>());
        Map<Type, List<Write>> byTable = byName.get(name);
        if (byTable == null) {
            byTable = new HashMap<>();
            byName.put(name, byTable);
            for (Write write : chunk.fieldWrites.getOrDefault(name, List.of())) {
                for (Type owner : types.of(write.owner()).options()) {
                    byTable.computeIfAbsent(identity(owner), key -> new ArrayList<>(1))
                            .add(write);
                }
            }
        }
        return byTable;
    }
}

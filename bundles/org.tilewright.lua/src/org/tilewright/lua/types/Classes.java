package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Token;
import org.tilewright.lua.syntax.Write;

/** The classes and aliases that comments define anywhere in a project, and the tables that metatables join. */
final class Classes {
    private final Inference types;
    private final Map<Chunk, Map<Expr, List<Expr>>> metatables = new HashMap<>();
    private final Map<Chunk, Map<Expr, List<Type>>> instances = new HashMap<>();
    private final Map<String, Optional<Known>> known = new HashMap<>();
    private final Map<Chunk, Map<String, Known>> defined = new HashMap<>();

    /** A definition, with the assignment that it stands above. */
    record Known(Notes.Definition definition, Optional<Write> write) {}

    Classes(Inference types) {
        this.types = types;
    }

    Optional<Known> named(String name) {
        Optional<Known> found = known.get(name);
        return found != null
                ? found
                : known.computeIfAbsent(
                        name,
                        key -> types.library().knows(name)
                                ? Optional.empty()
                                : all().map(each -> each.get(name))
                                        .filter(Objects::nonNull)
                                        .findFirst());
    }

    Stream<Map<String, Known>> all() {
        return Stream.concat(
                        Stream.of(types.home()),
                        Stream.of("@class", "@alias").flatMap(tag -> types.scripts().mentioning(tag).stream()))
                .map(chunk -> defined.computeIfAbsent(chunk, Classes::definitionsIn));
    }

    private static Map<String, Known> definitionsIn(Chunk chunk) {
        Map<String, Known> found = new HashMap<>();
        List<Span> comments = chunk.tokens.comments().stream()
                .filter(each -> chunk.text().startsWith("---", each.start()))
                .toList();
        for (Notes.Definition definition : new Notes(chunk, comments).definitions) {
            int next = chunk.tokens.before(definition.site().span().start()) + 1;
            Optional<Write> write = chunk.ofToken(chunk.tokens.kind(next) == Token.LOCAL ? next + 1 : next).stream()
                    .flatMap(name -> name instanceof Expr.Name it
                            ? it
                                    .local()
                                    .map(local -> local.writes)
                                    .orElseGet(() -> chunk.globalWrites.getOrDefault(it.name(), List.of()))
                                    .stream()
                            : Stream.<Write>of())
                    .filter(each -> each.statement() == chunk.tokens.start(next)
                            && Notes.of(each)
                                    .declaredClass()
                                    .filter(it -> it.name().equals(definition.name()))
                                    .isPresent())
                    .findFirst();
            found.put(definition.name(), new Known(definition, write));
        }
        return found;
    }

    /** The class whose comment gave a table its identity. */
    Optional<Notes.Definition> of(Type.Table table) {
        return table.origin() instanceof Expr.Name name
                ? name
                        .local()
                        .map(local -> local.writes)
                        .orElseGet(() -> name.chunk.globalWrites.get(name.name()))
                        .stream()
                        .filter(write -> write.target() == name)
                        .findFirst()
                        .flatMap(write -> types.notes(write).declaredClass())
                : Optional.empty();
    }

    /** The second arguments of the calls of {@code setmetatable} on a table. */
    List<Expr> metatablesOf(Expr origin) {
        Map<Expr, List<Expr>> byTable = metatables.get(origin.chunk);
        if (byTable == null) {
            Map<Expr, List<Expr>> found = new HashMap<>();
            metatables.put(origin.chunk, found);
            origin.chunk.joins.forEach(call -> types.of(call.arguments.getFirst())
                    .options(Type.Table.class)
                    .filter(it -> !it.instance())
                    .forEach(it -> found.computeIfAbsent(it.origin(), key -> new ArrayList<>())
                            .add(call.arguments.getLast())));
            byTable = found;
        }
        return List.copyOf(byTable.getOrDefault(origin, List.of()));
    }

    /** The tables that functions of a class's own script make from it. One made outside any function is a subclass. */
    List<Type> instancesOf(Expr origin) {
        Map<Expr, List<Type>> byClass = instances.get(origin.chunk);
        if (byClass == null) {
            Map<Expr, List<Type>> found = new HashMap<>();
            instances.put(origin.chunk, found);
            origin.chunk.joins.stream()
                    .filter(Expr.Call::isInFunction)
                    .forEach(call -> types.members()
                            .prototype(call.arguments.getLast())
                            .options(Type.Table.class)
                            .forEach(made -> found.computeIfAbsent(made.origin(), key -> new ArrayList<>())
                                    .add(types.of(call.arguments.getFirst()))));
            byClass = found;
        }
        return List.copyOf(byClass.getOrDefault(origin, List.of()));
    }
}

package org.tilewright.lua.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tilewright.lua.syntax.Expr;

/** Spells types for people, in the form of the API's signatures. */
public final class TypeText {
    private static final int DEEPEST = 3;
    private static final int MOST_FIELDS = 4;

    private final Inference types;
    private int depth;

    public TypeText(Inference types) {
        this.types = types;
    }

    /** A type from a signature or a comment, in full, in the spelling that LuaLS reads too. */
    public static String declared(Type type) {
        return switch (type) {
            case Type.Named named -> named.name();
            case Type.Text it -> "'" + it.text() + "'";
            case Type.Mapping it when it.key().equals(Type.INTEGER) -> grouped(it.value()) + "[]";
            case Type.Mapping it -> "table<" + declared(it.key()) + ", " + declared(it.value()) + ">";
            case Type.Shape shape -> "{ " + declared(shape.fields()) + " }";
            case Type.Signature it ->
                "fun(" + declared(it.parameters()) + ")"
                        + (it.results().isEmpty()
                                ? ""
                                : it.results().stream()
                                        .map(TypeText::declared)
                                        .collect(Collectors.joining(", ", ": ", "")));
            case Type.Union it when it.mayBe(Type.NIL) -> grouped(it.withoutNil()) + "?";
            case Type.Union it -> it.all().stream().map(TypeText::grouped).collect(Collectors.joining("|"));
            default -> "table";
        };
    }

    private static String declared(List<Type.Parameter> parameters) {
        return parameters.stream()
                .map(it -> it.name() + ": " + declared(it.type()))
                .collect(Collectors.joining(", "));
    }

    private static String grouped(Type type) {
        return type instanceof Type.Union || type instanceof Type.Signature
                ? "(" + declared(type) + ")"
                : declared(type);
    }

    public String of(Type type) {
        if (depth >= DEEPEST
                && !(type instanceof Type.Named || type instanceof Type.Text || type instanceof Type.Union)) {
            return type instanceof Type.Closure || type instanceof Type.Signature ? "function" : "table";
        }
        if (type instanceof Type.Union union) {
            return union(union);
        }
        depth++;
        String text = switch (type) {
            case Type.Closure closure -> "fun" + call(types.calls().signature(closure.function()));
            case Type.Table table -> table(table);
            case Type.Module module -> "module";
            default -> declared(type);
        };
        depth--;
        return text;
    }

    /** The parameters in parentheses, and the results. */
    public String call(Type.Signature signature) {
        return "(" + of(signature.parameters()) + ")"
                + (signature.results().isEmpty()
                        ? ""
                        : signature.results().stream().map(this::of).collect(Collectors.joining(", ", ": ", "")));
    }

    public String of(Type.Parameter parameter) {
        String type = of(parameter.type());
        return type.equals("any") ? parameter.name() : parameter.name() + ": " + type;
    }

    private String of(List<Type.Parameter> parameters) {
        return parameters.stream().map(this::of).collect(Collectors.joining(", "));
    }

    private String list(Type item) {
        String text = of(item);
        return (text.contains("|") || text.startsWith("fun(") ? "(" + text + ")" : text) + "[]";
    }

    private String union(Type.Union union) {
        List<Type> classes = union.options(Type.Table.class)
                .filter(it -> types.classes().of(it).isPresent())
                .map(Type.class::cast)
                .toList();
        List<String> known = union.all().stream()
                .filter(it -> !it.equals(Type.ANY)
                        && !it.equals(Type.NIL)
                        && (classes.isEmpty() || classes.contains(it) || !(it instanceof Type.Table)))
                .map(this::of)
                .distinct()
                .toList();
        String text = String.join("|", known);
        return known.isEmpty()
                ? "any"
                : !union.mayBe(Type.NIL)
                        ? text
                        : known.size() > 1 || text.startsWith("fun(") ? "(" + text + ")?" : text + "?";
    }

    private String table(Type.Table table) {
        Optional<String> name = types.classes()
                .of(table)
                .map(Notes.Definition::name)
                .or(() -> table.instance() ? variableOf(table) : Optional.empty())
                .or(() -> types.classes().metatablesOf(table.origin()).stream()
                        .flatMap(metatable ->
                                types.members().prototype(metatable).options(Type.Table.class))
                        .flatMap(parent ->
                                types
                                        .classes()
                                        .of(parent)
                                        .map(Notes.Definition::name)
                                        .or(() -> variableOf(parent))
                                        .stream())
                        .findFirst());
        if (name.isPresent()) {
            return name.get();
        }
        Type items = types.members().items(table);
        if (!items.equals(Type.ANY)) {
            return list(items);
        }
        List<String> fields = table.origin() instanceof Expr.Table made
                ? made.fields.stream()
                        .map(Expr::name)
                        .filter(each -> !each.isEmpty())
                        .limit(MOST_FIELDS + 1)
                        .toList()
                : List.of();
        return fields.isEmpty()
                ? "table"
                : "{ " + String.join(", ", fields.subList(0, Math.min(MOST_FIELDS, fields.size())))
                        + (fields.size() > MOST_FIELDS ? ", … }" : " }");
    }

    private static Optional<String> variableOf(Type.Table table) {
        return table.origin()
                .stored()
                .or(() -> table.origin().parent().flatMap(Expr::stored))
                .map(write -> write.target().name())
                .filter(name -> !name.isEmpty());
    }
}

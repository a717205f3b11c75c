package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Write;

/** What the comments above a statement say: prose, and LuaLS's tags. */
public final class Notes {
    private static final Pattern TAG = Pattern.compile("---\\s*@(\\w+)\\s*");
    private static final Pattern MARKS = Pattern.compile("\\A--+(\\[=*\\[)?|\\]=*\\]\\z");
    private static final Set<String> VISIBILITIES = Set.of("public", "private", "protected", "package");

    /** Most statements have no comment. */
    private static final Notes NONE = new Notes();

    final Map<String, Declared> parameters = new HashMap<>();
    final List<Type> results = new ArrayList<>();
    final List<Type> types = new ArrayList<>();
    /** The classes and aliases, in order. */
    final List<Definition> definitions = new ArrayList<>();

    private final StringJoiner prose = new StringJoiner("\n");

    /** A class, whose bases are its parents, or an alias, whose bases are what it stands for. */
    record Definition(String name, boolean alias, List<Type> bases, Map<String, Declared> fields, Site site) {}

    private Notes() {}

    Notes(Chunk chunk, List<Span> comments) {
        for (Span comment : comments) {
            String text = chunk.text(comment);
            Matcher tag = TAG.matcher(text);
            if (tag.lookingAt()) {
                read(tag.group(1), new Site(chunk, new Span(comment.start() + tag.end(), comment.end())));
            } else if (text.startsWith("---|") && !definitions.isEmpty()) {
                definitions.getLast().bases.add(new TypeReader(text.substring("---|".length())).type());
            } else {
                Optional.of(plain(text)).filter(line -> !line.isEmpty()).ifPresent(prose::add);
            }
        }
    }

    /** With no prose above it, the comment beside its value serves. */
    public static Notes of(Write write) {
        Chunk chunk = write.target().chunk;
        List<Span> comments = chunk.tokens.commentsAbove(write.statement());
        if (write.origin() instanceof Write.Listed listed) {
            Expr last =
                    listed.values().isEmpty() ? write.target() : listed.values().getLast();
            Optional<Span> beside = chunk.tokens.commentBeside(last.span().end());
            if (beside.isPresent()) {
                comments = Stream.concat(comments.stream(), beside.stream()).toList();
            }
        }
        return comments.isEmpty() ? NONE : new Notes(chunk, comments);
    }

    public String description() {
        return prose.toString();
    }

    /** The type that {@code ---@type} gives. */
    public Optional<String> typeText() {
        return types.stream().findFirst().map(TypeText::declared);
    }

    /** What {@code ---@param} says of a parameter beside its type. */
    public String description(String parameter) {
        Declared declared = parameters.get(parameter);
        return declared == null ? "" : declared.description();
    }

    Optional<Definition> declaredClass() {
        return definitions.isEmpty() || definitions.getLast().alias
                ? Optional.empty()
                : Optional.of(definitions.getLast());
    }

    private static String plain(String comment) {
        return MARKS.matcher(comment).replaceAll("").strip();
    }

    private void read(String tag, Site text) {
        TypeReader in = new TypeReader(text.chunk().text(text.span()));
        switch (tag) {
            case "param" -> {
                Declared parameter = declared(in.word(), in, text);
                parameters.put(parameter.name(), parameter);
            }
            case "field" -> {
                String first = in.word();
                Declared field = declared(VISIBILITIES.contains(first) ? in.word() : first, in, text);
                declaredClass()
                        .filter(owner -> !field.name().isEmpty())
                        .ifPresent(owner -> owner.fields.put(field.name(), field));
            }
            case "return" -> list(in, results);
            case "type" -> {
                list(in, types);
                if (!in.rest().isEmpty()) {
                    prose.add(in.rest());
                }
            }
            case "class", "alias" -> define(in, tag.equals("alias"), text);
            default -> {}
        }
    }

    private void define(TypeReader in, boolean alias, Site text) {
        in.take("(exact)");
        String name = in.word();
        List<Type> bases = new ArrayList<>();
        if (alias ? !in.rest().isEmpty() : in.take(":")) {
            list(in, bases);
        }
        definitions.add(new Definition(name, alias, bases, new LinkedHashMap<>(), site(name, text)));
    }

    private static void list(TypeReader in, List<Type> into) {
        do {
            into.add(in.type());
        } while (in.take(","));
    }

    private Declared declared(String name, TypeReader in, Site text) {
        boolean optional = in.take("?");
        Type type = in.type();
        return new Declared(
                name,
                optional ? type.or(Type.NIL) : type,
                false,
                in.rest(),
                Optional.empty(),
                Optional.of(site(name, text)));
    }

    private static Site site(String name, Site tag) {
        int start = tag.chunk().text().indexOf(name, tag.span().start());
        return new Site(tag.chunk(), new Span(start, start + name.length()));
    }
}

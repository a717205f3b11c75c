package org.tilewright.lua.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Write;
import org.tilewright.lua.types.Declared;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Site;
import org.tilewright.lua.types.Symbol;

/** Finds where a name is defined and where it is used. */
public final class Navigation {
    private Navigation() {}

    /** Somewhere to go from a name. */
    public sealed interface Target {}

    /** A place in a script. */
    public record InScript(Site site) implements Target {}

    /** A node or a file. */
    public record InProject(ProjectName name) implements Target {}

    /** A page of the reference. */
    public record InApi(ApiEntry entry) implements Target {}

    public static List<Target> definitions(LuaProject project, Chunk chunk, int offset) {
        Inference types = new Inference(project, chunk);
        Optional<String> sent = chunk.at(offset).flatMap(expr -> Messages.sentBy(types, expr));
        if (sent.isPresent()) {
            return Messages.receivers(project, chunk, sent.get()).stream()
                    .<Target>map(name -> new InScript(Site.of(name)))
                    .toList();
        }
        return chunk.at(offset)
                .map(expr -> types.symbol(expr)
                        .map(Navigation::definition)
                        .orElseGet(() -> named(project, types, expr).stream()
                                .<Target>map(InProject::new)
                                .toList()))
                .orElse(List.of());
    }

    private static List<Target> definition(Symbol symbol) {
        Optional<Target> stated = symbol.declared().flatMap(Declared::site).map(InScript::new);
        return stated
                .or(() -> symbol.entry().map(InApi::new))
                .or(() -> symbol.writes().stream().findFirst().map(write -> new InScript(Site.of(write.target()))))
                .stream()
                .toList();
    }

    /** What a string names in the project, where a name is expected. */
    static List<ProjectName> named(LuaProject project, Inference types, Expr expr) {
        return !Constants.isString(expr)
                ? List.of()
                : NameKind.of(types.calls().expected(expr)).stream()
                        .flatMap(kind -> project.named(kind, Constants.text(expr)).stream())
                        .distinct()
                        .toList();
    }

    /** Each place in one script that names the local or global at a cursor. */
    public static List<Span> variableAt(Chunk chunk, int offset) {
        return chunk.at(offset).stream()
                .flatMap(expr -> expr instanceof Expr.Name name ? usesOf(name) : Stream.<Site>of())
                .map(Site::span)
                .toList();
    }

    private static Stream<Site> usesOf(Expr.Name name) {
        return name.local()
                .map(local -> Stream.concat(Stream.of(local.declaration), local.uses.stream()))
                .orElseGet(() -> name.chunk.globals.get(name.name()).stream())
                .map(Site::of)
                .filter(site -> site.span().length() > 0);
    }

    /** Definitions included, by script and then by place. */
    public static List<Site> references(LuaProject project, Chunk chunk, int offset) {
        return chunk.at(offset).stream()
                .flatMap(expr -> references(project, expr))
                .distinct()
                .sorted(Comparator.comparing((Site site) -> site.chunk().path())
                        .thenComparingInt(site -> site.span().start()))
                .toList();
    }

    private static Stream<Site> references(LuaProject project, Expr expr) {
        Inference types = new Inference(project, expr.chunk);
        if (expr instanceof Expr.Name name && name.local().isPresent()) {
            return Stream.concat(usesOf(name), types.noteOn(name.local().get()).stream());
        }
        Optional<String> message = Messages.nameOf(types, expr);
        List<Site> senders =
                message.map(name -> Messages.senders(project, expr.chunk, name)).orElse(List.of());
        if (!senders.isEmpty()) {
            return Stream.concat(
                    senders.stream(),
                    Messages.receivers(project, expr.chunk, message.orElseThrow()).stream()
                            .flatMap(name -> usesOf((Expr.Name) name)));
        }
        Optional<Symbol> symbol = types.symbol(expr);
        if (expr instanceof Expr.Name name
                && symbol.filter(it ->
                                it.writes().isEmpty() || it.writes().getFirst().target() instanceof Expr.Member)
                        .isEmpty()) {
            return usesOf(name);
        }
        return symbol.map(it -> sameSymbol(project, expr.chunk, it)).orElseGet(() -> sameName(project, types, expr));
    }

    /** One script, and the others that have a word in them. */
    static Stream<Chunk> scripts(LuaProject project, Chunk home, String word) {
        return Stream.concat(
                Stream.of(home),
                project.mentioning(word).stream().filter(chunk -> !chunk.path().equals(home.path())));
    }

    private static Stream<Site> sameName(LuaProject project, Inference types, Expr string) {
        List<ProjectName> meant = named(project, types, string);
        return meant.stream()
                .limit(1)
                .flatMap(name -> scripts(project, string.chunk, name.text().replaceFirst(".*[./]", "")))
                .flatMap(chunk -> {
                    Inference there = new Inference(project, chunk);
                    return chunk.strings.stream()
                            .filter(other -> named(project, there, other).stream()
                                    .anyMatch(
                                            it -> it.kind() == meant.getFirst().kind()
                                                    && (meant.contains(it)
                                                            || it.kind() == NameKind.MODULE
                                                                    && it.file()
                                                                            .equals(meant.getFirst()
                                                                                    .file()))))
                            .map(other -> new Site(chunk, Constants.inside(other)));
                });
    }

    /** Two uses are of one field if a chain of shared assignments or declarations joins them. */
    private static Stream<Site> sameSymbol(LuaProject project, Chunk home, Symbol wanted) {
        Map<Symbol, List<Site>> uses = new HashMap<>();
        scripts(project, home, wanted.name()).forEach(chunk -> {
            Inference types = new Inference(project, chunk);
            Stream.concat(chunk.members.stream(), chunk.globals.getOrDefault(wanted.name(), List.of()).stream())
                    .filter(expr -> expr.name().equals(wanted.name()))
                    .forEach(expr -> types.symbol(expr)
                            .ifPresent(symbol -> uses.computeIfAbsent(symbol, key -> new ArrayList<>())
                                    .add(Site.of(expr))));
        });
        Set<Object> marks = marksOf(wanted).collect(Collectors.toCollection(HashSet::new));
        List<Site> found = new ArrayList<>();
        for (List<Symbol> joined = List.of(wanted); !joined.isEmpty(); ) {
            joined = uses.keySet().stream()
                    .filter(symbol -> marksOf(symbol).anyMatch(marks::contains))
                    .toList();
            for (Symbol symbol : joined) {
                marksOf(symbol).forEach(marks::add);
                found.addAll(uses.remove(symbol));
                symbol.declared().flatMap(Declared::site).ifPresent(found::add);
            }
        }
        return found.stream();
    }

    private static Stream<Object> marksOf(Symbol symbol) {
        return Stream.of(
                        symbol.writes().stream().map(Write::target),
                        symbol.entry().stream(),
                        symbol.declared().flatMap(Declared::site).stream())
                .flatMap(marks -> marks);
    }
}

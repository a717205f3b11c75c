package org.tilewright.lua.assist;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Lines;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.syntax.Write;

/** One line of a script's outline: a function that has a name, or a variable of the top level. */
public record Outline(String label, boolean function, Span name, Span whole, List<Outline> children) {
    public static List<Outline> of(Chunk chunk) {
        Stream<Outline> functions = chunk.functions.stream()
                .flatMap(function -> function.stored().stream()
                        .filter(write -> !write.target().name().isEmpty())
                        .map(write -> function(write.target(), function)));
        Stream<Outline> variables = Stream.concat(
                        chunk.locals.stream()
                                .map(local -> local.writes.getFirst())
                                .filter(write -> write.origin() instanceof Write.Listed),
                        chunk.globalWrites.values().stream().map(List::getFirst))
                .filter(write ->
                        write.value().filter(Expr.Function.class::isInstance).isEmpty())
                .map(write -> new Outline(
                        write.target().name(),
                        false,
                        write.target().span(),
                        new Span(
                                write.target().start,
                                write.value().orElse(write.target()).span().end()),
                        new ArrayList<>()));
        List<Outline> top = new ArrayList<>();
        Deque<Outline> open = new ArrayDeque<>();
        Stream.concat(functions, variables)
                .sorted(Comparator.comparingInt(item -> item.whole.start()))
                .forEachOrdered(item -> {
                    while (!open.isEmpty()
                            && (open.peek().whole.end() <= item.whole.start()
                                    || !item.function && !open.peek().function)) {
                        open.pop();
                    }
                    if (item.function || open.isEmpty() && !item.label.isEmpty()) {
                        (open.isEmpty() ? top : open.peek().children).add(item);
                        open.push(item);
                    }
                });
        return top;
    }

    private static Outline function(Expr target, Expr.Function function) {
        Stream<String> parameters = Stream.concat(
                function.parameters.stream()
                        .filter(local -> !local.isImplicit())
                        .map(Local::name),
                function.isVariadic() ? Stream.of("...") : Stream.of());
        return new Outline(
                (target instanceof Expr.Member ? target.chunk.text(target.span()) : target.name())
                        + parameters.collect(Collectors.joining(", ", "(", ")")),
                true,
                target.nameSpan(),
                function.span(),
                new ArrayList<>());
    }

    /**
     * The whole lines of each block, constructor and long comment that can be folded. The line that closes it stays.
     */
    public static List<Span> folds(Chunk chunk) {
        Lines lines = new Lines(chunk.text());
        Map<Integer, Integer> lastByFirst = new TreeMap<>();
        Stream.concat(chunk.blocks.stream(), chunk.tokens.comments().stream()).forEach(span -> {
            int first = lines.lineAt(span.start());
            int last = lines.lineAt(span.end()) - 1;
            if (last > first) {
                lastByFirst.merge(first, last, Math::max);
            }
        });
        return lastByFirst.entrySet().stream()
                .map(fold -> new Span(
                        lines.span(fold.getKey()).start(),
                        lines.span(fold.getValue() + 1).start()))
                .toList();
    }
}

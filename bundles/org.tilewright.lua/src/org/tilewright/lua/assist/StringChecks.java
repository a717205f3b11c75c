package org.tilewright.lua.assist;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Constants;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Span;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Type;

/** Finds strings that name what the project does not have, or are not among those that a parameter allows. */
final class StringChecks {
    /** Nodes and properties come and go as the game runs, and pictures have animations of their own. */
    private static final Set<NameKind> UNCHECKED = Set.of(NameKind.NODE, NameKind.PROPERTY, NameKind.ANIMATION);

    private final LuaProject project;
    private final Inference types;
    private final Findings findings;
    private final Map<NameKind, Map<String, Boolean>> known = new EnumMap<>(NameKind.class);

    StringChecks(LuaProject project, Inference types, Findings findings) {
        this.project = project;
        this.types = types;
        this.findings = findings;
    }

    void run() {
        for (Expr string : types.home().strings) {
            Type expected = types.calls().expected(string);
            if (!expected.mayBe(Type.ANY) && !expected.mayBe(Type.STRING)) {
                check(Constants.text(string), Constants.inside(string), expected);
            }
        }
        for (Expr expr : types.home().members) {
            if (expr instanceof Expr.Field field
                    && field.start == field.nameSpan().start()) {
                types.calls()
                        .expected(field.table)
                        .options(Type.Mapping.class)
                        .forEach(it -> check(field.name(), field.nameSpan(), it.key()));
            }
        }
    }

    private void check(String text, Span span, Type expected) {
        List<NameKind> kinds = NameKind.of(expected);
        if (!findings.hasRoom(false)) {
            return;
        }
        for (NameKind kind : kinds) {
            if (UNCHECKED.contains(kind) || exists(kind, text)) {
                return;
            }
        }
        List<String> words =
                expected.options(Type.Text.class).map(Type.Text::text).toList();
        if (kinds.isEmpty() && words.isEmpty() || isAmong(words, text, expected)) {
            return;
        }
        Optional<String> meant = Fuzzy.nearest(
                text,
                Stream.concat(
                                words.stream(),
                                kinds.stream()
                                        .flatMap(kind -> project.names(kind).stream())
                                        .map(ProjectName::text))
                        .filter(name -> name.chars().noneMatch(c -> c < ' ' || "'\"\\".indexOf(c) >= 0)));
        findings.unknown(
                span,
                false,
                !kinds.isEmpty()
                        ? "The project has no " + kinds.getFirst().noun() + " '" + text + "'"
                        : "'" + text + "' is not one of "
                                + (words.size() > 8 ? "the allowed words" : String.join(", ", words)),
                meant);
    }

    private boolean exists(NameKind kind, String text) {
        return known.computeIfAbsent(kind, key -> new HashMap<>())
                .computeIfAbsent(text, key -> !project.named(kind, text).isEmpty());
    }

    private boolean isAmong(List<String> words, String text, Type expected) {
        return words.contains(text)
                || words.stream().anyMatch(text::equalsIgnoreCase)
                        && expected.options(Type.Named.class)
                                .anyMatch(it -> types.library().words(it.name()).isPresent());
    }
}

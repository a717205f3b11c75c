package org.tilewright.lua.assist;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.syntax.Lexer;
import org.tilewright.lua.syntax.Local;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Site;
import org.tilewright.lua.types.Symbol;

/** Gives a variable or a field another name, in every script. */
public final class Rename {
    private final LuaProject project;
    private final Expr subject;
    private final List<Site> sites;

    private Rename(LuaProject project, Expr subject, List<Site> sites) {
        this.project = project;
        this.subject = subject;
        this.sites = sites;
    }

    /** Says in plain words why it cannot be done. */
    public static final class Refusal extends Exception {
        private static final long serialVersionUID = 1L;

        Refusal(String reason) {
            super(reason);
        }
    }

    public static Rename at(LuaProject project, Chunk chunk, int offset) throws Refusal {
        Expr subject = chunk.at(offset)
                .map(expr -> Messages.sentBy(new Inference(project, chunk), expr)
                        .flatMap(name -> Messages.receivers(project, chunk, name).stream()
                                .findFirst())
                        .orElse(expr))
                .filter(expr -> !expr.name().isEmpty())
                .orElseThrow(() -> new Refusal("Put the cursor on a variable, a function or a field."));
        String name = subject.name();
        Symbol symbol = new Inference(project, subject.chunk)
                .symbol(subject)
                .orElseThrow(() -> new Refusal("It is not known where " + name + " is defined."));
        if (symbol.declared().filter(it -> it.site().isEmpty()).isPresent()
                || subject instanceof Expr.Name it
                        && it.local().map(Local::isImplicit).orElse(name.equals("defaults"))) {
            throw new Refusal("The game knows " + name + " by that name.");
        }
        return new Rename(project, subject, Navigation.references(project, chunk, offset));
    }

    public String name() {
        return subject.name();
    }

    /** By script and then by place. */
    public List<Site> sites() {
        return sites;
    }

    /** Each script's edits, in order. It refuses a name that would change what any name means. */
    public Map<Chunk, List<Edit>> to(String name) throws Refusal {
        if (!Lexer.isName(name)) {
            throw new Refusal("A name is letters, digits and _, does not begin with a digit, and is not a keyword.");
        }
        if (!name.equals(name())) {
            refuseOtherMessage(name);
        }
        Map<Chunk, List<Edit>> edits = new LinkedHashMap<>();
        sites.forEach(site ->
                edits.computeIfAbsent(site.chunk(), key -> new ArrayList<>()).add(new Edit(site.span(), name)));
        for (Map.Entry<Chunk, List<Edit>> each : edits.entrySet()) {
            if (!name.equals(name())
                    && (isTaken(name, each.getKey(), each.getValue()) || rebinds(each.getKey(), each.getValue()))) {
                throw taken(name, each.getKey());
            }
        }
        return edits;
    }

    /** No {@code send} may come to reach a function that it did not. */
    private void refuseOtherMessage(String name) throws Refusal {
        Chunk home = subject.chunk;
        if (Messages.nameOf(new Inference(project, home), subject).isEmpty()) {
            return;
        }
        Stream<Site> reached = Messages.senders(project, home, name()).isEmpty()
                ? Stream.empty()
                : Messages.receivers(project, home, name).stream().map(Site::of);
        Optional<Site> clash = Stream.concat(reached, Messages.senders(project, home, name).stream())
                .findFirst();
        if (clash.isPresent()) {
            throw taken(name, clash.get().chunk());
        }
    }

    private static Refusal taken(String name, Chunk chunk) {
        return new Refusal(name + " means something else already in " + chunk.path() + ".");
    }

    private boolean isTaken(String name, Chunk chunk, List<Edit> edits) {
        Inference types = new Inference(project, chunk);
        return edits.stream()
                .flatMap(edit -> chunk.at(edit.span().start()).stream())
                .anyMatch(expr -> switch (expr) {
                    case Expr.Name it ->
                        it.local().isEmpty()
                                && (chunk.globals.containsKey(name)
                                        || types.global(chunk, name).isPresent());
                    case Expr.Member it ->
                        types.members().find(types.of(it.object), name).isPresent();
                    case Expr.Field it ->
                        types.members().find(types.of(it.table), name).isPresent();
                    default -> false;
                });
    }

    private static boolean rebinds(Chunk chunk, List<Edit> edits) {
        return !useCounts(chunk).equals(useCounts(new Chunk(chunk.path(), Edit.apply(chunk.text(), edits))));
    }

    private static List<Integer> useCounts(Chunk chunk) {
        return chunk.locals.stream().map(local -> local.uses.size()).toList();
    }
}

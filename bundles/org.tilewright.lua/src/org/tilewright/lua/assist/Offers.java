package org.tilewright.lua.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.tilewright.lua.syntax.Span;

/** Gathers proposals, and works out the best of them in full. */
final class Offers {

    /** Where the cursor goes in a text that is offered. No script can hold it outside a string. */
    static final String CARET = "\0";

    final Span replaced;

    private final String typed;
    private final List<Offer> offers = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    private record Offer(int fit, int rank, String name, Supplier<Proposal> proposal) {}

    Offers(String typed, Span replaced) {
        this.typed = typed;
        this.replaced = replaced;
    }

    boolean wants(String name) {
        return !name.isEmpty() && Fuzzy.fit(typed, name) != Fuzzy.NO_FIT;
    }

    /**
     * A lower rank comes first, and then the name that has less left to type. Of two offers of one name, the earlier
     * stands.
     */
    void add(String name, int rank, Supplier<Proposal> proposal) {
        if (wants(name) && seen.add(name)) {
            offers.add(new Offer(Fuzzy.fit(typed, name), rank, name, proposal));
        }
    }

    void add(String name, int rank, Proposal.Kind kind, Doc doc, String text) {
        add(name, rank, () -> proposal(name, kind, doc, replaced, text));
    }

    Proposal proposal(String name, Proposal.Kind kind, Doc doc, Span span, String text) {
        int caret = text.indexOf(CARET);
        return new Proposal(
                name,
                kind,
                doc,
                replaced.start(),
                new Edit(span, text.replace(CARET, "")),
                caret < 0 ? text.length() : caret);
    }

    List<Proposal> best() {
        return offers.stream()
                .sorted(Comparator.comparingInt(Offer::fit)
                        .thenComparingInt(Offer::rank)
                        .thenComparingInt(offer -> typed.isEmpty() ? 0 : offer.name.length())
                        .thenComparing(Offer::name, String.CASE_INSENSITIVE_ORDER))
                .limit(Completion.MOST)
                .map(offer -> offer.proposal.get())
                .toList();
    }
}

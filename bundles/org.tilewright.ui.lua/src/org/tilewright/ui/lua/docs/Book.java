package org.tilewright.ui.lua.docs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.assist.Doc;
import org.tilewright.lua.assist.Fuzzy;
import org.tilewright.lua.types.Library;

/** Lays out the pages of the Docs view. */
final class Book {
    private static final int MOST_HITS = 40;

    private final Library library;
    private final List<Manual> manual;
    private final Map<String, List<ApiEntry>> owners;
    private final Consumer<Supplier<Sheet>> turn;

    /** A page, and the offset in it to scroll to. */
    record Sheet(Page page, int top) {}

    /** @param turn what a link does with the page that it leads to */
    Book(Library library, Consumer<Supplier<Sheet>> turn) {
        this.library = library;
        this.turn = turn;
        manual = Manual.read();
        owners = Stream.concat(library.engine().stream(), library.standard().stream())
                .collect(Collectors.groupingBy(this::chapterOf, LinkedHashMap::new, Collectors.toList()));
    }

    private String chapterOf(ApiEntry entry) {
        return entry.owner().equals(ApiEntry.GLOBALS) && !library.engine().contains(entry)
                ? "Basic functions"
                : entry.owner();
    }

    Sheet contents() {
        Page page = new Page().heading("The game's API");
        Predicate<String> standard =
                chapter -> library.standard().contains(owners.get(chapter).getFirst());
        Predicate<String> keys = chapter -> library.isType(chapter) && !library.isObject(chapter);
        chapters(page, standard.or(keys).negate());
        chapters(page.gap().faint("Tables: "), keys);
        chapters(page.heading("Lua's own library"), standard);
        page.heading("Manual");
        manual.forEach(each ->
                page.link(each.title(), to(each, each.sections().getFirst())).line());
        return new Sheet(page, 0);
    }

    private void chapters(Page page, Predicate<String> wanted) {
        owners.keySet().stream()
                .filter(wanted)
                .forEach(chapter ->
                        page.link(chapter, to(owners.get(chapter).getFirst())).plain("   "));
    }

    private Runnable to(ApiEntry entry) {
        return () -> turn.accept(() -> entry(entry));
    }

    private Runnable to(Manual part, Manual.Section section) {
        return () -> turn.accept(() -> section(part, section));
    }

    /** With the others of its owner around it. */
    Sheet entry(ApiEntry wanted) {
        List<ApiEntry> entries = owners.getOrDefault(chapterOf(wanted), List.of(wanted));
        Page page = new Page().heading(chapterOf(wanted));
        int top = 0;
        for (ApiEntry entry : entries) {
            page.gap();
            top = entry.equals(wanted) && entry != entries.getFirst() ? page.length() : top;
            page.doc(Doc.of(entry, library));
            Arrays.stream(entry.signature().split("\\W+"))
                    .skip(1)
                    .distinct()
                    .filter(word -> library.isType(word) && !word.equals(entry.owner()))
                    .forEach(type ->
                            page.link(type, to(owners.get(type).getFirst())).plain("   "));
        }
        return new Sheet(page, top);
    }

    Sheet manualPage(String file) {
        return manual.stream()
                .filter(part -> part.file().equals(file))
                .findFirst()
                .map(part -> section(part, part.sections().getFirst()))
                .orElseGet(this::contents);
    }

    Sheet doc(Doc doc) {
        return doc.entry().map(this::entry).orElseGet(() -> new Sheet(new Page().doc(doc), 0));
    }

    private Sheet section(Manual part, Manual.Section wanted) {
        Page page = new Page();
        Markdown writer = new Markdown(
                page,
                target -> target.startsWith("lua-api.md")
                        ? Optional.of(() -> turn.accept(this::contents))
                        : manual.stream()
                                .filter(other -> target.startsWith(other.file()))
                                .findFirst()
                                .map(other -> to(other, other.sections().getFirst())));
        int top = 0;
        for (Manual.Section section : part.sections()) {
            top = section == wanted ? page.gap().length() : top;
            section.blocks().forEach(writer::write);
        }
        return new Sheet(page, top);
    }

    /** Names that fit come first, then the manual's sections and the descriptions that have every word. */
    Sheet search(String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).split("\\s+"));
        Predicate<String> hasAll = text -> words.stream().allMatch(text::contains);
        String name = query.replaceFirst(".*[.:]", "");
        List<ApiEntry> all = owners.values().stream().flatMap(List::stream).toList();
        List<ApiEntry> named = all.stream()
                .filter(entry -> Fuzzy.fit(name, entry.name()) < Fuzzy.LOOSE
                        && (name.equals(query)
                                || entry.signature().toLowerCase(Locale.ROOT).contains(words.getFirst())))
                .sorted(Comparator.comparingInt(entry -> Fuzzy.fit(name, entry.name())))
                .limit(MOST_HITS)
                .toList();
        Page page = new Page();
        Consumer<ApiEntry> hit =
                entry -> page.gap().link(entry.signature(), to(entry)).line().prose(entry.description());
        named.forEach(hit);
        for (boolean inTitle : List.of(true, false)) {
            manual.forEach(part -> part.sections().stream()
                    .filter(section -> hasAll.test(section.words())
                            && hasAll.test(section.title().toLowerCase(Locale.ROOT)) == inTitle)
                    .forEach(section ->
                            page.gap().link(section.title(), to(part, section)).faint("   " + part.title())));
        }
        all.stream()
                .filter(entry -> !named.contains(entry)
                        && hasAll.test((entry.signature() + " " + entry.description()).toLowerCase(Locale.ROOT)))
                .limit(MOST_HITS)
                .forEach(hit);
        return new Sheet(page.length() > 0 ? page : page.faint("Nothing was found."), 0);
    }
}

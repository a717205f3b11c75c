package org.tilewright.lua.assist;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well what was typed fits a name. */
public final class Fuzzy {
    /** Letters in order, and nothing better. */
    public static final int LOOSE = 5;

    public static final int NO_FIT = 6;

    private Fuzzy() {}

    /**
     * From the best, which is 0: the whole name, its start, that in other capitals, the starts of its words, a part of
     * it, and letters of it in order from its first.
     */
    public static int fit(String typed, String name) {
        if (name.regionMatches(true, 0, typed, 0, typed.length())) {
            return name.equals(typed) ? 0 : name.startsWith(typed) ? 1 : 2;
        }
        if (!follows(typed, name, false)) {
            return NO_FIT;
        }
        if (follows(typed, name, true)) {
            return 3;
        }
        if (typed.length() > 1 && name.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT))) {
            return 4;
        }
        return name.regionMatches(true, 0, typed, 0, 1) ? LOOSE : NO_FIT;
    }

    private static boolean follows(String typed, String name, boolean byWords) {
        int matched = 0;
        boolean running = false;
        for (int at = 0; at < name.length() && matched < typed.length(); at++) {
            boolean begins = at == 0
                    || !Character.isLetter(name.charAt(at - 1))
                    || Character.isUpperCase(name.charAt(at)) && !Character.isUpperCase(name.charAt(at - 1));
            running = (!byWords || running || begins) && name.regionMatches(true, at, typed, matched, 1);
            matched += running ? 1 : 0;
        }
        return matched == typed.length();
    }

    /** The name that a mistyped one most likely means. */
    static Optional<String> nearest(String wrong, Stream<String> names) {
        int most = wrong.length() < 3 ? 0 : wrong.length() < 7 ? 1 : 2;
        String small = wrong.toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance = name -> slips(small, name.toLowerCase(Locale.ROOT));
        return names.filter(name -> !name.equals(wrong)
                        && Math.abs(name.length() - wrong.length()) <= most
                        && distance.applyAsInt(name) <= most)
                .min(Comparator.comparingInt(distance));
    }

    /** Letters added, dropped, changed or swapped. */
    private static int slips(String from, String to) {
        int[] older = new int[to.length() + 1];
        int[] last = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[last.length];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                row[j] = Math.min(
                        Math.min(last[j], row[j - 1]) + 1,
                        last[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = last;
            last = row;
        }
        return last[to.length()];
    }
}

package org.tilewright.editing.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.tree.Features;

/** Merges the orders of lists of keys. */
final class Order {
    private Order() {}

    /** Whether both sides have reordered what all three have, and not in the same way. */
    static boolean clashes(List<String> ours, List<String> base, List<String> theirs) {
        return !agree(ours, base) && !agree(theirs, base) && !agree(ours, theirs);
    }

    /**
     * The keys that are kept, in their order if we left it alone and else in ours. The rest follow what they followed.
     */
    static List<String> merge(List<String> ours, List<String> base, List<String> theirs, Collection<String> kept) {
        List<String> order = agree(ours, base) ? interleave(theirs, ours) : interleave(ours, theirs);
        Set<String> result = new LinkedHashSet<>(order);
        result.retainAll(new HashSet<>(kept));
        result.addAll(kept);
        return List.copyOf(result);
    }

    /** Whether what both have is in the same order. */
    static boolean agree(List<String> a, List<String> b) {
        return a.stream()
                .filter(new HashSet<>(b)::contains)
                .toList()
                .equals(b.stream().filter(new HashSet<>(a)::contains).toList());
    }

    /** The first list, with each key that only the second has after the one that it follows there. */
    static List<String> interleave(List<String> leading, List<String> other) {
        Set<String> known = new HashSet<>(leading);
        List<String> result = new ArrayList<>();
        Map<String, List<String>> followers = new HashMap<>();
        List<String> into = result;
        for (String key : other) {
            if (known.contains(key)) {
                into = new ArrayList<>();
                followers.put(key, into);
            } else {
                into.add(key);
            }
        }
        for (String key : leading) {
            result.add(key);
            result.addAll(followers.getOrDefault(key, List.of()));
        }
        return result;
    }

    /** Makes a list of the model hold some values, with few changes. */
    static void arrange(EObject owner, EStructuralFeature feature, List<?> wanted) {
        if (!Features.list(owner, feature).equals(wanted)) {
            ECollections.setEList(Features.list(owner, feature), wanted);
        }
    }
}

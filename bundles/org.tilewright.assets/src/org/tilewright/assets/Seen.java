package org.tilewright.assets;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.model.Property;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.values.Ids;

/**
 * What a document last took from a live file. A value is taken again only when the file changes it, so one that was
 * changed in the project stays until then.
 */
final class Seen {
    private final List<String> stored;
    private final Map<String, String> before = new HashMap<>();
    private final Map<String, String> now = new LinkedHashMap<>();

    /** @param stored the model's list, of a fingerprint and a name each */
    Seen(List<String> stored) {
        this.stored = stored;
        stored.stream()
                .map(entry -> entry.split(" ", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> before.put(parts[1], parts[0]));
    }

    /** Takes note of the file's value, and says whether it is new. */
    boolean changed(String name, Object value) {
        String print = Ids.derived(value.toString(), "").substring(0, 8);
        now.put(name, print);
        return !print.equals(before.get(name));
    }

    /** Whether the file had a value that it has not been said to have now. */
    boolean isGone(String name) {
        return before.containsKey(name) && !now.containsKey(name);
    }

    void follow(EObject owner, EAttribute attribute, Object value) {
        if (changed(attribute.getName(), value)) {
            owner.eSet(attribute, value);
        }
    }

    /** Adds, changes and removes properties as the file has. */
    void follow(String prefix, List<Property> own, List<Property> files) {
        for (Property property : files) {
            if (changed(prefix + property.getName(), CellProperty.of(property))) {
                IntStream.range(0, own.size())
                        .filter(i -> own.get(i).getName().equals(property.getName()))
                        .findFirst()
                        .ifPresentOrElse(index -> own.set(index, property), () -> own.add(property));
            }
        }
        own.removeAll(own.stream()
                .filter(property -> isGone(prefix + property.getName()))
                .toList());
    }

    void save() {
        List<String> entries = now.entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .toList();
        if (!stored.equals(entries)) {
            stored.clear();
            stored.addAll(entries);
        }
    }
}

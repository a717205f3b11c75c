package org.tilewright.format.tiled;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.values.Problem;
import org.tilewright.model.xml.XmlElement;

/** Gathers what a map has and a scene does not get, so that each kind is told once, where it is first met. */
final class Omissions {
    private static final Map<String, String> ELEMENTS = Map.of(
            "properties", "custom properties",
            "wangsets", "Wang sets",
            "terraintypes", "terrains",
            "animation", "tile animations (the first frame is drawn)");
    /** By attribute: what it is called, and the value that says nothing. */
    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "class", List.of("classes", ""),
            "type", List.of("classes", ""),
            "probability", List.of("tile probabilities", "1"),
            "parallaxx", List.of("parallax factors", "1"),
            "parallaxy", List.of("parallax factors", "1"),
            "mode", List.of("blend modes", "normal"),
            "tilerendersize", List.of("tile render sizes", "tile"));

    private final Map<String, Problem> notes = new LinkedHashMap<>();

    /** Notes whatever an element or its direct children have that is not imported. */
    void check(XmlElement element) {
        for (XmlElement child : element.children()) {
            String what = ELEMENTS.get(child.name());
            if (what != null) {
                add(child, what);
            }
        }
        for (XmlElement.Attribute attribute : element.attributes()) {
            List<String> known = ATTRIBUTES.get(attribute.name());
            if (known != null && !known.getLast().equals(attribute.value())) {
                add(element, known.getFirst());
            }
        }
    }

    void add(XmlElement at, String what) {
        addOnce(at, what, "not imported: " + what);
    }

    /** Notes something, unless the same kind of thing was already noted for the element's file. */
    void addOnce(XmlElement at, String kind, String message) {
        notes.putIfAbsent(at.file() + kind, new Problem(at.file(), at.line(), message));
    }

    Collection<Problem> notes() {
        return notes.values();
    }
}
